#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/position.hpp"
#include "engine/score.hpp"

namespace amazons {

using Duration = std::chrono::microseconds;
using TimePoint = std::chrono::steady_clock::time_point;

inline constexpr int kMaxDepth = 64;

// A search ends at the first limit that it meets. With none it runs until it is stopped or has
// nothing left to learn.
struct Limits {
  std::optional<Duration> max_time;     // never overstepped
  std::optional<Duration> target_time;  // what to spend on average, when saved time can be reused
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  int lines = 1;                            // how many of the best moves get a score of their own
  const std::atomic<bool>* stop = nullptr;  // another thread sets it to end the search
  std::stop_token stop_token{};             // the same through a std::jthread or a stop source

  // The only moves to choose from, unless none of them is legal.
  std::vector<Move> root_moves{};

  // When the times began to run, if that was before the call.
  std::optional<TimePoint> start{};
};

struct Line {
  std::vector<Move> moves;  // never empty
  Score score;              // for the side to move
  int depth = 0;
  bool proved = false;  // the score is the final margin under best play

  // What is proved about that margin once the first move is made. The score lies between them.
  Score lower = -kMaxScore;
  Score upper = kMaxScore;

  // How many plies the game lasts, the first move included, where that is proved as well.
  std::optional<int> plies_to_end{};

  bool is_proved_win() const { return (proved ? score : lower) > Score(); }
  bool is_proved_loss() const { return (proved ? score : upper) < Score(); }
};

struct Report {
  std::vector<Line> lines;  // best first; empty only when there is no legal move
  std::uint64_t nodes = 0;  // positions given to the evaluator
  Duration elapsed{};

  Move best_move() const { return lines.empty() ? Move() : lines.front().moves.front(); }
};

// Called on the thread that called think(), each time the search has something new to say.
using OnProgress = std::function<void(const Report&)>;

// Chooses moves. One thread at a time may use a player; separate players share nothing mutable.
class Player {
 public:
  virtual ~Player() = default;

  // However tight the limits, the report has a legal move if there is one. `on_progress` may be
  // empty.
  virtual Report think(const Position& position, const Limits& limits,
                       const OnProgress& on_progress) = 0;

  // Forgets earlier searches, so that a game does not depend on the ones before it.
  virtual void new_game() {}

  // Does the slow part of starting up ahead of the first search, or as much as comes before `stop`.
  virtual void prepare(const std::stop_token& /*stop*/) {}
};

}  // namespace amazons
