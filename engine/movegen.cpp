#include "engine/movegen.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace amazons {
namespace {

// [place on a line][the line's open squares]: how many of them a slider on that place reaches.
constexpr auto kLineReach = [] {
  std::array<std::array<std::uint8_t, 1 << kMaxSide>, kMaxSide> table{};
  for (int place = 0; place < kMaxSide; ++place) {
    for (unsigned open = 0; open < 1U << kMaxSide; ++open) {
      const int above = std::countr_one(open >> (place + 1));
      const int below = std::countl_one(static_cast<std::uint16_t>(open << (16 - place)));
      table[place][open] = static_cast<std::uint8_t>(above + below);
    }
  }
  return table;
}();

// The open squares of each rank, file and diagonal, so that a queen's mobility is four look-ups.
class OpenLines {
 public:
  constexpr void toggle(Square square) {
    const int file = square.file();
    const int rank = square.rank();
    ranks_[rank] ^= 1U << file;
    files_[file] ^= 1U << rank;
    rising_[file - rank + kMaxSide - 1] ^= 1U << file;
    falling_[file + rank] ^= 1U << file;
  }

  int mobility(Square square) const {
    const int file = square.file();
    const int rank = square.rank();
    const auto& along_files = kLineReach[file];
    return along_files[ranks_[rank]] + kLineReach[rank][files_[file]] +
           along_files[rising_[file - rank + kMaxSide - 1]] + along_files[falling_[file + rank]];
  }

 private:
  std::array<std::uint16_t, kMaxSide> ranks_{};
  std::array<std::uint16_t, kMaxSide> files_{};
  std::array<std::uint16_t, 2 * kMaxSide - 1> rising_{};
  std::array<std::uint16_t, 2 * kMaxSide - 1> falling_{};
};

constexpr OpenLines kAllLinesOpen = [] {
  OpenLines lines;
  for (const Square square : kFrame) lines.toggle(square);
  return lines;
}();

}  // namespace

std::vector<Move> legal_moves(const Position& position) {
  std::vector<Move> moves;
  for_each_move(position, [&](Move move) { moves.push_back(move); });
  return moves;
}

int count_moves(const Position& position) {
  OpenLines lines = kAllLinesOpen;
  for (const Square blocked : kFrame.without(position.empty())) lines.toggle(blocked);
  int count = 0;
  for (const Square from : position.amazons(position.side_to_move())) {
    lines.toggle(from);
    for (const Square to : position.landings(from)) count += lines.mobility(to);
    lines.toggle(from);
  }
  return count;
}

}  // namespace amazons
