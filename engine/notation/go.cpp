#include "engine/notation/go.hpp"

#include "engine/support/text.hpp"

namespace amazons {

std::string to_go_text(Square square) {
  return kGoFileLetters[square.file()] + std::to_string(square.rank() + 1);
}

Square parse_go_square(std::string_view text) {
  const std::string lower = to_lower(text);
  const std::size_t file =
      lower.empty() ? std::string::npos : to_lower(kGoFileLetters).find(lower[0]);
  if (file == std::string::npos) {
    throw InputError(quote(text) + " is not a square: the letters are A to K without I");
  }
  return {static_cast<int>(file), parse_integer(text.substr(1), "a row", 1, kMaxSide) - 1};
}

}  // namespace amazons
