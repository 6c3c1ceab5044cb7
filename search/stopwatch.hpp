#pragma once

#include <chrono>

#include "search/player.hpp"

namespace amazons {

// Times one search, and knows when its limits have run out.
class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Stopwatch(const Limits& limits) : limits_(limits) {}

  const Limits& limits() const { return limits_; }
  Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start_); }

  bool must_stop(std::uint64_t nodes) const {
    return (limits_.nodes && nodes >= *limits_.nodes) ||
           (limits_.stop != nullptr && limits_.stop->load(std::memory_order_relaxed)) ||
           (limits_.max_time && elapsed() >= *limits_.max_time);
  }

 private:
  Limits limits_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace amazons
