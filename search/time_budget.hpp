#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "engine/position.hpp"
#include "search/player.hpp"

namespace amazons {

inline Duration time_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
}

inline std::uint64_t nodes_per_second(std::uint64_t nodes, Duration time) {
  const std::chrono::duration<double> seconds = std::max(time, Duration(1));
  return static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds.count());
}

// Sudden death, unless there is an increment or Canadian overtime. A fixed time a move is an
// overtime period of one move.
struct TimeControl {
  Duration main_time{};
  Duration increment{};  // added after each move
  Duration period{};     // after main time, `period_moves` moves are due in each of these
  int period_moves = 0;
};

// One side's clock. It runs on by itself when the controller does not report the time.
class GameClock {
 public:
  explicit GameClock(const TimeControl& control);

  const TimeControl& control() const { return control_; }
  Duration left() const { return left_; }

  // The moves to make in left(); 0 during main time.
  int moves_due() const { return moves_due_; }

  // Accounts for one move.
  void charge(Duration spent);

  // Takes a controller's reading, which may have been rounded to a second in either direction.
  void correct(std::chrono::seconds reading, int moves_due);

 private:
  void start_period();

  TimeControl control_;
  Duration left_;
  int moves_due_ = 0;
};

// The target and maximum time for the side to move. `overhead` is what each move is expected to
// lose outside the search.
Limits plan_time(const GameClock& clock, const Position& position, Duration overhead);

}  // namespace amazons
