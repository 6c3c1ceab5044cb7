#pragma once

#include "eval/net/network.hpp"
#include "tools/train/policy_model.hpp"
#include "tools/train/value_model.hpp"

namespace amazons::train {

// The samples show how large each unit gets, and so how far its weights can be magnified.
void quantise_value(const ValueModel& model, std::span<const ValueSample> samples, ValueNet& net);

void quantise_policy(const PolicyModel& model, PolicyNet& net);

}  // namespace amazons::train
