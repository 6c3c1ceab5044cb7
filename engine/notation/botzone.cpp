#include "engine/notation/botzone.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Turns a rank into y, and back.
int botzone_row(int row, Color starter) {
  return starter == Color::kBlack ? kBotzoneSide - 1 - row : row;
}

}  // namespace

BotzoneMove to_botzone(Move move, Color starter) {
  return {move.from.file(),  botzone_row(move.from.rank(), starter),
          move.to.file(),    botzone_row(move.to.rank(), starter),
          move.arrow.file(), botzone_row(move.arrow.rank(), starter)};
}

Move from_botzone(const BotzoneMove& numbers, Color starter) {
  for (const int number : numbers) {
    if (number < 0 || number >= kBotzoneSide) throw InputError("coordinates run from 0 to 7");
  }
  const auto square = [&](int at) {
    return Square(numbers[at], botzone_row(numbers[at + 1], starter));
  };
  return {square(0), square(2), square(4)};
}

std::string to_botzone_line(const BotzoneMove& numbers) {
  std::string line;
  for (const int number : numbers) line += (line.empty() ? "" : " ") + std::to_string(number);
  return line;
}

BotzoneMove parse_botzone_line(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  BotzoneMove numbers{};
  if (words.size() != numbers.size()) throw InputError(quote(line) + " is not six numbers");
  std::transform(words.begin(), words.end(), numbers.begin(), [](std::string_view word) {
    return parse_integer(word, "a coordinate", -1, kBotzoneSide - 1);
  });
  return numbers;
}

}  // namespace amazons
