#pragma once

#include <span>

#include "eval/classic/terms.hpp"
#include "tools/train/samples.hpp"

namespace amazons::train {

using KnotWeights = std::array<std::array<int, kClassicTermCount>, kPhaseKnots>;

// Weighted least squares. A private square always counts as one, which anchors the scale.
KnotWeights fit_classic(std::span<const Sample> samples);

}  // namespace amazons::train
