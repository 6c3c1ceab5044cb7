#pragma once

#include <span>

#include "tools/train/policy_model.hpp"
#include "tools/train/value_model.hpp"

// From a network's integers back to models that can go on learning.
namespace amazons::train {

// It scores as the network does, but for rounding. The samples must be typical of what the network
// reads, as they set the inputs' scales.
ValueModel dequantise_value(const ValueNet& net, std::span<const ValueSample> samples,
                            Random& random);

void dequantise_policy(const PolicyNet& net, PolicyModel& model);

}  // namespace amazons::train
