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

// A square's file and rank, and the diagonals through it.
struct Crossing {
  std::uint8_t file;
  std::uint8_t rank;
  std::uint8_t rising;
  std::uint8_t falling;
};

constexpr auto kCrossings = [] {
  std::array<Crossing, Square::kSlots> table{};
  for (const Square square : kFrame) {
    const auto file = static_cast<std::uint8_t>(square.file());
    const auto rank = static_cast<std::uint8_t>(square.rank());
    table[square.index()] = {file, rank, static_cast<std::uint8_t>(file - rank + kMaxSide - 1),
                             static_cast<std::uint8_t>(file + rank)};
  }
  return table;
}();

// The open squares of each rank, file and diagonal, so that a queen's mobility is four look-ups.
class OpenLines {
 public:
  constexpr void toggle(Square square) {
    const Crossing& at = kCrossings[square.index()];
    ranks_[at.rank] ^= 1U << at.file;
    files_[at.file] ^= 1U << at.rank;
    rising_[at.rising] ^= 1U << at.file;
    falling_[at.falling] ^= 1U << at.file;
  }

  // Summed over the squares, half a bitboard at a time, which is faster than its own iterator.
  int mobility(Bitboard squares) const {
    int sum = 0;
    for (const int first : {0, 64}) {
      for (auto bits = static_cast<std::uint64_t>(squares.bits() >> first); bits != 0;
           bits &= bits - 1) {
        const Crossing& at = kCrossings[first + std::countr_zero(bits)];
        const auto& along_files = kLineReach[at.file];
        sum += along_files[ranks_[at.rank]] + kLineReach[at.rank][files_[at.file]] +
               along_files[rising_[at.rising]] + along_files[falling_[at.falling]];
      }
    }
    return sum;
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
    count += lines.mobility(position.landings(from));
    lines.toggle(from);
  }
  return count;
}

}  // namespace amazons
