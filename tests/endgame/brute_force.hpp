#pragma once

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "engine/movegen.hpp"
#include "engine/score.hpp"
#include "engine/support/random.hpp"

namespace amazons::testing {

// Tries every move, and knows nothing of regions or bounds. It compares whole positions.
class BruteForce {
 public:
  int fill(const Position& position, Color color) {
    const Position own = position.with_side_to_move(color);
    if (const auto known = fills_.find(key_of(own)); known != fills_.end()) return known->second;
    int most = 0;
    for_each_move(own, [&](Move move) {
      if (most < own.empty().count()) most = std::max(most, 1 + fill(own.after(move), color));
    });
    return fills_[key_of(own)] = most;
  }

  Score margin(const Position& position) {
    if (position.is_over()) {
      return Score::from_move_lead(-fill(position, opponent(position.side_to_move())));
    }
    const Key key = key_of(position);
    if (const auto known = margins_.find(key); known != margins_.end()) return known->second;
    Score best = -kInfiniteScore;
    for_each_move(position,
                  [&](Move move) { best = std::max(best, -margin(position.after(move))); });
    return margins_[key] = best;
  }

  // Whether the side to move wins. It reaches a few squares further than margin().
  bool wins(const Position& position) {
    const Key key = key_of(position);
    if (const auto known = wins_.find(key); known != wins_.end()) return known->second;
    bool found = false;
    for_each_move(position, [&](Move move) { found = found || !wins(position.after(move)); });
    return wins_[key] = found;
  }

 private:
  using Key = std::tuple<Bitboard, Bitboard, Bitboard>;

  static Key key_of(const Position& position) {
    return {position.empty(), position.amazons(position.side_to_move()), position.amazons()};
  }

  struct Hash {
    std::size_t operator()(const Key& key) const {
      const auto& [empty, own, all] = key;
      return static_cast<std::size_t>(empty.hash() + 3 * own.hash() + 5 * all.hash());
    }
  };

  std::unordered_map<Key, int, Hash> fills_;
  std::unordered_map<Key, Score, Hash> margins_;
  std::unordered_map<Key, bool, Hash> wins_;
};

// A straggling patch anywhere on the full board, so rich in corridors, dead ends and doors.
inline Position random_patch(Random& random, int empty, ByColor<int> amazons) {
  std::vector<Square> squares;
  Bitboard patch;
  while (patch.count() < empty + amazons.white + amazons.black) {
    const Square square(static_cast<int>(random.below(kMaxSide)),
                        static_cast<int>(random.below(kMaxSide)));
    const int neighbors = (dilate(Bitboard(square)) & patch).count();
    const bool fits = patch.none() || neighbors == 1 || random.below(neighbors > 1 ? 4 : 200) == 0;
    if (patch.contains(square) || !fits) continue;
    patch |= Bitboard(square);
    squares.push_back(square);
  }
  ByColor<Bitboard> placed;
  for (const Color color : kColors) {
    while (placed[color].count() < amazons[color]) {
      placed[color] |= Bitboard(random.pick(squares)).without(placed[opponent(color)]);
    }
  }
  return {BoardSize{}, placed, kFrame.without(patch), random.pick(kColors)};
}

}  // namespace amazons::testing
