#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/notation/botzone.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/json.hpp"
#include "engine/records/json_syntax.hpp"
#include "engine/records/number_moves.hpp"
#include "engine/records/replay.hpp"
#include "engine/records/sgf_notes.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// The readers take what they understand out of a value, so that the rest can be checked for moves.
using RecordJson = nlohmann::json;

std::size_t count_json_keys(const RecordJson& value) {
  if (!value.is_structured()) return 0;
  std::size_t keys = value.is_object() ? value.size() : 0;
  for (const RecordJson& item : value) keys += count_json_keys(item);
  return keys;
}

// The member with that key in any letter case, or null.
RecordJson* find_member(RecordJson& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  for (auto member = object.begin(); member != object.end(); ++member) {
    const bool matches = member.key().size() == key.size() && to_lower(member.key()) == key;
    if (matches && !member->is_null()) return &*member;
  }
  return nullptr;
}

RecordJson take_member(RecordJson& object, std::string_view key) {
  RecordJson* const member = find_member(object, key);
  return member == nullptr ? RecordJson() : std::exchange(*member, RecordJson());
}

// Empty for null, a list or an object.
std::string scalar_text(const RecordJson& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_boolean()) return value.get<bool>() ? "1" : "0";
  if (value.is_number_float() && std::abs(value.get<double>()) < 1e12) {
    return format_decimal(std::llround(value.get<double>() * 1e6), 6);
  }
  return value.is_number() ? value.dump() : "";
}

std::string take_text(RecordJson& object, std::string_view key) {
  const RecordJson* const member = find_member(object, key);
  return member == nullptr || member->is_structured() ? "" : scalar_text(take_member(object, key));
}

RecordJson take_list(RecordJson& object, std::string_view key) {
  RecordJson list = take_member(object, key);
  if (!list.is_null() && !list.is_array()) throw InputError(quote(key) + " must be a list");
  return list;
}

bool is_number_move(RecordJson& value) {
  if (value.is_object()) return find_member(value, kBotzoneKeys[0]) != nullptr;
  return value.is_array() && !value.empty() && value[0].is_number();
}

bool is_json_move(RecordJson& value) {
  if (value.is_string() || is_number_move(value)) return true;
  if (value.is_array()) {
    const auto is_square = [](const RecordJson& item) { return scalar_text(item).size() <= 3; };
    return value.size() == 3 && value[0].is_string() && std::ranges::all_of(value, is_square);
  }
  return find_member(value, "move") != nullptr || find_member(value, "arrow") != nullptr;
}

// Under a key that we do not know, a sentence may speak of a move, but must not just be moves.
void refuse_unread_moves(RecordJson& value, const std::string& key) {
  if (key == "pv" || key == "best") return;  // an engine's opinion
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  const std::vector<std::string_view> words = split_words(text);
  const auto is_notation = [](std::string_view word) {
    return find_move_word(word) || std::ranges::any_of(word, is_digit);
  };
  if ((find_move_word(text) && std::ranges::all_of(words, is_notation)) ||
      (value.is_object() && is_json_move(value))) {
    throw InputError("there are moves under " + quote(key) + ", but only \"moves\" is read");
  }
  if (!value.is_structured()) return;
  for (auto item = value.begin(); item != value.end(); ++item) {
    refuse_unread_moves(*item, value.is_object() ? item.key() : key);
  }
}

// As text that can go into an SGF file and change neither its structure nor its moves.
std::string take_sgf(RecordJson& object, bool is_whole_variation) {
  const std::string text = take_text(object, "sgf");
  if (text.empty()) return "";
  const SgfTree tree = parse_sgf_part(text);
  const auto plays = [](const SgfNode& node) {
    return std::ranges::any_of(node, changes_position);
  };
  if (!is_whole_variation && (!tree.branches.empty() || std::ranges::any_of(tree.nodes, plays))) {
    throw InputError(
        "\"sgf\" can hold neither moves nor a set-up: give those as \"moves\" and \"fen\"");
  }
  return sgf_text(tree);
}

