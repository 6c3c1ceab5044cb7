#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "engine/puzzles/grid.hpp"
#include "engine/support/random.hpp"

// Puzzle inputs, for the tests and the benchmarks.
namespace amazons::testing {

struct CheckersBoard {
  int side = 0;
  puzzles::Cell king;
  std::vector<puzzles::Cell> men;
};

// A man stands, with the given chance, on each square that the king could ever jump over.
inline CheckersBoard random_checkers(int side, double density, Random& random) {
  CheckersBoard board{
      side, {static_cast<int>(random.below(side)), static_cast<int>(random.below(side))}, {}};
  for (int x = 1 - board.king.x % 2; x < side; x += 2) {
    for (int y = 1 - board.king.y % 2; y < side; y += 2) {
      if (random.fraction() < density) board.men.push_back({x, y});
    }
  }
  return board;
}

// Full rooms of 5 x 5 men, with one door in each wall. Which rooms connect is the hard part.
inline CheckersBoard checkers_rooms(int rooms_across, Random& random) {
  constexpr int kPitch = 12;
  CheckersBoard board{kPitch * rooms_across + 1, {6, 6}, {}};
  for (int left = 0; left + 1 < board.side; left += kPitch) {
    for (int top = 0; top + 1 < board.side; top += kPitch) {
      for (int i = 0; i < 25; ++i) board.men.push_back({left + 1 + i / 5 * 2, top + 1 + i % 5 * 2});
      const auto door = [&] { return 1 + 2 * static_cast<int>(random.below(5)); };
      board.men.push_back({left + kPitch - 1, top + door()});
      board.men.push_back({left + door(), top + kPitch - 1});
    }
  }
  return board;
}

struct RooksBoard {
  int side = 0;
  std::vector<puzzles::Cell> friends;
  std::vector<puzzles::Cell> enemies;
};

// Friends and enemies by turns on the largest board, on evenly spaced rows and columns.
inline RooksBoard scattered_rooks(std::size_t count, int lines) {
  RooksBoard board{puzzles::kMaxSide, {}, {}};
  std::int64_t state = 1;
  const auto draw = [&] {
    state = state * 48271 % 2147483647;
    return static_cast<int>(state % lines) * (board.side / lines);
  };
  for (std::set<puzzles::Cell> seen; seen.size() < count;) {
    const puzzles::Cell cell{draw(), draw()};
    if (!seen.insert(cell).second) continue;
    (seen.size() % 2 == 1 ? board.friends : board.enemies).push_back(cell);
  }
  return board;
}

}  // namespace amazons::testing
