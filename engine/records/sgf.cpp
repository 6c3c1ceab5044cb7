#include "engine/records/sgf.hpp"

#include "engine/records/encoding.hpp"

namespace amazons {
namespace {

std::string sgf_point(Square square, BoardSize size) {
  return {static_cast<char>('a' + square.file()),
          static_cast<char>('a' + size.height - 1 - square.rank())};
}

std::string sgf_color(Color color) { return color == Color::kWhite ? "W" : "B"; }

std::string sgf_text_line(const std::string& name, std::string_view text) {
  if (text.empty()) return "";
  std::string line = name + '[';
  for (const char c : single_line(text)) {
    if (c == ']' || c == '\\') line += '\\';
    line += c;
  }
  return line + "]\n";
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

std::string sgf_moves(const Game& game) {
  constexpr std::size_t kMovesPerLine = 8;
  const BoardSize size = game.start().size();
  Color due = game.start().side_to_move();
  std::string text;
  std::size_t written = 0;
  for (const auto& [color, move] : game.turns()) {
    if (color != due) text += ";PL[" + sgf_color(color) + ']';
    text += ';' + sgf_color(color) + '[' + sgf_point(move.from, size) + sgf_point(move.to, size) +
            sgf_point(move.arrow, size) + ']';
    if (++written % kMovesPerLine == 0) text += '\n';
    due = opponent(color);
  }
  return text;
}

}  // namespace

std::string to_sgf(const Record& record) {
  const BoardSize size = record.game.start().size();
  std::string text = "(;GM[18]FF[4]CA[UTF-8]AP[Amazons:" AMAZONS_VERSION "]SZ[";
  text += std::to_string(size.width);
  if (size.height != size.width) text += ':' + std::to_string(size.height);
  const std::optional<Color> won = winner(record);
  return text + "]\n" + sgf_text_line("PW", record.players.white) +
         sgf_text_line("PB", record.players.black) + sgf_text_line("EV", record.event) +
         sgf_text_line("DT", record.date) +
         sgf_text_line("RE", record.result.empty() && won ? win_for(*won) : record.result) +
         sgf_setup(record.game.start()) + sgf_moves(record.game) + ")\n";
}

}  // namespace amazons
