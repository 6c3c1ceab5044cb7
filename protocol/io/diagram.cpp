#include "protocol/io/diagram.hpp"

#include "engine/notation/moves.hpp"

namespace amazons {

std::string square_symbol(const Position& position, Square square) {
  if (position.amazons(Color::kWhite).contains(square)) return "W";
  if (position.amazons(Color::kBlack).contains(square)) return "B";
  return position.empty().contains(square) ? "." : "#";
}

std::string draw_rows(BoardSize size, const SquareText& text) {
  std::string rows;
  for (int rank = size.height - 1; rank >= 0; --rank) {
    for (int file = 0; file < size.width; ++file) {
      rows += text(Square(file, rank)) + (file + 1 < size.width ? ' ' : '\n');
    }
  }
  return rows;
}

std::string draw_diagram(BoardSize size, const SquareText& text, std::string_view file_letters) {
  std::string diagram = draw_rows(size, [&](Square square) {
    if (square.file() > 0) return text(square);
    const std::string number = std::to_string(square.rank() + 1);
    return std::string(2 - number.size(), ' ') + number + ' ' + text(square);
  });
  diagram += "  ";
  for (const char letter : file_letters.substr(0, size.width)) diagram += {' ', letter};
  return diagram + '\n';
}

std::string draw_position(const Position& position, std::string_view file_letters) {
  const auto symbol = [&](Square square) { return square_symbol(position, square); };
  return draw_diagram(position.size(), symbol, file_letters) + to_string(position.side_to_move()) +
         (position.is_over() ? " cannot move and has lost\n" : " to move\n");
}

}  // namespace amazons
