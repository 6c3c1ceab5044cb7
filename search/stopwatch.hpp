#pragma once

#include <algorithm>
#include <chrono>

#include "search/endgame/budget.hpp"
#include "search/player.hpp"

namespace amazons {

// Times one move, and knows when its limits have run out.
class Stopwatch {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Stopwatch(Limits limits)
      : limits_(std::move(limits)), start_(limits_.start ? *limits_.start : Clock::now()) {}

  const Limits& limits() const { return limits_; }
  TimePoint start() const { return start_; }
  Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start_); }

  bool must_stop(std::uint64_t nodes) const {
    return (limits_.nodes && nodes >= *limits_.nodes) ||
           (limits_.stop != nullptr && limits_.stop->load(std::memory_order_relaxed)) ||
           limits_.stop_token.stop_requested() ||
           (limits_.max_time && elapsed() >= *limits_.max_time);
  }

  // The same limits for an exact method, which takes a step for a node.
  Budget budget() const {
    constexpr std::chrono::hours kYear{24 * 365};  // much more would overflow the clock
    Budget budget;
    budget.steps = limits_.nodes.value_or(budget.steps);
    if (limits_.max_time) budget.deadline = start_ + std::min<Duration>(*limits_.max_time, kYear);
    budget.stop = limits_.stop;
    budget.stop_token = limits_.stop_token;
    return budget;
  }

 private:
  Limits limits_;
  TimePoint start_;
};

}  // namespace amazons
