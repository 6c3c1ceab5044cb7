#pragma once

#include <vector>

#include "eval/evaluator.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons {

struct NamedKernel {
  Simd simd;
  const Kernel* kernel;
};

// Those that this processor can run, fastest first. The last is the portable one.
const std::vector<NamedKernel>& usable_kernels();

// A vector of 512 bits holds a whole batch of positions, and costs as much when it is half empty.
const Kernel* kernel_for_half_batch(const Kernel* kernel);

}  // namespace amazons
