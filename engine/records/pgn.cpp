#include "engine/records/pgn.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/dates.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/move_text.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string pgn_tag_line(std::string_view name, std::string_view value) {
  std::string line = '[' + std::string(name) + " \"";
  for (const char c : single_line(value.empty() ? "?" : value)) {
    if (c == '"' || c == '\\') line += '\\';
    line += c;
  }
  return line + "\"]\n";
}

// PGN writes 2024.05.?? where ISO writes 2024-05.
std::string to_pgn_date(std::string_view text) {
  constexpr std::string_view kUnknown = "????.??.??";
  std::string date =
      iso_date(text.substr(0, iso_date(text) == text ? text.find(',') : text.size()));
  std::ranges::replace(date, '-', '.');
  return date.append(kUnknown.substr(date.size()));
}

std::string from_pgn_date(const std::string& text) {
  return to_pgn_date(text) == text ? iso_date(text) : text;
}

// By Fault.
constexpr std::array<std::string_view, 4> kPgnGlyphs{"", "$6", "$2", "$4"};

class Movetext {
 public:
  void add_line(const Game& game, std::span<const MoveNote> notes, int round) {
    bool needs_number = true;
    for (std::size_t i = 0; i < game.turns().size(); ++i) {
      const auto [color, move] = game.turns()[i];
      std::string word;
      if (color == Color::kWhite || needs_number) {
        word = std::to_string(round) + (color == Color::kWhite ? ". " : "... ");
      }
      add(word + 'Q' + to_string(move.from) + '-' + to_string(move.to) + ',' +
          to_string(move.arrow));
      const std::size_t after_move = text_.size();
      if (const MoveNote* note = find_note(notes, i)) add_note(*note, round);
      needs_number = text_.size() > after_move;
      if (color == Color::kBlack) ++round;
    }
  }

  // PGN has no escapes, so what would end the comment or pass for a command is changed.
  void add_comment(std::string_view comment, std::vector<std::string> words = {}) {
    std::string plain = printable_lines(fold_to_ascii(comment));
    std::ranges::replace(plain, '{', '(');
    std::ranges::replace(plain, '}', ')');
    for (std::size_t at = 0; (at = plain.find("[%", at)) != std::string::npos;) plain[at] = '(';
    for (const std::string_view word : split_words(plain)) words.emplace_back(word);
    if (words.empty()) return;
    words.front().insert(0, "{");
    words.back() += '}';
    for (const std::string& word : words) add(word);
  }

  void add(std::string_view word) {
    constexpr std::size_t kLongestLine = 79;
    const bool fits = text_.size() - line_start_ + word.size() < kLongestLine;
    if (!text_.empty()) text_ += fits ? ' ' : '\n';
    if (!fits) line_start_ = text_.size();
    text_ += word;
  }

  const std::string& text() const { return text_; }

 private:
  void add_note(const MoveNote& note, int round) {
    if (note.fault != Fault::kNone) add(kPgnGlyphs[static_cast<std::size_t>(note.fault)]);
    std::vector<std::string> commands;
    for (const NoteField& field : note_fields()) {
      std::string value = field.get(note);
      if (value.empty() || field.pgn_command.empty()) continue;
      if (field.kind == NoteField::Kind::kTime) {
        value = format_clock_time(std::chrono::microseconds(parse_decimal(value, 3).value_or(0)));
      }
      commands.push_back("[%" + std::string(field.pgn_command) + ' ' + value + ']');
    }
    add_comment(note.comment, std::move(commands));
    for (const Variation& variation : note.variations) {
      if (variation.game.turns().empty() || !colors_alternate(variation.game)) continue;
      add("(");
      add_comment(variation.comment);
      add_line(variation.game, variation.notes, round);
      add(")");
    }
  }

  std::string text_;
  std::size_t line_start_ = 0;
};

bool read_pgn_command(std::string_view command, MoveNote& note) {
  const std::vector<std::string_view> words = split_words(command);
  if (words.size() != 2) return false;
  const auto field = std::ranges::find(note_fields(), words[0], &NoteField::pgn_command);
  if (field == note_fields().end()) return false;
  if (field->kind != NoteField::Kind::kTime) return field->set(note, words[1]);
  const std::optional<std::chrono::microseconds> time = parse_clock_time(words[1]);
  return time && field->set(note, format_decimal(time->count(), 3));
}

}  // namespace

