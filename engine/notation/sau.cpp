#include "engine/notation/sau.hpp"

#include "engine/support/text.hpp"

namespace amazons {

std::string to_sau(Move move) {
  std::string text;
  for (const Square square : {move.from, move.to, move.arrow}) {
    text += static_cast<char>('A' + square.file());
    text += static_cast<char>('J' - square.rank());
  }
  return text;
}

std::optional<Move> from_sau(std::string_view text) {
  const std::string letters = to_lower(text);
  if (letters.size() != 6 || letters.find_first_not_of("abcdefghij") != std::string::npos) {
    return std::nullopt;
  }
  const auto square = [&](int at) { return Square(letters[at] - 'a', 'j' - letters[at + 1]); };
  return Move{square(0), square(2), square(4)};
}

}  // namespace amazons
