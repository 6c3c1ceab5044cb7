#include "engine/names.hpp"

namespace amazons {

std::string to_string(Color color) { return color == Color::kWhite ? "white" : "black"; }

// A match report spells millions of moves, so there are no temporary strings.
void append_name(std::string& text, Square square) {
  const int number = square.rank() + 1;
  text += static_cast<char>('a' + square.file());
  if (number >= 10) text += static_cast<char>('0' + number / 10);
  text += static_cast<char>('0' + number % 10);
}

std::string to_string(Square square) {
  std::string text;
  append_name(text, square);
  return text;
}

}  // namespace amazons
