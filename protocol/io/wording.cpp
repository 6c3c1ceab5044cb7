#include "protocol/io/wording.hpp"

#include <algorithm>

#include "engine/notation/moves.hpp"

namespace amazons {

std::string capitalized(Color color) { return color == Color::kWhite ? "White" : "Black"; }

std::string signed_score(Score score) { return (score > Score() ? "+" : "") + to_string(score); }

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(text.size(), width), ' ');
  return text;
}

std::string padded_left(const std::string& text, std::size_t width) {
  return std::string(width - std::min(text.size(), width), ' ') + text;
}

std::string clipped(const std::string& name) {
  std::size_t length = 32;
  if (name.size() <= length) return name;
  while (length > 0 && (name[length] & 0xc0) == 0x80) --length;  // not inside a character
  return name.substr(0, length) + "...";
}

}  // namespace amazons
