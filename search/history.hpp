#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "eval/net/policy.hpp"
#include "search/player.hpp"

namespace amazons {

// Which moves have lately been best. Most of the board is the same all over a search tree, so they
// are likely to be best again.
class History {
 public:
  const MoveBias& bias(Color color) const { return bias_[color]; }

  // The latest first. They may be illegal here.
  std::span<const Move> killers(int ply) const { return killers_[ply]; }

  void reward(Color color, int ply, Move move, int ceiling) {
    for (std::uint8_t* entry : entries(color, move)) *entry += (ceiling - *entry) / 8;
    auto& killers = killers_[ply];
    const auto place = std::find(killers.begin(), killers.end() - 1, move);
    *place = move;
    std::rotate(killers.begin(), place, place + 1);
  }

  // For a move that was expected to be best, and was not.
  void fade(Color color, Move move) {
    for (std::uint8_t* entry : entries(color, move)) *entry -= (*entry + 7) / 8;
  }

 private:
  std::array<std::uint8_t*, 2> entries(Color color, Move move) {
    return {&bias_[color].queen[move.from.index()][move.to.index()],
            &bias_[color].arrow[move.to.index()][move.arrow.index()]};
  }

  ByColor<MoveBias> bias_;
  std::array<std::array<Move, 4>, kMaxDepth + 1> killers_{};
};

}  // namespace amazons
