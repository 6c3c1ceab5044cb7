#pragma once

#include <vector>

#include "eval/kernels.hpp"

namespace amazons::testing {

// Those that run here, and the emulated one if it was built.
std::vector<NamedKernel> tested_kernels();

}  // namespace amazons::testing