// "resign" gives "W+Resign", as SGF spells it.
std::string result_of_match_game(Color won, const std::string& reason, const std::string& margin) {
  if (reason == "resign") return win_for(won) + "Resign";
  if (reason == "time") return win_for(won) + "Time";
  return win_for(won) + (reason == "illegal" || reason == "crash" ? "Forfeit" : margin);
}

void take_game_info(RecordJson& object, Record& record) {
  const auto line = [&](std::string_view key) { return single_line(take_text(object, key)); };
  for (const Color color : kColors) record.players[color] = line(to_string(color));
  for (const RecordField& field : kRecordFields) record.*field.member = line(field.json_key);
  if (record.event.empty()) record.event = line("title");
  record.result = normal_result(line("result"));
  const std::string won = to_lower(line("winner"));
  const std::string reason = line("reason");
  const std::string detail = line("detail");
  if (record.result.empty() && (won == "white" || won == "black")) {
    record.result = result_of_match_game(parse_color(won), reason, line("margin"));
  }
  if (record.termination.empty())
    record.termination = reason + (detail.empty() ? "" : ": " + detail);
  if (record.round.empty()) record.round = line("game");
  if (const std::string plies = line("opening_plies"); !plies.empty()) {
    record.opening_plies = parse_integer<std::size_t>(plies, "\"opening_plies\"", 0, 1000);
  }
  take_member(object, "warnings");
}

// Botzone's input: the opponent's moves, and the answers to them.
RecordJson take_botzone_moves(RecordJson& object) {
  RecordJson requests = take_list(object, "requests");
  RecordJson responses = take_list(object, "responses");
  if (responses.size() > requests.size() || responses.size() + 1 < requests.size()) {
    throw InputError("the requests and responses do not alternate");
  }
  RecordJson moves = RecordJson::array();
  for (std::size_t i = 0; i < requests.size(); ++i) {
    moves.push_back(std::move(requests[i]));
    if (i < responses.size()) moves.push_back(std::move(responses[i]));
  }
  return moves;
}

class JsonGameReader {
 public:
  explicit JsonGameReader(const ReadOptions& options) : options_(options) {}

  std::vector<Record> read(std::string_view text, int first_line) {
    line_ = first_line;
    const auto skip = [&](std::size_t length) {
      line_ += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
      text.remove_prefix(std::min(length, text.size()));
    };
    for (skip(text.find_first_not_of(" \t\n")); !text.empty();
         skip(text.find_first_not_of(" \t\n,"))) {
      if (text[0] != '[' && text[0] != '{') {
        const std::string_view remark = text.substr(0, text.find('\n'));
        if (remark.find_first_of("[{") != std::string_view::npos && remark[0] != '#') {
          fail_on_line(line_, quote(remark) + " is not JSON");
        }
        refuse_stray_moves(remark, line_);
        skip(remark.size());
        continue;
      }
      skip(read_outermost(text));
    }
    end_loose_moves();
    return std::move(records_);
  }

 private:
  // Returns its length.
  std::size_t read_outermost(std::string_view text) {
    try {
      const JsonExtent extent = first_json_value(text);
      RecordJson value = RecordJson::parse(extent.text);
      // The library keeps only the last.
      if (count_json_keys(value) != extent.keys)
        throw InputError("an object has the same key twice");
      if (is_json_move(value)) {
        loose_moves_.push_back(std::move(value));
      } else {
        end_loose_moves();
        read_games(value);
      }
      return extent.text.size();
    } catch (const RecordJson::parse_error& error) {
      const std::string_view before = text.substr(0, error.byte - 1);
      const std::string_view cause = error.what();
      fail_on_line(line_ + static_cast<int>(std::ranges::count(before, '\n')),
                   "bad JSON" + single_line(cause.substr(cause.find(':'), 200)));
    } catch (const RecordJson::exception&) {
      fail_on_line(line_, "bad JSON: a number is too large");
    } catch (const InputError& error) {
      if (std::string_view(error.what()).starts_with("line ")) throw;
      fail_on_line(line_, error.what());
    }
  }

