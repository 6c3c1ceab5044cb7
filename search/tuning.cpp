#include "search/tuning.hpp"

#include <array>
#include <vector>

#include "engine/support/text.hpp"

namespace amazons {

std::span<const Tuning::Parameter> Tuning::parameters() {
  static constexpr auto kParameters = std::to_array<Parameter>({
      {"selective", &Tuning::selective, 0, 1, 0},
      {"root-width", &Tuning::root_width, 16, 5000, 0},
      {"leaf-width", &Tuning::leaf_width, 1, 256, 10},
      {"width-per-ply", &Tuning::width_per_ply, 0, 256, 8},
      {"widening", &Tuning::widening, 100, 1000, 40},
      {"base-moves", &Tuning::base_moves, 1, 64, 2},
      {"moves-per-ply", &Tuning::moves_per_ply, 0, 64, 2},
      {"surprise-weight", &Tuning::surprise_weight, 0, 200, 6},
      {"history-bonus", &Tuning::history_bonus, 0, 255, 50},
      {"killers", &Tuning::killers, 0, 4, 1},
      {"rank-reduction", &Tuning::rank_reduction, 0, 1000, 25},
      {"below-reduction", &Tuning::below_reduction, 0, 2000, 60},
      {"above-reduction", &Tuning::above_reduction, 0, 2000, 60},
      {"root-reduction", &Tuning::root_reduction, 0, 200, 20},
      {"leaf-margin", &Tuning::leaf_margin, 0, 10000, 35},
      {"hash-margin", &Tuning::hash_margin, 0, 10000, 0},
      {"aspiration", &Tuning::aspiration, 1, 10000, 8},
      {"correction", &Tuning::correction, 0, 100, 20},
      {"blend", &Tuning::blend, 0, 50, 10},
      {"runner-up", &Tuning::runner_up, 0, 50, 12},
      {"eager-tries", &Tuning::eager_tries, 0, 16, 1},
      {"eager-margin", &Tuning::eager_margin, 0, 1000, 20},
      {"give-up", &Tuning::give_up, 0, 10000, 25},
      {"surprise-reduction", &Tuning::surprise_reduction, 0, 200, 6},
      {"hindsight", &Tuning::hindsight, 0, 100, 20},
      {"depth-bonus", &Tuning::depth_bonus, 0, 40, 3},
  });
  return kParameters;
}

void Tuning::set(std::string_view name, std::string_view value) {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : parameters()) {
    if (parameter.name == name) {
      this->*parameter.value = parse_integer(value, name, parameter.lowest, parameter.highest);
      return;
    }
    names.push_back(parameter.name);
  }
  throw InputError(quote(name) + " is not a search parameter: use one of " + join(names, ", "));
}

void Tuning::set(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) throw InputError(quote(assignment) + " is not NAME=VALUE");
  set(assignment.substr(0, equals), assignment.substr(equals + 1));
}

}  // namespace amazons
