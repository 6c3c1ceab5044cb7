#pragma once

#include <chrono>
#include <cstdint>

namespace amazons::match {

using Milliseconds = std::chrono::milliseconds;

// What limits an engine's thinking. Zero means unset; `movetime` and `base` exclude each other.
struct TimeControl {
  Milliseconds movetime{};
  Milliseconds base{};
  Milliseconds increment{};
  std::int64_t nodes = 0;
  int depth = 0;

  bool has_movetime() const { return movetime.count() > 0; }
  bool has_clock() const { return base.count() > 0; }
  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

// How long the runner waits.
struct Patience {
  Milliseconds margin{1000};    // beyond a time limit
  Milliseconds timeout{30000};  // for what has no time limit: start-up, and untimed moves
};

// One side's time in one game. An overdrawn clock stays overdrawn, so the margin is granted once a
// game, not once a move.
class Clock {
 public:
  using Duration = std::chrono::microseconds;

  Clock(const TimeControl& control, Patience patience)
      : control_(control), patience_(patience), left_(control.base) {}

  const TimeControl& control() const { return control_; }
  Duration used() const { return used_; }

  // What the engine is told. Never zero, which many engines take for "no limit".
  Milliseconds left() const;

  // The next move loses on time if it takes longer.
  Duration allowance() const;

  void charge(Duration move_time);

 private:
  TimeControl control_;
  Patience patience_;
  Duration left_;
  Duration used_{};
};

}  // namespace amazons::match
