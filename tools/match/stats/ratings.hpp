#pragma once

#include <cmath>
#include <vector>

namespace amazons::match {

// wins[a][b] is the number of games that a won against b.
using WinMatrix = std::vector<std::vector<int>>;

struct Rating {
  double elo;
  double error;  // half the 95% interval, with the other ratings taken as known

  bool has_played() const { return std::isfinite(error); }
};

// Bradley-Terry ratings with mean zero among those who have played. Every two players who met get
// one drawn game more, which keeps a perfect score finite.
std::vector<Rating> fit_ratings(const WinMatrix& wins);

}  // namespace amazons::match
