#include "tools/match/stats/sprt.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace amazons::match {
namespace {

using Cells = std::array<double, 5>;

constexpr Cells kPairScores{0, 0.25, 0.5, 0.75, 1};
constexpr double kEmptyCell = 0.001;  // keeps every result possible under both hypotheses

// The distribution likeliest to have given `seen` among those under which `terms` has mean zero.
// Its Lagrange multiplier is the root of a falling function, found by bisection.
Cells likeliest_with_zero_mean(const Cells& seen, const Cells& terms) {
  double low = -1 / std::ranges::max(terms);
  double high = -1 / std::ranges::min(terms);
  Cells fitted{};
  for (int step = 0; step < 64; ++step) {
    const double multiplier = (low + high) / 2;
    for (int i = 0; i < 5; ++i) fitted[i] = seen[i] / (1 + multiplier * terms[i]);
    const double mean = std::inner_product(fitted.begin(), fitted.end(), terms.begin(), 0.0);
    (mean > 0 ? low : high) = multiplier;
  }
  return fitted;
}

Cells likeliest_logistic(const Cells& seen, double elo) {
  Cells terms = kPairScores;
  for (double& term : terms) term -= expected_score(elo);
  return likeliest_with_zero_mean(seen, terms);
}

// The constraint involves the deviation of the answer itself, so it is linearised and repeated.
Cells likeliest_normalized(const Cells& seen, double elo) {
  const double lead_in_deviations = std::sqrt(2.0) * elo / (2 * kEloPerLogit);
  Cells fitted{0.2, 0.2, 0.2, 0.2, 0.2};
  for (int round = 0; round < 10; ++round) {
    const double mean = std::inner_product(fitted.begin(), fitted.end(), kPairScores.begin(), 0.0);
    double variance = 0;
    for (int i = 0; i < 5; ++i) variance += fitted[i] * std::pow(kPairScores[i] - mean, 2);
    Cells terms{};
    for (int i = 0; i < 5; ++i) {
      const double spread = (1 + std::pow(kPairScores[i] - mean, 2) / variance) / 2;
      terms[i] = kPairScores[i] - 0.5 - lead_in_deviations * std::sqrt(variance) * spread;
    }
    if (std::ranges::min(terms) >= 0 || std::ranges::max(terms) <= 0) break;
    fitted = likeliest_with_zero_mean(seen, terms);
  }
  return fitted;
}

}  // namespace

double Sprt::llr(const Pentanomial& pairs) const {
  if (count_trials(pairs) == 0) return 0;
  Cells seen{};
  for (int i = 0; i < 5; ++i) seen[i] = std::max<double>(pairs[i], kEmptyCell);
  const double total = std::accumulate(seen.begin(), seen.end(), 0.0);
  for (double& cell : seen) cell /= total;

  const auto likeliest = model == EloModel::kLogistic ? likeliest_logistic : likeliest_normalized;
  const Cells under_h0 = likeliest(seen, elo0);
  const Cells under_h1 = likeliest(seen, elo1);
  double ratio = 0;
  for (int i = 0; i < 5; ++i) ratio += total * seen[i] * std::log(under_h1[i] / under_h0[i]);
  return ratio;
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Hypothesis Sprt::accepted_at(double ratio) const {
  if (ratio >= upper_bound()) return Hypothesis::kH1;
  return ratio <= lower_bound() ? Hypothesis::kH0 : Hypothesis::kUndecided;
}

}  // namespace amazons::match
