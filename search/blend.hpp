#pragma once

#include <algorithm>
#include <cassert>

#include "engine/score.hpp"

namespace amazons {

// Mixes a move's evaluation into the score of its search. A shallow search errs nearly as much as
// the evaluation, but not in the same way, so their mean is better than either.
class Blend {
 public:
  Blend(Score evaluation, int percent)
      : offset_(percent * evaluation.hundredths()), search_percent_(100 - percent) {
    assert(percent >= 0 && percent < 100);
  }

  Score of(Score searched) const {
    return Score(divide_down(search_percent_ * searched.hundredths() + offset_, 100));
  }

  // The inverse, which turns a window on the blend into one on the search.
  Score least_to_reach(Score target) const {
    const Score least(-divide_down(offset_ - 100 * target.hundredths(), search_percent_));
    return std::clamp(least, -kInfiniteScore, kInfiniteScore);
  }

 private:
  static int divide_down(int number, int divisor) {
    return number / divisor - static_cast<int>(number % divisor < 0);
  }

  int offset_;
  int search_percent_;
};

}  // namespace amazons
