#include "tools/match/report/ranking.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace amazons::match {

std::vector<Placing> rank_by_points(const WinMatrix& wins) {
  std::vector<Placing> placings(wins.size());
  for (int engine = 0; engine < std::ssize(wins); ++engine) {
    placings[engine].engine = engine;
    for (int other = 0; other < std::ssize(wins); ++other) {
      placings[engine].points += wins[engine][other];
      placings[engine].games += wins[engine][other] + wins[other][engine];
    }
  }
  for (Placing& placing : placings) {
    for (const Placing& other : placings) {
      const int won = wins[placing.engine][other.engine];
      if (other.points == placing.points) placing.points_among_tied += won;
      placing.sonneborn_berger += won * other.points;
    }
  }

  const auto merit = [](const Placing& placing) {
    return std::tuple(placing.games > 0, placing.points, placing.points_among_tied,
                      placing.sonneborn_berger);
  };
  std::ranges::stable_sort(placings, std::greater(), merit);
  for (int i = 0; i < std::ssize(placings) && placings[i].games > 0; ++i) {
    const bool is_tied = i > 0 && merit(placings[i]) == merit(placings[i - 1]);
    placings[i].rank = is_tied ? placings[i - 1].rank : i + 1;
  }
  return placings;
}

}  // namespace amazons::match
