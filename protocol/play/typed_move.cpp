#include "protocol/play/typed_move.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/moves.hpp"
#include "engine/notation/sau.hpp"
#include "engine/records/number_moves.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Both spellings give the column and the row of each square, from the top left.
std::vector<int> typed_coordinates(std::string_view line) {
  std::string spaced = to_lower(line);
  std::vector<int> coordinates;
  for (char& c : spaced) {
    if (c >= 'a' && c <= 'z') coordinates.push_back(c - 'a');
    if (!is_digit(c)) c = ' ';
  }
  for (const std::string_view word : split_words(spaced)) {
    coordinates.push_back(parse_integer(word, "a column or row", 0, 999));
  }
  return coordinates;
}

}  // namespace

std::optional<MoveSpelling> spelling_of(std::string_view line) {
  if (std::ranges::any_of(line, is_digit)) {
    const bool has_only_numbers = line.find_first_not_of("0123456789 \t,;()[]") == line.npos;
    return has_only_numbers ? MoveSpelling::kNumbers : MoveSpelling::kSquares;
  }
  std::string letters(line);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '/' || c == ','; });
  return from_sau(letters) ? std::optional(MoveSpelling::kLetters) : std::nullopt;
}

Move parse_typed_move(std::string_view line, MoveSpelling spelling, BoardSize size) {
  if (spelling == MoveSpelling::kSquares) return parse_move(line);
  const std::vector<int> coordinates = typed_coordinates(line);
  if (coordinates.size() != kNumbersPerMove) {
    throw InputError(
        "a move is six numbers: the column and row of the amazon, of her landing square and of the "
        "arrow");
  }
  for (std::size_t i = 0; spelling == MoveSpelling::kLetters && i < kNumbersPerMove; i += 2) {
    if (!size.contains(coordinates[i], coordinates[i + 1])) {
      throw InputError(quote(line) + " leaves the board");
    }
  }
  return move_from_numbers(coordinates, size);
}

std::string spell_move(Move move, MoveSpelling spelling, BoardSize size) {
  if (spelling == MoveSpelling::kSquares) return to_string(move);
  std::string text;
  for (const Square square : {move.from, move.to, move.arrow}) {
    for (const int coordinate : {square.file(), size.height - 1 - square.rank()}) {
      if (spelling == MoveSpelling::kLetters) {
        text += static_cast<char>('A' + coordinate);
      } else {
        text.append(text.empty() ? "" : " ").append(std::to_string(coordinate));
      }
    }
  }
  return text;
}

}  // namespace amazons
