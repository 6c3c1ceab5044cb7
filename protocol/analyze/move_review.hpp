#pragma once

#include <cstddef>
#include <functional>

#include "engine/records/notes.hpp"
#include "protocol/session/session.hpp"

namespace amazons {

// Scores are for White.
struct MoveReview {
  Score score;  // after the move that was played
  Move better;  // none if the search found no better one
  Score better_score;
  Score loss;  // what the mover gave away
  Fault fault = Fault::kNone;
  bool proved = false;      // `score` is the final margin under best play
  double win_chance = 0.5;  // White's, after the move
  int depth = 0;
  bool in_opening = false;  // the player was given the move, so it is not judged
};

// Judges moves one after another. The search after a move also serves as the one before the next.
class Reviewer {
 public:
  Reviewer(Session& session, const Limits& limits);
  Reviewer(Player& player, const Evaluator& evaluator, const Limits& limits);

  // For the side to move. It has no moves if the game is over.
  const Line& best_line(const Position& position);

  // The first only scores the move, which must be legal; the second also compares it with the best.
  MoveReview score(const Position& before, Move played);
  MoveReview judge(const Position& before, Move played);

 private:
  Line search(const Position& position, std::optional<int> depth);

  std::function<Report(const Position&, const Limits&)> think_;
  std::function<Margin(const Position&)> count_;
  Evaluator evaluator_;
  Limits limits_;
  std::optional<Position> searched_;
  Line line_;  // of searched_
};

// Takes up to three searches within `limits`.
MoveReview review_move(Session& session, const Position& before, Move played, const Limits& limits);

}  // namespace amazons
