#pragma once

#include "eval/simd/primitives.hpp"

namespace amazons::AMAZONS_ISA {

// Sums each of kPairs vectors across, which costs far less than doing one at a time.
template <int Count = kPairs>
[[gnu::always_inline]] inline Pairs totals(const Pairs* vectors) {
  if constexpr (Count == 1) {
    return *vectors;
  } else {
    return add_neighbours(totals<Count / 2>(vectors), totals<Count / 2>(vectors + Count / 2));
  }
}

}  // namespace amazons::AMAZONS_ISA
