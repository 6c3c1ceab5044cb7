#include "engine/notation/moves.hpp"

#include <cstdlib>
#include <optional>
#include <vector>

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
  const int rank = parse_integer(text.substr(1, end - 1), "rank", 1, 99) - 1;
  if (!BoardSize{}.contains(file, rank)) return std::nullopt;
  text.remove_prefix(end);
  return Square(file, rank);
}

}  // namespace

std::string to_string(Color color) { return color == Color::kWhite ? "white" : "black"; }

std::string to_string(Square square) {
  return static_cast<char>('a' + square.file()) + std::to_string(square.rank() + 1);
}

std::string to_string(Move move) {
  return to_string(move.from) + '-' + to_string(move.to) + '/' + to_string(move.arrow);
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
  const std::string not_a_move = quote(text) + " is not a move: ";
  std::vector<Square> squares;
  for (std::string_view rest = lower; !rest.empty() && squares.size() <= 4;) {
    const bool is_separator = rest[0] == 'x' || !(is_lower_letter(rest[0]) || is_digit(rest[0]));
    if (is_separator) {
      rest.remove_prefix(1);
    } else if (const std::optional<Square> square = take_square(rest)) {
      squares.push_back(*square);
    } else {
      throw InputError(not_a_move + "squares run from a1 to j10");
    }
  }
  if (squares.size() == 4 && squares[1] == squares[2]) squares.erase(squares.begin() + 1);
  if (squares.size() != 3) throw InputError(not_a_move + "it needs three squares, as in d1-d7/g7");
  return {squares[0], squares[1], squares[2]};
}

}  // namespace amazons
