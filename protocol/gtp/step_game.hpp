#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "engine/notation/go.hpp"
#include "protocol/session/session.hpp"

namespace amazons {

// The session's game seen a square at a time: amazon, landing square, arrow. The session hears of
// a turn once it is whole.
class StepGame {
 public:
  // Gives the first move to Black.
  explicit StepGame(Session& session) : session_(session) { let_black_start(); }

  // At the start of the turn.
  const Position& position() const { return session_.position(); }
  Color side_to_move() const { return session_.position().side_to_move(); }

  // The squares of the unfinished turn.
  const std::vector<Square>& steps() const { return steps_; }

  // The board with the amazon moved, if she has landed.
  Position shown_position() const;

  // Each of them leads to a legal move. There are none when the game is over.
  Bitboard next_squares() const;

  // The moves that would finish the turn; empty, for no restriction, at its start.
  std::vector<Move> completions() const;

  // Throws InputError, "illegal move: ...".
  void play(Square square);

  // Chooses among `moves`, or all if there are none, how to finish the turn. It thinks on the
  // clock, unless it has chosen one of them already. The game must not be over.
  const Report& plan_turn(std::vector<Move> moves, const std::atomic<bool>* stop,
                          const OnProgress& on_progress);

  // Adds to the time of the next plan. A clock is charged once a turn, and not for each step.
  void count_as_thinking(Duration time) { uncharged_ += time; }

  // The reply to amazons-last-search.
  const std::string& last_search() const { return last_search_; }

  // The engine's next step, or no square if it is stuck. It thinks once for the whole turn.
  Square suggest(const OnProgress& on_progress = {});

  // The same, and plays it.
  Square generate(const OnProgress& on_progress = {});

  // KataGo's way to lose at once. Only undo() goes on from there.
  void give_up() { ++passes_; }

  // Returns false when there is no step to take back.
  bool undo();

  // For when the session has been given another game.
  void forget_turn();
  void let_black_start();

 private:
  bool continues_turn(Move move) const;

  Session& session_;
  std::vector<Square> steps_;
  Report plan_;  // the engine's choice for this turn, once it has made one
  std::string last_search_;
  Duration uncharged_{};
  std::size_t passes_ = 0;
};

// A move's square for step 0, 1 or 2.
Square step_of(Move move, std::size_t step);

}  // namespace amazons
