#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace amazons {

// How much work an exact method may do before it settles for bounds.
struct Budget {
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();  // repeatable, unlike the rest
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  const std::atomic<bool>* stop = nullptr;
  std::stop_token stop_token{};
};

}  // namespace amazons
