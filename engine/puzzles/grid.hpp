#pragma once

#include <compare>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// The n x n board of the checkers and rooks puzzles. The checks throw PuzzleError.
namespace amazons::puzzles {

constexpr int kMaxSide = 1'000'000'000;  // so that a count of squares fits in 63 bits
constexpr std::size_t kMaxPieces = 1'000'000;

// Counted from zero.
struct Cell {
  int x = 0;
  int y = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

constexpr bool on_board(Cell cell, int side) {
  return cell.x >= 0 && cell.x < side && cell.y >= 0 && cell.y < side;
}

std::string to_string(Cell cell);

void check_side(int side);
void check_piece_count(std::size_t count);
void check_on_board(std::span<const Cell> cells, int side, std::string_view piece_name);

}  // namespace amazons::puzzles
