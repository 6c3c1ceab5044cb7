#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tools/match/stats/ratings.hpp"

namespace amazons::match {

inline constexpr std::string_view kTieBreak =
    "Ties are broken by the points between the tied engines, then by Sonneborn-Berger (SB).";

struct Placing {
  int engine = 0;
  std::optional<int> rank;  // none before its first game; engines that nothing parts share one
  std::int64_t points = 0;  // one for a win
  std::int64_t games = 0;
  std::int64_t points_among_tied = 0;
  std::int64_t sonneborn_berger = 0;  // the beaten opponent's points, summed over its wins
};

// Best first, and those that have not played last.
std::vector<Placing> rank_by_points(const WinMatrix& wins);

}  // namespace amazons::match