  // JSON Lines may have a move on each line.
  void end_loose_moves() {
    if (loose_moves_.is_null()) return;
    RecordJson moves = std::exchange(loose_moves_, RecordJson());
    read_games(moves);
  }

  void read_games(RecordJson& value) {
    if (value.is_array() && !value.empty() && !is_json_move(value[0])) {
      for (RecordJson& item : value) read_games(item);
      return;
    }
    if (value.is_array()) value = RecordJson::object({{"moves", std::move(value)}});
    if (find_member(value, "requests") != nullptr && find_member(value, "moves") == nullptr) {
      value["moves"] = take_botzone_moves(value);
    }
    if (find_member(value, "moves") != nullptr || find_member(value, "fen") != nullptr) {
      read_game(value);
    } else if (RecordJson games = take_list(value, "games"); !games.empty()) {
      read_games(games);
    } else {
      throw InputError("a game in JSON is a list of moves, or an object with \"moves\"");
    }
    refuse_unread_moves(value, "");
  }

  void read_game(RecordJson& object) {
    Record record;
    if (const std::string version = take_text(object, "version");
        find_member(object, "plies") != nullptr && parse_decimal(version, 0) > kRecordJsonVersion) {
      throw InputError("it has format version " + version + ", which is newer than this program");
    }
    take_game_info(object, record);
    std::optional<Position> start;
    if (const std::string size = take_text(object, "size"); !size.empty()) {
      start = Position::start(parse_integer(size, "\"size\"", 0, 99));
    }
    if (const std::string fen = take_text(object, "fen"); !fen.empty() && fen != "startpos") {
      start = parse_lone_fen(fen);
    }
    Variation line = read_line(object, start, false);
    record.game = std::move(line.game);
    record.notes = std::move(line.notes);
    record.comment = std::move(line.comment);
    record.sgf = std::move(line.sgf);
    add_record(records_, std::move(record));
  }

  Variation read_line(RecordJson& object, std::optional<Position> start, bool is_variation) const {
    RecordJson moves = take_member(object, "moves");
    RecordJson plies;
    if (const RecordJson* given = find_member(object, "plies");
        given != nullptr && given->is_array()) {
      plies = take_member(object, "plies");
    }
    Variation line{moves.is_string() ? read_move_text(moves.get<std::string>(), start)
                                     : read_moves(moves, plies, start)};
    if (plies.size() > line.game.turns().size() + 1)
      throw InputError("there are more plies than moves");
    add_comment(line.comment, take_text(object, "comment"));
    line.sgf = take_sgf(object, is_variation && line.game.turns().empty());
    for (std::size_t i = 0; i < plies.size(); ++i) {
      MoveNote note = read_note(plies[i], position_after(line.game, i));
      if (note != MoveNote()) make_note(line.notes, i) = std::move(note);
    }
    refuse_unread_moves(plies, "plies");
    return line;
  }

  Game read_move_text(const std::string& text, const std::optional<Position>& start) const {
    if (trim(text).empty()) return Game(start.value_or(Position::start()));
    const std::string above = start ? to_fen(*start) + ' ' : "";
    try {
      const std::vector<Record> records = read_move_lists(above + text, {options_.side});
      if (records.size() == 1 && !records[0].game.turns().empty()) return records[0].game;
    } catch (const InputError& error) {
      throw InputError(std::string("in \"moves\", ") + error.what());
    }
    throw InputError("\"moves\" must be the moves of one game");
  }

