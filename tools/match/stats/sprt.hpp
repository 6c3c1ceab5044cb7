#pragma once

#include "tools/match/stats/elo.hpp"

namespace amazons::match {

enum class EloModel : std::uint8_t { kNormalized, kLogistic };
enum class Hypothesis : std::uint8_t { kUndecided, kH0, kH1 };

// A sequential test on pairs of games, of "the lead is elo0" (H0) against "it is elo1" (H1).
struct Sprt {
  // Beyond this the likeliest distribution for a normalized bound need not exist.
  static constexpr int kLargestElo = 200;

  double elo0 = 0;
  double elo1 = 0;
  EloModel model = EloModel::kNormalized;
  double alpha = 0.05;  // the chance of accepting H1 when H0 holds
  double beta = 0.05;   // the reverse

  // The generalised log-likelihood ratio: each hypothesis gets its likeliest distribution.
  double llr(const Pentanomial& pairs) const;

  double lower_bound() const;
  double upper_bound() const;
  Hypothesis accepted_at(double ratio) const;
};

}  // namespace amazons::match
