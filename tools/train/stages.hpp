#pragma once

#include <optional>
#include <ostream>
#include <span>
#include <vector>

#include "tools/train/fit.hpp"
#include "tools/train/value_model.hpp"

// A copy of the value network for each part of the game, which goes on learning from that part.
namespace amazons::train {

struct Part {
  int fewest_empty;
  int most_empty;
};

// Up to `count` parts with about as many samples each, the end of the game first.
std::vector<Part> parts_of_game(std::span<const Sample> samples, std::optional<int> count);

// Nothing if it does no better on held-out games than the common model.
std::optional<Stage> fit_stage(const ValueModel& common, Part part, const Samples& samples,
                               const FitSettings& settings, std::ostream& progress);

}  // namespace amazons::train