std::string to_pgn(const Record& record) {
  const std::optional<Color> won = winner(record);
  const std::string result = !won ? "*" : *won == Color::kWhite ? "1-0" : "0-1";
  const std::string date = to_pgn_date(record.date);
  std::string text = pgn_tag_line("Event", record.event) + pgn_tag_line("Site", record.site) +
                     pgn_tag_line("Date", date) + pgn_tag_line("Round", record.round) +
                     pgn_tag_line("White", record.players.white) +
                     pgn_tag_line("Black", record.players.black) + pgn_tag_line("Result", result) +
                     pgn_tag_line("Variant", "amazons");
  const auto add_tag = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) text += pgn_tag_line(name, value);
  };
  if (record.result.size() > 2) add_tag("ResultDetail", record.result);
  if (from_pgn_date(date) != record.date) add_tag("When", record.date);
  add_tag("TimeControl", record.time_control);
  add_tag("Termination", record.termination);
  if (record.opening_plies > 0) add_tag("OpeningPlies", std::to_string(record.opening_plies));
  if (record.game.start() != Position::start()) {
    add_tag("SetUp", "1");
    add_tag("FEN", to_fen(record.game.start()) + " - - 0 1");
  }
  Movetext moves;
  moves.add_comment(record.comment);
  moves.add_line(record.game, record.notes, 1);
  moves.add(result);
  return text + '\n' + moves.text() + '\n';
}

void read_pgn_comment(std::string_view text, MoveNote& note) {
  std::string prose;
  for (std::size_t open; (open = text.find("[%")) != std::string_view::npos;) {
    const std::size_t length = text.substr(open, 64).find(']');
    const bool is_ours = length != std::string_view::npos &&
                         read_pgn_command(text.substr(open + 2, length - 2), note);
    prose += text.substr(0, is_ours ? open : open + 2);
    text.remove_prefix(open + (is_ours ? length + 1 : 2));
  }
  add_comment(note.comment, join(split_words(prose.append(text))));
}

Fault parse_pgn_glyph(std::string_view word) {
  const auto glyph = std::ranges::find(kPgnGlyphs, word);
  return static_cast<Fault>(glyph == kPgnGlyphs.end() ? 0 : glyph - kPgnGlyphs.begin());
}

std::optional<PgnTag> take_pgn_tag(std::string_view& line) {
  if (!line.starts_with('[')) return std::nullopt;
  const std::size_t open = line.find_first_of("\"]");
  if (open == std::string_view::npos || line[open] != '"') return std::nullopt;
  PgnTag tag{to_lower(trim(line.substr(1, open - 1))), ""};
  // A list of moves in quotes is no tag.
  if (tag.name.empty() || find_move_word(tag.name)) return std::nullopt;
  for (std::size_t i = open + 1; i < line.size(); ++i) {
    // Some programs leave quotes in a name unescaped, so only one before the bracket ends it.
    if (line[i] == '"' && trim(line.substr(i + 1)).starts_with(']')) {
      line = trim(line.substr(line.find(']', i) + 1));
      tag.value = single_line(tag.value);
      return tag;
    }
    if (line.substr(i, 2) == "\\\"" || line.substr(i, 2) == "\\\\") ++i;
    tag.value += line[i];
  }
  throw InputError(quote(line) + " is a damaged tag: it should end with \"]");
}

void apply_pgn_tag(const PgnTag& tag, Record& record) {
  if (tag.value.find_first_not_of("?.* ") == std::string::npos) return;  // unknown
  if (tag.name == "white") record.players.white = tag.value;
  if (tag.name == "black") record.players.black = tag.value;
  for (const RecordField& field : kRecordFields) {
    if (tag.name == to_lower(field.pgn_tag)) record.*field.member = tag.value;
  }
  if (tag.name == "date" && record.date.empty()) record.date = from_pgn_date(tag.value);
  if (tag.name == "openingplies") {
    record.opening_plies = parse_integer<std::size_t>(tag.value, "OpeningPlies", 0, 1000);
  }
  if (tag.name == "moves" && find_move_word(tag.value)) {
    throw InputError("the moves belong below the tags, not in one");
  }
  if (tag.name == "resultdetail" || (tag.name == "result" && record.result.empty())) {
    record.result = normal_result(tag.value);
  }
  if (tag.name == "variant" && to_lower(tag.value).find("amazons") == std::string::npos &&
      to_lower(tag.value) != "from position") {
    throw InputError("this is a game of " + quote(tag.value) + ", not Amazons");
  }
}

}  // namespace amazons
