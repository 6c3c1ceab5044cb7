#pragma once

#include <vector>

#include "eval/evaluator.hpp"
#include "eval/net/network.hpp"

// The networks' arithmetic in plain loops, from inputs that a kernel has counted.
namespace amazons::testing {

Evaluation slow_evaluation(const ValueNet& net, const NetInputs& inputs);

// Every legal move, in the order of legal_moves().
std::vector<RankedMove> slow_surprises(const PolicyNet& net, const Position& position,
                                       const BoardTraits& traits, const MoveBias& bias);

}  // namespace amazons::testing
