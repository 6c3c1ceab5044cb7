#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace amazons::match {

using Milliseconds = std::chrono::milliseconds;

// What limits an engine's thinking. Zero means unset; a `movetime` excludes a clock.
struct TimeControl {
  Milliseconds movetime{};
  Milliseconds base{};
  Milliseconds increment{};
  std::int64_t nodes = 0;
  int depth = 0;
  int period_moves = 0;  // `base` is granted again after every so many moves

  bool has_movetime() const { return movetime.count() > 0; }
  bool has_clock() const { return base.count() > 0 || increment.count() > 0; }
  bool is_timed() const { return has_movetime() || has_clock(); }
  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

// In words: "40/60+0.5", "100 ms a move, depth 3", "none".
std::string describe(const TimeControl& control);

// How long the runner waits.
struct Patience {
  Milliseconds margin{1000};    // beyond a time limit
  Milliseconds timeout{30000};  // for what has no time limit: start-up, and untimed moves
};

// One side's time in one game. An overdrawn clock stays overdrawn, so the margin is granted once a
// game, not once a move. A clock with no base time starts with one increment.
class Clock {
 public:
  using Duration = std::chrono::microseconds;

  Clock(const TimeControl& control, Patience patience)
      : control_(control),
        patience_(patience),
        left_(control.base.count() > 0 ? control.base : control.increment) {}

  const TimeControl& control() const { return control_; }
  Duration used() const { return used_; }

  // What the engine is told. Never zero, which many engines take for "no limit".
  Milliseconds left() const;

  // Until the base time is granted again, the coming move included. Zero if it never is.
  int moves_to_go() const;

  // The next move loses on time if it takes longer.
  Duration allowance() const;

  void charge(Duration move_time);

 private:
  TimeControl control_;
  Patience patience_;
  Duration left_;
  Duration used_{};
  int moves_made_ = 0;
};

inline double in_milliseconds(Clock::Duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

}  // namespace amazons::match
