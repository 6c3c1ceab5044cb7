#include "protocol/solve/answer.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "engine/notation/moves.hpp"

namespace amazons {

Outcome solve_for_best_move(Session& session, const Position& position, Limits limits,
                            const OnProofProgress& on_progress) {
  constexpr std::uint64_t kStepsForBestWin = 5'000'000;
  constexpr std::uint64_t kStepsForBestLoss = 500'000;
  if (!limits.start) limits.start = std::chrono::steady_clock::now();
  Outcome outcome = session.solve_winner(position, limits, on_progress);
  if (!outcome.move.exists()) return outcome;

  const bool wins = outcome.winner == position.side_to_move();
  const std::uint64_t steps = wins ? kStepsForBestWin : kStepsForBestLoss;
  limits.nodes = limits.nodes
                     ? std::min(steps, *limits.nodes - std::min(*limits.nodes, outcome.steps))
                     : steps;
  const Margin margin = session.solve_margin(position, limits);
  if (!wins || margin.lower > Score()) outcome.move = margin.move;
  outcome.steps += margin.steps;
  return outcome;
}

std::string outcome_text(const Outcome& outcome) {
  if (!outcome.winner) return "unknown";
  return to_string(*outcome.winner) + (outcome.move.exists() ? ' ' + to_string(outcome.move) : "");
}

}  // namespace amazons
