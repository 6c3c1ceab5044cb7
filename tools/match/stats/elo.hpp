#pragma once

#include <array>
#include <cstdint>

namespace amazons::match {

// How many independent trials scored 0, 1/4, 1/2, 3/4 and 1. A trial is usually a colour-swapped
// pair of games; single games count at the two ends.
using Pentanomial = std::array<std::int64_t, 5>;

inline constexpr double kEloPerLogit = 173.71779276130073;  // 400 / ln 10
inline constexpr double kDeviationsFor95 = 1.959963984540054;

struct EloEstimate {
  double elo;  // infinite for a perfect score, as the ends of its 95% interval may be
  double lowest;
  double highest;
  double normalized;   // not a number when all trials scored the same
  double superiority;  // the likelihood that the true Elo is positive, from 0 to 1

  double error() const { return (highest - lowest) / 2; }
};

std::int64_t count_trials(const Pentanomial& counts);

double expected_score(double elo);

// Needs at least one trial.
EloEstimate estimate_elo(const Pentanomial& counts, int games_per_trial = 2);

}  // namespace amazons::match
