#include "engine/records/sgf_points.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace amazons {

std::string sgf_point(Square square, BoardSize size) {
  return {static_cast<char>('a' + square.file()),
          static_cast<char>('a' + size.height - 1 - square.rank())};
}

BoardSize parse_sgf_size(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto side = [](std::string_view digits) {
    return parse_integer(trim(digits), "the board size", 1, kMaxSide);
  };
  const int width = side(text.substr(0, colon));
  return {width, colon == std::string_view::npos ? width : side(text.substr(colon + 1))};
}

Square parse_sgf_point(std::string_view point, BoardSize size) {
  if (point.size() == 2) {
    const int file = point[0] - 'a';
    const int rank = size.height - 1 - (point[1] - 'a');
    if (size.contains(file, rank)) return {file, rank};
  }
  throw InputError(quote(point) + " is not a point on the board");
}

Bitboard parse_sgf_area(std::string_view text, BoardSize size) {
  if (text.empty()) return {};
  const std::size_t colon = text.find(':');
  const Square a = parse_sgf_point(text.substr(0, colon), size);
  const Square b =
      colon == std::string_view::npos ? a : parse_sgf_point(text.substr(colon + 1), size);
  const auto between = [](int x, int p, int q) {
    return std::min(p, q) <= x && x <= std::max(p, q);
  };
  Bitboard area;
  for (const Square square : Bitboard::rectangle(size)) {
    if (between(square.file(), a.file(), b.file()) && between(square.rank(), a.rank(), b.rank())) {
      area |= Bitboard(square);
    }
  }
  return area;
}

}  // namespace amazons
