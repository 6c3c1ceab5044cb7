#include "search/endgame/last_squares.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

namespace amazons {
namespace last_squares {
namespace {

// A set of squares of an 8x8 window, a byte to a rank.
using Word = std::uint64_t;
constexpr int kWindow = 8;
constexpr Word kFirstFile = 0x0101010101010101;

constexpr Word lowest(Word squares) { return squares & -squares; }
constexpr Word but_lowest(Word squares) { return squares & (squares - 1); }

constexpr Word around(Word squares) {
  const Word wide = squares | (squares << 1 & ~kFirstFile) | (squares & ~kFirstFile) >> 1;
  return wide | wide << kWindow | wide >> kWindow;
}

// From a square to the edges, toward higher bits and toward lower ones.
struct alignas(64) Rays {
  std::array<Word, 4> rising;
  std::array<Word, 4> falling;
};

constexpr Word ray(int from, int across, int up) {
  Word squares = 0;
  for (int file = from % kWindow + across, rank = from / kWindow + up;
       BoardSize{kWindow, kWindow}.contains(file, rank); file += across, rank += up) {
    squares |= Word{1} << (rank * kWindow + file);
  }
  return squares;
}

constexpr auto kRays = [] {
  std::array<Rays, kWindow * kWindow> rays{};
  for (int from = 0; from < kWindow * kWindow; ++from) {
    rays[from] = {{ray(from, 1, 0), ray(from, -1, 1), ray(from, 0, 1), ray(from, 1, 1)},
                  {ray(from, -1, 0), ray(from, 1, -1), ray(from, 0, -1), ray(from, -1, -1)}};
  }
  return rays;
}();

// Where a queen on the lowest square of `from` can go.
[[gnu::always_inline]] inline Word sight(Word from, Word empty) {
  const Rays& rays = kRays[__builtin_ctzll(from)];
  Word seen = 0;
#pragma GCC unroll 4
  for (int axis = 0; axis < 4; ++axis) {
    seen |= rays.rising[axis] & ((rays.rising[axis] & ~empty) - 1);
    seen |= rays.falling[axis] & ~Word{0}
                                     << (63 ^ __builtin_clzll((rays.falling[axis] & ~empty) | 1));
  }
  return seen & empty;
}

// An amazon's liberties are the empty squares beside her. A side with none cannot move.
class PlainSearch {
 public:
  bool wins(Word empty, Word mover, Word rival, int spare) {
    ++steps_;
    if (const Word movers = mover & around(empty); movers != 0) {
      // Each move burns a square, and the mover can have the first.
      const int squares = count_ones(empty);
      if (spare + squares <= 0) return false;
      if (spare + 1 >= squares) return true;
      if (spare >= 0 && can_smother(empty, movers, around(rival))) return true;
      if (spare == 0 && squares == 2) return false;
      const auto leaves_a_loss = [&](Word left, Word moved) {
        if (spare != 0 || squares != 3) return !wins(left, rival, moved, -spare);
        const Word rivals = rival & around(left);
        return rivals == 0 || !can_smother(left, rivals, around(moved));
      };
      if (any_move(empty, mover, leaves_a_loss)) return true;
    }
    return spare > 0 && !wins(empty, rival, mover, 1 - spare);
  }

  std::uint64_t steps() const { return steps_; }

 private:
  // Calls `stop_at(empty, mover)` with the board after each move, until it returns true.
  template <typename StopAt>
  static bool any_move(Word empty, Word mover, StopAt&& stop_at) {
    for (Word from = mover & around(empty); from != 0; from = but_lowest(from)) {
      const Word open = empty | lowest(from);
      for (Word to = sight(from, empty); to != 0; to = but_lowest(to)) {
        const Word moved = mover ^ lowest(from) ^ lowest(to);
        for (Word arrow = sight(to, open); arrow != 0; arrow = but_lowest(arrow)) {
          if (stop_at(open ^ lowest(to) ^ lowest(arrow), moved)) return true;
        }
      }
    }
    return false;
  }

  // Whether one move can leave the rival no liberty. The square that it leaves may be a new one.
  [[gnu::always_inline]] static bool can_smother(Word empty, Word movers, Word beside_rival) {
    const Word liberties = beside_rival & empty;
    if (liberties == 0) return true;
    const Word second = but_lowest(liberties);
    if (but_lowest(second) != 0) return false;
    if (second == 0 && (around(liberties) & movers) != 0) return true;
    for (Word from = second == 0 ? movers : movers & ~beside_rival; from != 0;
         from = but_lowest(from)) {
      const Word other = second | (lowest(from) & beside_rival);
      const Word in_line = sight(liberties, empty | lowest(from));
      const Word landings = sight(from, empty);
      if (other == 0 ? (landings & (liberties | in_line)) != 0
                     : (in_line & other) != 0 && (landings & liberties) != 0) {
        return true;
      }
    }
    return false;
  }

  std::uint64_t steps_ = 0;
};

Word window_of(Bitboard squares, Square corner) {
  const Bitboard moved(squares.bits() >> corner.index());
  Word window = 0;
#pragma GCC unroll 8
  for (int rank = 0; rank < kWindow; ++rank) {
    window |= Word{static_cast<std::uint8_t>(moved.row(rank))} << (rank * kWindow);
  }
  return window;
}

}  // namespace
}  // namespace last_squares

std::optional<bool> wins_last_squares(const Ending& ending, Meter& meter) {
  constexpr int kMostSquares = 5;
  const Position& board = ending.board;
  const Bitboard empty = board.empty();
  // With more spare moves, counting decides sooner.
  if (empty.count() > kMostSquares || std::abs(ending.spare) > 1) return std::nullopt;

  using namespace last_squares;
  // An amazon with no liberty gets one when her neighbour leaves.
  const Bitboard live = flood(empty, board.amazons());
  if (live.none()) return ending.spare > 0;
  unsigned files = 0;
#pragma GCC unroll 10
  for (int rank = 0; rank < kMaxSide; ++rank) files |= live.row(rank);
  const Square corner(std::countr_zero(files), live.lowest().rank());
  if (files >> corner.file() >> kWindow != 0 || live.highest().rank() - corner.rank() >= kWindow) {
    return std::nullopt;
  }
  const Bitboard mover = live & board.amazons(board.side_to_move());
  PlainSearch search;
  const bool wins = search.wins(window_of(empty, corner), window_of(mover, corner),
                                window_of(live ^ empty ^ mover, corner), ending.spare);
  meter.spend(search.steps());
  return wins;
}

}  // namespace amazons
