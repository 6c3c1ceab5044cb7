#pragma once

#include <array>
#include <vector>

#include "search/endgame/cache.hpp"
#include "search/endgame/ending.hpp"
#include "search/endgame/proof_order.hpp"

namespace amazons {

// The two-player search that proves whether the lead in an ending reaches a target.
class ProofSearch {
 public:
  explicit ProofSearch(std::size_t kilobytes) : cache_(kilobytes), fills_(kilobytes / 4) {}

  struct Count {
    MoveBounds lead;  // with a legal move, if there is one
    bool is_final;    // more steps would not improve it
  };

  // What the territories prove about the lead, before any move is tried.
  Count count(const Position& position, std::uint64_t steps_per_fill, Meter& meter);

  // Narrows bounds that hold for the position until they decide the target or the meter is spent.
  // The game must not be over.
  MoveBounds narrow(const Position& position, const MoveBounds& bounds, int target, Meter& meter);

  void clear() {
    cache_.clear();
    fills_.clear();
  }

 private:
  // Every move burns a square or uses a spare move that stands for one.
  static constexpr int kMaxPlies = kMaxSide * kMaxSide + 1;

  MoveBounds decide(const Ending& unreduced, int target, int ply, Meter& meter);
  MoveBounds final_lead(const Ending& ending, const Reach& reach, int target, Meter& meter);
  MoveBounds try_moves(const Ending& ending, const Reach& reach, MoveBounds bounds, int target,
                       int ply, Meter& meter);

  Cache<PackedBounds> cache_;
  FillSearch fills_;
  std::array<std::vector<ProofMove>, kMaxPlies> moves_by_ply_;
};

}  // namespace amazons
