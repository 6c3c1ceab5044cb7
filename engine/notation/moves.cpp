#include "engine/notation/moves.hpp"

#include <array>
#include <cstdlib>
#include <optional>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }

// Takes a square off the front of lower-case text.
std::optional<Square> take_square(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && is_digit(text[end])) ++end;
  if (end < 2 || end > 3 || text[1] == '0') return std::nullopt;
  const int file = text[0] - 'a';
  const int rank = (end == 2 ? text[1] - '0' : 10 * (text[1] - '0') + text[2] - '0') - 1;
  if (!BoardSize{}.contains(file, rank)) return std::nullopt;
  text.remove_prefix(end);
  return Square(file, rank);
}

}  // namespace

std::string to_string(Move move) {
  std::string text;
  append_name(text, move.from);
  append_name(text += '-', move.to);
  append_name(text += '/', move.arrow);
  return text;
}

std::string to_string(Score score) {
  const int size = std::abs(score.hundredths());
  std::string text = score < Score() ? "-" : "";
  text += std::to_string(size / 100);
  text += size % 100 < 10 ? ".0" : ".";
  return text + std::to_string(size % 100);
}

Color parse_color(std::string_view text) {
  const std::string name = to_lower(text);
  if (name == "w" || name == "white") return Color::kWhite;
  if (name == "b" || name == "black") return Color::kBlack;
  throw InputError(quote(text) + " is not a colour: use white or black");
}

Square parse_square(std::string_view text) {
  const std::string lower = to_lower(text);
  std::string_view rest = lower;
  const std::optional<Square> square = take_square(rest);
  if (!square || !rest.empty()) throw InputError(quote(text) + " is not a square from a1 to j10");
  return *square;
}

Move parse_move(std::string_view text) {
  const std::string lower = to_lower(text);
  const auto refusal = [text](const char* why) {
    return InputError(quote(text) + " is not a move: " + why);
  };
  std::array<Square, 5> squares;
  std::size_t count = 0;
  for (std::string_view rest = lower; !rest.empty() && count < squares.size();) {
    const bool is_separator = rest[0] == 'x' || !(is_lower_letter(rest[0]) || is_digit(rest[0]));
    if (is_separator) {
      rest.remove_prefix(1);
    } else if (const std::optional<Square> square = take_square(rest)) {
      squares[count++] = *square;
    } else {
      throw refusal("squares run from a1 to j10");
    }
  }
  if (count == 4 && squares[1] == squares[2]) return {squares[0], squares[1], squares[3]};
  if (count != 3) throw refusal("it needs three squares, as in d1-d7/g7");
  return {squares[0], squares[1], squares[2]};
}

int count_squares(std::string_view text) {
  const std::string lower = to_lower(text);
  int count = 0;
  for (std::size_t i = 1; i < lower.size(); ++i) {
    const bool follows_file = lower[i - 1] >= 'a' && lower[i - 1] < 'a' + kMaxSide;
    if (follows_file && is_digit(lower[i]) && lower[i] != '0') ++count;
  }
  return count;
}

}  // namespace amazons
