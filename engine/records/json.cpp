#include "engine/records/json.hpp"

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/json_syntax.hpp"

namespace amazons {
namespace {

// The members of an object or the items of a list, as JSON text.
class JsonItems {
 public:
  void add(std::string_view value) { text_.append(text_.empty() ? "" : ",").append(value); }

  // These leave out what is empty.
  void add(std::string_view key, std::string_view value) {
    if (!value.empty() && value != "[]") add(json_string(key) + ':' + std::string(value));
  }
  void add_text(std::string_view key, std::string_view text) {
    if (!text.empty()) add(key, json_string(text));
  }

  std::string object() const { return '{' + text_ + '}'; }
  std::string list() const { return '[' + text_ + ']'; }

 private:
  std::string text_;
};

void add_json_line(JsonItems& object, const Game& game, std::span<const MoveNote> notes);

void add_json_note(JsonItems& ply, const MoveNote& note) {
  for (const NoteField& field : note_fields()) {
    const std::string value = field.get(note);
    if (value.empty()) continue;
    if (field.kind == NoteField::Kind::kWord) {
      ply.add_text(field.json_key, value);
    } else {
      ply.add(field.json_key, field.kind == NoteField::Kind::kFlag ? "true" : value);
    }
  }
  ply.add_text("comment", note.comment);
  ply.add_text("sgf", note.sgf);
  JsonItems variations;
  for (const Variation& variation : note.variations) {
    JsonItems object;
    object.add_text("comment", variation.comment);
    object.add_text("sgf", variation.sgf);
    add_json_line(object, variation.game, variation.notes);
    variations.add(object.object());
  }
  ply.add("variations", variations.list());
}

void add_json_line(JsonItems& object, const Game& game, std::span<const MoveNote> notes) {
  const std::vector<Turn>& turns = game.turns();
  JsonItems moves;
  for (const Turn& turn : turns) moves.add(json_string(to_string(turn.move)));
  object.add("\"moves\":" + moves.list());
  if (notes.empty() && colors_alternate(game)) return;
  JsonItems plies;
  for (std::size_t i = 0; i < turns.size() + (notes.size() > turns.size() ? 1 : 0); ++i) {
    JsonItems ply;
    if (i < turns.size() && turns[i].color != position_after(game, i).side_to_move()) {
      ply.add_text("color", to_string(turns[i].color));
    }
    if (const MoveNote* note = find_note(notes, i)) add_json_note(ply, *note);
    plies.add(ply.object());
  }
  object.add("plies", plies.list());
}

}  // namespace

std::string to_json_line(const Record& record) {
  JsonItems object;
  object.add("version", std::to_string(kRecordJsonVersion));
  object.add_text("fen", to_fen(record.game.start()));
  for (const Color color : kColors) {
    object.add_text(to_string(color), single_line(record.players[color]));
  }
  for (const RecordField& field : kRecordFields) {
    object.add_text(field.json_key, single_line(record.*field.member));
  }
  const std::optional<Color> won = winner(record);
  object.add_text("result", record.result.empty() && won ? win_for(*won) : record.result);
  if (record.opening_plies > 0) object.add("opening_plies", std::to_string(record.opening_plies));
  object.add_text("comment", record.comment);
  object.add_text("sgf", record.sgf);
  JsonItems warnings;
  for (const std::string& warning : record.warnings) warnings.add(json_string(warning));
  object.add("warnings", warnings.list());
  add_json_line(object, record.game, record.notes);
  return object.object() + '\n';
}

}  // namespace amazons
