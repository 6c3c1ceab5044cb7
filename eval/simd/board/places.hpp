#pragma once

#include "eval/net/network.hpp"
#include "eval/simd/board/batch.hpp"

namespace amazons::AMAZONS_ISA {

// Where our amazons stand. A distance is twice the longer difference of coordinates, plus the
// shorter.
struct Places {
  static constexpr int kFarthestNeighbour = 3;

  template <int Side>
  explicit Places(const Batch<Side>& batch) {
    for (int i = 0; i < kNetAmazons; ++i) {
      files[i] = file_of(batch.spots[i]);
      ranks[i] = rank_of(batch.spots[i]);
    }
  }

  Lanes to_friend(int from, int to) const { return distance(from, files[to], ranks[to]); }

  Lanes to_foe(int from, int to) const {
    return distance(from, swap_lanes(files[to]), swap_lanes(ranks[to]));
  }

  Lanes distance(int from, Lanes file, Lanes rank) const {
    const Lanes across = larger(files[from] - file, file - files[from]);
    const Lanes along = larger(ranks[from] - rank, rank - ranks[from]);
    return across + along + larger(across, along);
  }

  Lanes files[kNetAmazons];
  Lanes ranks[kNetAmazons];
};

}  // namespace amazons::AMAZONS_ISA
