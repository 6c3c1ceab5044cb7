#include "tools/train/tune.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/support/progress.hpp"
#include "tools/train/quick_player.hpp"

namespace amazons::train {
namespace {

// From -2 to 2. A squashed margin is less noisy than a bare win or loss.
double pair_result(const TuneSettings& settings, const Tuning& a, const Tuning& b, Random& random) {
  constexpr double kDecisiveMargin = 6;
  QuickPlayer player(settings.evaluator, settings.nodes, a);
  QuickPlayer rival(settings.evaluator, settings.nodes, b);
  double result = 0;
  for (const Score margin :
       play_pair(plausible_opening(settings.side, settings.evaluator, random), player, rival))
    result += std::tanh(margin.squares() / kDecisiveMargin);
  return result;
}

// Beyond its range both copies would get the same value, and nothing could bring a parameter back.
double within_range(const Tuning& start, const Tuning::Parameter& parameter, double steps) {
  const double step = std::max(parameter.step, 1);
  const int value = start.*parameter.value;
  return std::clamp(steps, (parameter.lowest - value) / step, (parameter.highest - value) / step);
}

// The start, with each parameter moved by so many of its steps.
Tuning shifted(Tuning tuning, std::span<const double> steps) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Tuning::Parameter& parameter = Tuning::parameters()[i];
    int& value = tuning.*parameter.value;
    value = std::clamp(value + static_cast<int>(std::lround(steps[i] * parameter.step)),
                       parameter.lowest, parameter.highest);
  }
  return tuning;
}

}  // namespace

Tuning tune(const TuneSettings& settings, std::ostream& progress) {
  constexpr int kPairsPerReport = 100;
  // Luck alone then moves a parameter by about one step over the whole run.
  const double first_rate = 2 / std::sqrt(settings.pairs);
  std::vector<double> centre(Tuning::parameters().size());
  ProgressLine line(progress);
  for (int pair = 1; pair <= settings.pairs; ++pair) {
    Random random(settings.seed, pair);
    std::vector<double> up = centre;
    std::vector<double> down = centre;
    for (std::size_t i = 0; i < centre.size(); ++i) {
      const int sign = random.below(2) == 0 ? 1 : -1;
      up[i] += sign;
      down[i] -= sign;
    }
    const double result =
        pair_result(settings, shifted(settings.start, up), shifted(settings.start, down), random);
    const double rate = first_rate * (1 - 0.7 * pair / settings.pairs);
    for (std::size_t i = 0; i < centre.size(); ++i) {
      centre[i] = within_range(settings.start, Tuning::parameters()[i],
                               centre[i] + rate * result * (up[i] - centre[i]));
    }

    line.show(fmt::format("{} of {} pairs", pair, settings.pairs), pair, settings.pairs);
    if (pair % kPairsPerReport != 0 && pair != settings.pairs) continue;
    std::string report = fmt::format("{} pairs:", pair);
    const Tuning now = shifted(settings.start, centre);
    for (const Tuning::Parameter& parameter : Tuning::parameters()) {
      if (parameter.step != 0)
        report += fmt::format(" --tune {}={}", parameter.name, now.*parameter.value);
    }
    line.print(report);
  }
  return shifted(settings.start, centre);
}

}  // namespace amazons::train
