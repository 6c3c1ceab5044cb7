#pragma once

#include <optional>
#include <string>

#include "search/player.hpp"

namespace amazons {

// The two clocks beside a board. They stop at zero and end no game: that is the arbiter's business.
class Clocks {
 public:
  // Nothing if the colour has no clock.
  std::optional<Duration> left(Color color) const;

  // "14:58", or empty. Parts of a second are dropped.
  std::string reading(Color color) const;

  bool exist() const { return left_.white || left_.black; }
  bool are_running() const { return running_ && left_[*running_]; }

  // Gives the colour a clock if it has none.
  void set(Color color, Duration time);
  void charge(Color color, Duration spent);

  // From now on only this colour's clock runs, or neither.
  void run(std::optional<Color> color);

 private:
  ByColor<std::optional<Duration>> left_;  // at since_
  std::optional<Color> running_;
  TimePoint since_;
};

}  // namespace amazons
