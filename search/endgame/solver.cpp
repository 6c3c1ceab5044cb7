#include "search/endgame/solver.hpp"

#include <cmath>

namespace amazons {
namespace {

constexpr int kWinningLead = 1;
constexpr std::uint64_t kFirstStepsPerFill = 500;
constexpr std::uint64_t kMostStepsPerContestedFill = 2000;

}  // namespace

Outcome Solver::solve_winner(const Position& position, const Budget& budget) {
  Meter meter(budget);
  const MoveBounds lead = solve(position, Goal::kWinner, meter);
  if (!lead.decides(kWinningLead)) return {std::nullopt, Move(), meter.used()};
  const Color mover = position.side_to_move();
  return {lead.lower >= kWinningLead ? mover : opponent(mover), lead.move, meter.used()};
}

Margin Solver::solve_margin(const Position& position, const Budget& budget) {
  Meter meter(budget);
  const MoveBounds lead = solve(position, Goal::kMargin, meter);
  return {Score::from_move_lead(lead.lower), Score::from_move_lead(lead.upper), lead.move,
          meter.used()};
}

MoveBounds Solver::solve(const Position& position, Goal goal, Meter& meter) {
  MoveBounds lead;
  const auto is_done = [&] {
    return meter.is_spent() ||
           (goal == Goal::kWinner ? lead.decides(kWinningLead) : lead.is_exact());
  };
  // Where nothing is contested, the fills are most of the answer and may take all of the budget.
  const bool is_contested = !position.is_separated();
  for (std::uint64_t steps = kFirstStepsPerFill;; steps *= 4) {
    const ProofSearch::Count count = search_.count(position, steps, meter);
    lead = count.lead;
    if (is_done() || count.is_final || (is_contested && steps >= kMostStepsPerContestedFill)) break;
  }
  // The winner matters most. After that, each target that is met improves the move.
  while (!is_done()) {
    const int target = lead.decides(kWinningLead) ? lead.lower + 1 : kWinningLead;
    lead = search_.narrow(position, lead, target, meter);
  }
  return lead;
}

bool is_worth_solving(const Position& position, std::uint64_t steps) {
  const Bitboard contested = Reach(position).contested();
  if (contested.none()) return true;
  const Bitboard fight = flood(contested, position.empty() | position.amazons());
  ByColor<int> landings;
  for (const Color color : kColors) {
    for (const Square from : position.amazons(color) & fight) {
      landings[color] += position.landings(from).count();
    }
  }
  // Fitted to real games: half of the proofs take fewer steps than size^2.5 / 200.
  const auto size = static_cast<double>(contested.count() * landings.white * landings.black);
  return size * size * std::sqrt(size) / 200 <= static_cast<double>(steps);
}

}  // namespace amazons
