#include "tools/match/stats/ratings.hpp"

#include <algorithm>
#include <cmath>

#include "tools/match/stats/elo.hpp"

namespace amazons::match {
namespace {

struct Performance {
  double points = 0;
  double expected_points = 0;
  double variance = 0;
};

Performance performance_of(std::size_t player, const WinMatrix& wins,
                           const std::vector<Rating>& ratings) {
  Performance total;
  for (std::size_t other = 0; other < wins.size(); ++other) {
    const int games = wins[player][other] + wins[other][player];
    if (games == 0) continue;
    const double chance = expected_score(ratings[player].elo - ratings[other].elo);
    total.points += wins[player][other] + 0.5;
    total.expected_points += (games + 1) * chance;
    total.variance += (games + 1) * chance * (1 - chance);
  }
  return total;
}

}  // namespace

std::vector<Rating> fit_ratings(const WinMatrix& wins) {
  std::vector<Rating> ratings(wins.size());
  // Zermelo's iteration: scale each strength by points won over points expected.
  for (double largest_step = 1; largest_step > 1e-6;) {
    largest_step = 0;
    for (std::size_t player = 0; player < wins.size(); ++player) {
      const Performance now = performance_of(player, wins, ratings);
      const double step =
          now.points > 0 ? kEloPerLogit * std::log(now.points / now.expected_points) : 0;
      ratings[player].elo += step;
      ratings[player].error = kDeviationsFor95 * kEloPerLogit / std::sqrt(now.variance);
      largest_step = std::max(largest_step, std::abs(step));
    }
  }
  double mean = 0;
  const auto players = std::ranges::count_if(ratings, &Rating::has_played);
  for (const Rating& rating : ratings) mean += rating.has_played() ? rating.elo / players : 0;
  for (Rating& rating : ratings) rating.elo -= rating.has_played() ? mean : 0;
  return ratings;
}

}  // namespace amazons::match
