#include "protocol/analyze/move_review.hpp"

#include <algorithm>
#include <cassert>
#include <memory>

namespace amazons {
namespace {

// For the margin of a finished game.
constexpr std::uint64_t kCountingSteps = 1'000'000;

// A game is decided for a side that has at least this chance.
constexpr double kDecidedChance = 0.95;

Fault fault_for_loss(Score loss) {
  if (loss >= Score(600)) return Fault::kBlunder;
  if (loss >= Score(300)) return Fault::kMistake;
  return loss >= Score(150) ? Fault::kInaccuracy : Fault::kNone;
}

// For the side to move in `position`, whose best line it is.
double chance_of(const Line& line, const Position& position) {
  if (line.is_proved_win()) return 1;
  // A lost first move proves nothing about the others, unless the score is exact.
  if (line.proved || position.is_over()) return 0;
  return win_chance(line.score, position);
}

}  // namespace

Reviewer::Reviewer(Session& session, const Limits& limits)
    : think_([&session](const Position& position, const Limits& caps) {
        return session.think(position, caps);
      }),
      count_([&session](const Position& position) {
        Limits steps;
        steps.nodes = kCountingSteps;
        return session.solve_margin(position, steps);
      }),
      evaluator_(session.evaluator()),
      limits_(limits) {}

Reviewer::Reviewer(Player& player, const Evaluator& evaluator, const Limits& limits)
    : think_([&player](const Position& position, const Limits& caps) {
        return player.think(position, caps, {});
      }),
      count_([](const Position& position) {
        Budget budget;
        budget.steps = kCountingSteps;
        return Solver().solve_margin(position, budget);
      }),
      evaluator_(evaluator),
      limits_(limits) {}

Line Reviewer::search(const Position& position, std::optional<int> depth) {
  if (!position.is_over()) {
    Limits limits = limits_;
    if (depth) limits.depth = depth;
    return think_(position, limits).lines.front();
  }
  const Margin margin = count_(position);
  const Score upper = std::min(margin.upper, Score::from_move_lead(0));
  const Score guess = std::min(std::max(evaluator_.score(position), margin.lower), upper);
  return {{}, guess, 0, margin.is_exact(), margin.lower, upper};
}

const Line& Reviewer::best_line(const Position& position) {
  if (searched_ != position) line_ = search(position, std::nullopt);
  searched_ = position;
  return line_;
}

MoveReview Reviewer::score(const Position& before, Move played) {
  assert(before.is_legal(played));
  const bool white_moved = before.side_to_move() == Color::kWhite;
  const Position after = before.after(played);
  const Line& reply = best_line(after);
  MoveReview review;
  review.score = white_moved ? -reply.score : reply.score;
  review.proved = reply.proved;
  review.win_chance = white_moved ? 1 - chance_of(reply, after) : chance_of(reply, after);
  review.depth = reply.depth;
  return review;
}

MoveReview Reviewer::judge(const Position& before, Move played) {
  const Move rival = best_line(before).moves.front();
  MoveReview review = score(before, played);
  if (rival == played) return review;
  // The rival gets a search of its own to the same depth, since scores from different depths
  // differ even for equal moves.
  const Line& reply = line_;
  const Line rival_reply = search(
      before.after(rival), reply.proved ? std::nullopt : std::optional(std::max(reply.depth, 1)));
  if (rival_reply.score >= reply.score) return review;
  review.better = rival;
  review.better_score =
      before.side_to_move() == Color::kWhite ? -rival_reply.score : rival_reply.score;
  review.loss = reply.score - rival_reply.score;

  // The opponent's chances after each of the two.
  const double given = chance_of(reply, before.after(played));
  const double least = chance_of(rival_reply, before.after(rival));
  const bool stays_decided =
      std::min(given, least) >= kDecidedChance || std::max(given, least) <= 1 - kDecidedChance;
  const bool throws_win = reply.is_proved_win() && rival_reply.is_proved_loss();
  if (!stays_decided) review.fault = throws_win ? Fault::kBlunder : fault_for_loss(review.loss);
  return review;
}

MoveReview review_move(Session& session, const Position& before, Move played,
                       const Limits& limits) {
  return Reviewer(session, limits).judge(before, played);
}

}  // namespace amazons
