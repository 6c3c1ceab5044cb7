#include "engine/records/sgf.hpp"

#include <algorithm>

#include "engine/records/dates.hpp"
#include "engine/records/decimal.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/sgf_notes.hpp"
#include "engine/records/sgf_points.hpp"

namespace amazons {
namespace {

std::string sgf_color(Color color) { return color == Color::kWhite ? "W" : "B"; }

std::string sgf_text_line(std::string_view name, std::string_view text) {
  return text.empty() ? "" : sgf_text(name, single_line(text)) + '\n';
}

std::string sgf_points_line(std::string line, Bitboard squares, BoardSize size) {
  if (squares.none()) return "";
  for (const Square square : squares) line += '[' + sgf_point(square, size) + ']';
  return line + '\n';
}

std::string sgf_setup(const Position& start) {
  const BoardSize size = start.size();
  const std::string pieces = sgf_points_line("AW", start.amazons(Color::kWhite), size) +
                             sgf_points_line("AB", start.amazons(Color::kBlack), size) +
                             sgf_points_line("AA", start.arrows(), size);
  // With no set-up property at all, a bare board would be read as the standard start.
  return (pieces.empty() ? "AE[aa]\n" : pieces) + "PL[" + sgf_color(start.side_to_move()) + "]\n";
}

// The seconds of the first period in PGN's spelling, "40/60+0.5". Empty for any other text.
std::string sgf_main_time(std::string_view time_control) {
  std::string_view seconds = time_control.substr(0, time_control.find('+'));
  seconds.remove_prefix(seconds.find('/') + 1);
  return parse_decimal(seconds, 6) ? std::string(seconds) : "";
}

// With all that the record says about the game as a whole.
std::string sgf_game_info(const Record& record) {
  std::string text =
      sgf_text_line("PW", record.players.white) + sgf_text_line("PB", record.players.black);
  const std::string date = iso_date(record.date);
  const std::string main_time = sgf_main_time(record.time_control);
  for (const RecordField& field : kRecordFields) {
    std::string_view standard;
    if (field.member == &Record::date) text += sgf_text_line("DT", standard = date);
    if (field.member == &Record::time_control) text += sgf_text_line("TM", standard = main_time);
    const std::string& value = record.*field.member;
    if (value != standard) text += sgf_text_line(field.sgf_property, value);
  }
  if (record.opening_plies > 0) {
    text += sgf_text_line("OPENING", std::to_string(record.opening_plies));
  }
  if (!record.result.empty()) return text + sgf_text_line("RE", record.result);
  // A result that names no winner, such as Void, is among the other properties.
  const std::optional<Color> won = winner(record);
  if (!won) return text;
  const SgfNode others = parse_sgf_part(record.sgf).nodes.front();
  const bool has_result = std::ranges::find(others, "RE", &SgfProperty::name) != others.end();
  return has_result ? text : text + sgf_text_line("RE", win_for(*won));
}

// Where a move has variations, the rest of its line is the first branch, and they follow it.
std::string sgf_moves(const Game& game, std::span<const MoveNote> notes) {
  constexpr std::size_t kMovesPerLine = 8;
  const BoardSize size = game.start().size();
  const std::size_t length = game.turns().size();
  Color due = game.start().side_to_move();
  std::string text;
  for (std::size_t i = 0; i < length; ++i) {
    const auto [color, move] = game.turns()[i];
    const MoveNote* const note = find_note(notes, i);
    if (note != nullptr && !note->variations.empty()) text += '(';
    if (color != due) text += ";PL[" + sgf_color(color) + ']';
    text += ';' + sgf_color(color) + '[' + sgf_point(move.from, size) + sgf_point(move.to, size) +
            sgf_point(move.arrow, size) + ']';
    const std::string noted = note != nullptr ? sgf_note(*note, color) : "";
    if (!noted.empty() || (i + 1) % kMovesPerLine == 0) text += noted + '\n';
    due = opponent(color);
  }
  for (std::size_t i = std::min(notes.size(), length + 1); i-- > 0;) {
    if (notes[i].variations.empty()) continue;
    text += i == length ? "(;)" : ")";
    for (const Variation& variation : notes[i].variations) {
      const std::string lead = sgf_comment(variation.comment) + variation.sgf;
      text += lead.empty() && !variation.game.turns().empty() ? "\n(" : "\n(;" + lead;
      text += sgf_moves(variation.game, variation.notes) + ')';
    }
  }
  return text;
}

}  // namespace

std::string to_sgf(const Record& record) {
  const BoardSize size = record.game.start().size();
  std::string text = "(;GM[18]FF[4]CA[UTF-8]AP[Amazons:" AMAZONS_VERSION "]SZ[";
  text += std::to_string(size.width);
  if (size.height != size.width) text += ':' + std::to_string(size.height);
  text += "]\n" + sgf_game_info(record) + sgf_setup(record.game.start());
  const std::string rest = sgf_comment(record.comment) + record.sgf;
  return text + rest + (rest.empty() ? "" : "\n") + sgf_moves(record.game, record.notes) + ")\n";
}

}  // namespace amazons
