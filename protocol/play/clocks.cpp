#include "protocol/play/clocks.hpp"

#include <algorithm>

#include "search/time_budget.hpp"

namespace amazons {

std::optional<Duration> Clocks::left(Color color) const {
  if (!left_[color] || running_ != color) return left_[color];
  return std::max(*left_[color] - time_since(since_), Duration::zero());
}

std::string Clocks::reading(Color color) const {
  const std::optional<Duration> time = left(color);
  if (!time) return "";
  const auto seconds = std::chrono::floor<std::chrono::seconds>(*time).count();
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

void Clocks::set(Color color, Duration time) {
  run(running_);
  left_[color] = std::max(time, Duration::zero());
}

void Clocks::charge(Color color, Duration spent) {
  if (const std::optional<Duration> time = left(color)) set(color, *time - spent);
}

void Clocks::run(std::optional<Color> color) {
  if (running_) left_[*running_] = left(*running_);
  running_ = color;
  since_ = std::chrono::steady_clock::now();
}

}  // namespace amazons
