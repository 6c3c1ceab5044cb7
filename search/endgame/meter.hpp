#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

#include "search/endgame/budget.hpp"

namespace amazons {

// Counts the steps of one call against its Budget.
class Meter {
 public:
  // While it lives, the meter runs out after at most `steps` more.
  class Allowance {
   public:
    Allowance(Meter& meter, std::uint64_t steps) : meter_(meter), outer_limit_(meter.limit_) {
      if (!meter.is_spent()) meter.limit_ = meter.used_ + std::min(steps, meter.steps_left());
    }
    ~Allowance() { meter_.limit_ = outer_limit_; }
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

   private:
    Meter& meter_;
    std::uint64_t outer_limit_;
  };

  explicit Meter(Budget budget) : budget_(std::move(budget)), limit_(budget_.steps) {}

  std::uint64_t used() const { return used_; }
  bool is_spent() const { return interrupted_ || used_ >= limit_; }
  std::uint64_t steps_left() const { return is_spent() ? 0 : limit_ - used_; }

  void spend(std::uint64_t steps = 1) {
    used_ += steps;
    if (used_ >= next_look_) look_up();
  }

  // Nothing has interrupted the call, and the deadline is further off than this.
  bool has_time(std::chrono::nanoseconds time) {
    look_up();
    return !interrupted_ &&
           (budget_.deadline == Clock::time_point::max() || Clock::now() + time < budget_.deadline);
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t kStepsBetweenLooks = 64;

  void look_up() {
    next_look_ = used_ + kStepsBetweenLooks;
    interrupted_ =
        interrupted_ || budget_.stop_token.stop_requested() ||
        (budget_.stop != nullptr && budget_.stop->load(std::memory_order_relaxed)) ||
        (budget_.deadline != Clock::time_point::max() && Clock::now() >= budget_.deadline);
  }

  Budget budget_;
  std::uint64_t limit_;
  std::uint64_t used_ = 0;
  std::uint64_t next_look_ = 0;
  bool interrupted_ = false;
};

}  // namespace amazons
