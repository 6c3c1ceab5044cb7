#include "tools/match/stats/elo.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace amazons::match {
namespace {

double elo_of(double score) {
  const double bounded = std::clamp(score, 0.0, 1.0);
  return kEloPerLogit * (std::log(bounded) - std::log(1 - bounded));
}

// With no spread to measure, the normal interval would claim certainty. This one allows the
// largest share of other results that could, at that confidence, have gone unseen.
EloEstimate estimate_from_equal_trials(double score, double trials) {
  const double unseen = 1 - std::pow(0.025, 1 / trials);
  const double by_luck = std::pow(0.5, trials + 1);
  return {.elo = elo_of(score),
          .lowest = elo_of(score - unseen * score),
          .highest = elo_of(score + unseen * (1 - score)),
          .normalized = std::numeric_limits<double>::quiet_NaN(),
          .superiority = score == 0.5 ? 0.5 : (score > 0.5 ? 1 - by_luck : by_luck)};
}

}  // namespace

std::int64_t count_trials(const Pentanomial& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

double expected_score(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

EloEstimate estimate_elo(const Pentanomial& counts, int games_per_trial) {
  const double trials = count_trials(counts);
  double mean = 0;
  for (int i = 0; i < 5; ++i) mean += counts[i] / trials * (i / 4.0);
  double variance = 0;
  for (int i = 0; i < 5; ++i) variance += counts[i] / trials * std::pow(i / 4.0 - mean, 2);
  if (variance == 0) return estimate_from_equal_trials(mean, trials);

  const double error = std::sqrt(variance / trials);
  return {.elo = elo_of(mean),
          .lowest = elo_of(mean - kDeviationsFor95 * error),
          .highest = elo_of(mean + kDeviationsFor95 * error),
          .normalized = (mean - 0.5) / std::sqrt(games_per_trial * variance) * 2 * kEloPerLogit,
          .superiority = std::erfc((0.5 - mean) / error / std::sqrt(2.0)) / 2};
}

}  // namespace amazons::match