  Game read_moves(RecordJson& moves, RecordJson& plies, std::optional<Position> start) const {
    if (!moves.is_array() && !moves.is_null()) throw InputError("\"moves\" must be a list");
    std::vector<ListedMove> listed;
    for (RecordJson& item : moves) {
      const std::size_t i = listed.size();
      const std::string text = item.is_string() ? item.get<std::string>() : item.dump();
      try {
        const std::optional<WrittenMove> move = take_move(item, start, listed.empty());
        if (move) listed.push_back({*move, text.substr(0, 64), line_});
        const std::string color = move && i < plies.size() ? take_text(plies[i], "color") : "";
        if (!color.empty()) listed.back().color = parse_color(color);
        refuse_unread_moves(item, "a move's other keys");
      } catch (const InputError& error) {
        fail_on_move(line_, i, text, error.what());
      }
    }
    return replay_first_game(listed, start, options_.side);
  }

  // Nothing for Botzone's "no move". Numbers set `start` if it is not known.
  static std::optional<WrittenMove> take_move(RecordJson& item, std::optional<Position>& start,
                                              bool is_first) {
    std::string text;
    if (!item.is_object()) {
      for (const RecordJson& part : item) text += scalar_text(part) + ' ';
      item = nullptr;
    } else if (is_number_move(item)) {
      for (const char* key : kBotzoneKeys) text += take_text(item, key) + ' ';
    } else {
      const bool is_whole = find_member(item, "arrow") == nullptr;
      const std::string move = take_text(item, "move");  // or else its number
      if (is_whole) text = move;
      for (const char* key : {"from", "to", "arrow"}) text += ' ' + take_text(item, key);
    }
    text = to_lower(trim(fold_to_ascii(text)));
    if (const std::optional<WrittenMove> coded = parse_coded_move(text)) return coded;
    const std::vector<int> numbers = parse_number_moves(text, true);
    if (is_no_move(numbers)) return std::nullopt;
    if (numbers.size() == kNumbersPerMove && !start && is_first) start = start_for_numbers(numbers);
    if (!numbers.empty() && !start)
      throw InputError("these numbers fit no standard start: give \"fen\"");
    const Move move = numbers.size() == kNumbersPerMove ? move_from_numbers(numbers, start->size())
                                                        : parse_move(text);
    return WrittenMove{Bitboard(move.from), move.to, move.arrow};
  }

  MoveNote read_note(RecordJson& ply, const Position& before) const {
    MoveNote note;
    for (const NoteField& field : note_fields()) {
      const std::string value = take_text(ply, field.json_key);
      if (!value.empty() && !field.set(note, value)) {
        throw InputError(quote(value) + " cannot be a ply's " + quote(field.json_key));
      }
    }
    add_comment(note.comment, take_text(ply, "comment"));
    note.sgf = take_sgf(ply, false);
    for (RecordJson& variation : take_list(ply, "variations")) {
      note.variations.push_back(read_line(variation, before, true));
      refuse_unread_moves(variation, "variations");
    }
    return note;
  }

  ReadOptions options_;
  std::vector<Record> records_;
  RecordJson loose_moves_;
  int line_ = 1;
};

}  // namespace

bool is_json(std::string_view text) {
  // Remarks may stand above it.
  while (!(text = trim(text)).empty() && text[0] != '[' && text[0] != '{') {
    const std::string_view remark = text.substr(0, text.find('\n'));
    if (remark.find_first_of("([{") != std::string_view::npos || find_move_word(remark))
      return false;
    text.remove_prefix(remark.size());
  }
  if (text.empty()) return false;
  const std::string_view inner = trim(text.substr(1));
  // A PGN comment starts with a brace too, and a title or a tag with a bracket.
  if (text[0] == '{') {
    const std::size_t end = inner.find('"', 1);
    return inner.starts_with('"') && end != std::string_view::npos &&
           trim(inner.substr(end + 1)).starts_with(':');
  }
  if (inner.starts_with('[')) return trim(inner.substr(1)).find_first_of("\"[-0123456789") == 0;
  return inner.starts_with('"') || inner.starts_with('{');
}

std::vector<Record> read_json_records(std::string_view text, const ReadOptions& options,
                                      int first_line) {
  return JsonGameReader(options).read(text, first_line);
}

}  // namespace amazons
