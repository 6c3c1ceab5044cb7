#include "tools/train/tune.hpp"

#include <algorithm>
#include <cmath>

#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

// The margin of the player who moves first.
double play_out(Position position, Player& first, Player& second, std::uint64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  first.new_game();
  second.new_game();
  bool first_moves = true;
  for (; !position.is_separated(); first_moves = !first_moves) {
    position =
        position.after((first_moves ? first : second).think(position, limits, {}).best_move());
  }
  return final_outcome(position).squares() * (first_moves ? 1 : -1);
}

// From -2 to 2. A squashed margin is less noisy than a bare win or loss.
double play_pair(const TuneSettings& settings, const Tuning& a, const Tuning& b, Random& random) {
  constexpr double kDecisiveMargin = 6;
  Position opening = Position::start(settings.side);
  for (int turn = 0; turn < 2; ++turn)
    opening = opening.after(plausible_move(opening, settings.evaluator, 16, random));
  const std::unique_ptr<Player> player_a = make_quick_player(settings.evaluator, a);
  const std::unique_ptr<Player> player_b = make_quick_player(settings.evaluator, b);
  return std::tanh(play_out(opening, *player_a, *player_b, settings.nodes) / kDecisiveMargin) -
         std::tanh(play_out(opening, *player_b, *player_a, settings.nodes) / kDecisiveMargin);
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
        play_pair(settings, shifted(settings.start, up), shifted(settings.start, down), random);
    const double rate = first_rate * (1 - 0.7 * pair / settings.pairs);
    for (std::size_t i = 0; i < centre.size(); ++i) {
      centre[i] = within_range(settings.start, Tuning::parameters()[i],
                               centre[i] + rate * result * (up[i] - centre[i]));
    }

    if (pair % kPairsPerReport != 0 && pair != settings.pairs) continue;
    progress << pair << " pairs:";
    for (const Tuning::Parameter& parameter : Tuning::parameters()) {
      if (parameter.step != 0)
        progress << " --tune " << parameter.name << '='
                 << shifted(settings.start, centre).*parameter.value;
    }
    progress << std::endl;
  }
  return shifted(settings.start, centre);
}

}  // namespace amazons::train
