#include "engine/records/pgn.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string pgn_tag_line(const std::string& name, std::string_view value) {
  std::string line = '[' + name + " \"";
  for (const char c : single_line(value.empty() ? "?" : value)) {
    if (c == '"' || c == '\\') line += '\\';
    line += c;
  }
  return line + "\"]\n";
}

// PGN writes 2024.05.17 where SGF writes 2024-05-17. Any other form of date is left alone.
std::string with_date_separator(std::string date, char separator) {
  const auto is_separator = [](char c) { return c == '.' || c == '-'; };
  if (date.size() == 10 && is_separator(date[4]) && is_separator(date[7]))
    date[4] = date[7] = separator;
  return date;
}

std::string pgn_movetext(const Game& game, const std::string& result) {
  constexpr std::size_t kLongestLine = 79;
  std::string text;
  std::size_t line_start = 0;
  const auto append = [&](const std::string& word) {
    const bool fits = text.size() - line_start + word.size() < kLongestLine;
    if (!text.empty()) text += fits ? ' ' : '\n';
    if (!fits) line_start = text.size();
    text += word;
  };
  int round = 1;
  for (const auto& [color, move] : game.turns()) {
    std::string word;
    if (color == Color::kWhite) word = std::to_string(round) + ". ";
    if (color == Color::kBlack && text.empty()) word = "1... ";
    if (color == Color::kBlack) ++round;
    append(word + 'Q' + to_string(move.from) + '-' + to_string(move.to) + ',' +
           to_string(move.arrow));
  }
  append(result);
  return text + '\n';
}

}  // namespace

std::string to_pgn(const Record& record) {
  const std::optional<Color> won = winner(record);
  const std::string result = !won ? "*" : *won == Color::kWhite ? "1-0" : "0-1";
  const std::string date =
      record.date.empty() ? "????.??.??" : with_date_separator(record.date, '.');
  std::string text = pgn_tag_line("Event", record.event) + pgn_tag_line("Site", "") +
                     pgn_tag_line("Date", date) + pgn_tag_line("Round", "") +
                     pgn_tag_line("White", record.players.white) +
                     pgn_tag_line("Black", record.players.black) + pgn_tag_line("Result", result) +
                     pgn_tag_line("Variant", "amazons");
  if (record.result.size() > 2) text += pgn_tag_line("ResultDetail", record.result);
  if (record.game.start() != Position::start()) {
    text +=
        pgn_tag_line("SetUp", "1") + pgn_tag_line("FEN", to_fen(record.game.start()) + " - - 0 1");
  }
  return text + '\n' + pgn_movetext(record.game, result);
}

std::optional<PgnTag> take_pgn_tag(std::string_view& line) {
  if (!line.starts_with('[')) return std::nullopt;
  const std::size_t open = line.find_first_of("\"]");
  if (open == std::string_view::npos || line[open] != '"') return std::nullopt;
  PgnTag tag{to_lower(trim(line.substr(1, open - 1))), ""};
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
  if (tag.name == "event") record.event = tag.value;
  if (tag.name == "date") record.date = with_date_separator(tag.value, '-');
  if (tag.name == "resultdetail" || (tag.name == "result" && record.result.empty())) {
    record.result = normal_result(tag.value);
  }
  if (tag.name == "variant" && to_lower(tag.value).find("amazons") == std::string::npos &&
      to_lower(tag.value) != "from position") {
    throw InputError("this is a game of " + quote(tag.value) + ", not Amazons");
  }
}

}  // namespace amazons
