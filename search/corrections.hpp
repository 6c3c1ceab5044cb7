#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/score.hpp"
#include "engine/types.hpp"
#include "search/tuning.hpp"

namespace amazons {

// One side's correction history: running means of a search's score less the evaluation, by queen
// move and by arrow. What the evaluation overlooks about a move, it overlooks all over the tree.
class Corrections {
 public:
  Score expected_error(Move move) const {
    return Score(
        (queen_[move.from.index()][move.to.index()] + arrow_[move.to.index()][move.arrow.index()]) /
        2);
  }

  // A deeper search is believed more.
  void learn(Move move, Score error, int depth) {
    constexpr Score kLargestError{300};
    const Score news = std::clamp(error, -kLargestError, kLargestError) - expected_error(move);
    const int percent = std::min(22 + 3 * std::max(depth, kPly) / kPly, 70);
    const int step = percent_of(news, percent).hundredths();
    for (std::int16_t* entry : {&queen_[move.from.index()][move.to.index()],
                                &arrow_[move.to.index()][move.arrow.index()]}) {
      *entry = static_cast<std::int16_t>(std::clamp(*entry + step, -kLargestEntry, kLargestEntry));
    }
  }

 private:
  using Table = std::array<std::array<std::int16_t, Square::kSlots>, Square::kSlots>;
  static constexpr int kLargestEntry = 1000;

  Table queen_{};  // [from][to]
  Table arrow_{};  // [to][arrow]
};

}  // namespace amazons
