#pragma once

#include <span>

#include "eval/net/policy.hpp"
#include "tools/train/learning.hpp"
#include "tools/train/samples.hpp"

// The policy network of eval/net/policy.hpp in floating point, with logits in natural logarithms.
namespace amazons::train {

using PolicyModel = PolicyWeights<float>;

void randomise_policy(PolicyModel& model, Random& random);

// Both return the mean surprise at the best move, in bits.
double train_policy(PolicyModel& model, std::span<const Sample> samples, const Epoch& epoch);
double policy_loss(const PolicyModel& model, std::span<const Sample> samples);

}  // namespace amazons::train
