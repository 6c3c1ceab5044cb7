#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "protocol/analyze/move_review.hpp"

namespace amazons {

struct GameReview {
  Record record;
  Score start_score;  // for White
  std::vector<MoveReview> moves;
  bool start_proved = false;
  std::vector<Move> start_line{};  // the best play from the start
};

// `on_move` is called each time the review has grown by a move.
GameReview review_game(const Record& record, Session& session, const Limits& limits,
                       const std::function<void(const GameReview&)>& on_move);
GameReview review_game(const Record& record, Player& player, const Evaluator& evaluator,
                       const Limits& limits, const std::function<void(const GameReview&)>& on_move);

// "NAME (White) - NAME (Black)".
std::string review_title(const Record& record);

// The event, date and result, as far as they are known.
std::string review_subtitle(const Record& record);

// "White: 2 inaccuracies, 1 mistake, 0 blunders".
std::string fault_summary(const GameReview& review, Color color);

}  // namespace amazons
