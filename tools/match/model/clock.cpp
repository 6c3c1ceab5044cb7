#include "tools/match/model/clock.hpp"

#include <algorithm>

namespace amazons::match {

Milliseconds Clock::left() const {
  return std::max(std::chrono::floor<Milliseconds>(left_), Milliseconds(1));
}

Clock::Duration Clock::allowance() const {
  if (control_.has_clock()) return left_ + patience_.margin;
  return control_.has_movetime() ? control_.movetime + patience_.margin : patience_.timeout;
}

void Clock::charge(Duration move_time) {
  used_ += move_time;
  left_ += control_.increment - move_time;
}

}  // namespace amazons::match
