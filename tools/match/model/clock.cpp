#include "tools/match/model/clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace amazons::match {

std::string describe(const TimeControl& control) {
  const auto seconds = [](Milliseconds time) { return in_milliseconds(time) / 1000; };
  std::vector<std::string> parts;
  if (control.has_movetime()) {
    parts.push_back(fmt::format("{} ms a move", control.movetime.count()));
  } else if (control.has_clock()) {
    std::string clock = control.period_moves > 0 ? fmt::format("{}/", control.period_moves) : "";
    clock += fmt::format("{}", seconds(control.base));
    if (control.increment.count() > 0) clock += fmt::format("+{}", seconds(control.increment));
    parts.push_back(clock);
  }
  if (control.nodes > 0) parts.push_back(fmt::format("{} nodes", control.nodes));
  if (control.depth > 0) parts.push_back(fmt::format("depth {}", control.depth));
  return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

Milliseconds Clock::left() const {
  return std::max(std::chrono::floor<Milliseconds>(left_), Milliseconds(1));
}

int Clock::moves_to_go() const {
  const int period = control_.period_moves;
  return period > 0 ? period - moves_made_ % period : 0;
}

Clock::Duration Clock::allowance() const {
  if (control_.has_clock()) return left_ + patience_.margin;
  return control_.has_movetime() ? control_.movetime + patience_.margin : patience_.timeout;
}

void Clock::charge(Duration move_time) {
  if (moves_to_go() == 1) left_ += control_.base;
  ++moves_made_;
  used_ += move_time;
  left_ += control_.increment - move_time;
}

}  // namespace amazons::match
