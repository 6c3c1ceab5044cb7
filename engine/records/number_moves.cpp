#include "engine/records/number_moves.hpp"

#include <algorithm>
#include <string>

#include "engine/notation/botzone.hpp"
#include "engine/support/text.hpp"

namespace amazons {

std::vector<int> parse_number_moves(std::string_view line, bool is_expected) {
  std::string spaced(line);
  const auto is_separator = [](char c) {
    return std::string_view(",;:|()[]\"").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(spaced, is_separator, ' ');
  std::vector<int> numbers;
  bool has_words = false;
  for (std::string_view word : split_words(spaced)) {
    if (numbers.empty() && word.size() > 1 && word.ends_with('.')) continue;
    if (word == "-1" || (word.size() <= 2 && std::ranges::all_of(word, is_digit))) {
      numbers.push_back(parse_integer(word, "", -1, 99));
    } else {
      has_words = true;
    }
  }
  if (numbers.size() > kNumbersPerMove && numbers.size() % kNumbersPerMove == 1) {
    numbers.erase(numbers.begin());
  }
  if (numbers.size() < 4) return {};
  if (!is_expected && !is_no_move(numbers) && !start_for_numbers(numbers)) {
    // The labels of a diagram count up, and a date has larger numbers.
    const auto breaks_count = [](int a, int b) { return b != a + 1; };
    if (has_words || std::ranges::max(numbers) >= kMaxSide || numbers.size() != kNumbersPerMove ||
        std::ranges::adjacent_find(numbers, breaks_count) == numbers.end()) {
      return {};
    }
  }
  if (numbers.size() % kNumbersPerMove == 0) return numbers;
  if (has_words && !is_expected) return {};
  throw InputError(quote(trim(line)) + " is no move: that is six numbers, as in 5 0 3 2 6 5");
}

bool is_no_move(std::span<const int> numbers) {
  return numbers.size() >= kNumbersPerMove &&
         std::ranges::equal(numbers.first(kNumbersPerMove), kNoBotzoneMove);
}

std::optional<Position> start_for_numbers(std::span<const int> numbers) {
  for (const int side : {kBotzoneSide, kMaxSide}) {
    const Position start = Position::start(side);
    if (!start.size().contains(numbers[0], numbers[1])) continue;
    for (const Color color : kColors) {
      if (start.amazons(color).contains({numbers[0], side - 1 - numbers[1]})) {
        return start.with_side_to_move(color);
      }
    }
  }
  return std::nullopt;
}

Move move_from_numbers(std::span<const int> numbers, BoardSize size) {
  const auto square = [&](std::size_t i) {
    const int file = parse_integer(std::to_string(numbers[i]), "a column", 0, size.width - 1);
    const int row = parse_integer(std::to_string(numbers[i + 1]), "a row", 0, size.height - 1);
    return Square(file, size.height - 1 - row);
  };
  return {square(0), square(2), square(4)};
}

}  // namespace amazons
