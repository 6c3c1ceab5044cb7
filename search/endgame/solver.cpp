#include "search/endgame/solver.hpp"

#include "search/endgame/proof_team.hpp"

namespace amazons {
namespace {

constexpr std::uint64_t kFirstStepsPerFill = 500;
constexpr std::uint64_t kMostStepsPerContestedFill = 2000;

enum class ProofGoal : std::uint8_t { kWinner, kMargin };

// The winner matters most. After that, each target that is met improves the move.
int next_target(const MoveBounds& lead) {
  if (!lead.decides(kWinningLead)) return kWinningLead;
  return lead.lower >= kWinningLead ? lead.lower + 1 : lead.upper - (lead.upper - lead.lower) / 2;
}

MoveBounds prove_lead(ProofTeam& team, const Position& position, ProofGoal goal, Meter& meter,
                      const OnProofProgress& on_progress) {
  MoveBounds lead;
  const auto is_done = [&] {
    return meter.is_spent() ||
           (goal == ProofGoal::kWinner ? lead.decides(kWinningLead) : lead.is_exact());
  };
  // Where nothing is contested, the fills are most of the answer and may take all of the budget.
  const bool is_contested = !position.is_separated();
  for (std::uint64_t steps = kFirstStepsPerFill;; steps *= 4) {
    const Counter::Count count = team.counter().count(position, steps, meter);
    lead = count.lead;
    if (is_done() || count.is_final || (is_contested && steps >= kMostStepsPerContestedFill)) break;
  }
  while (!is_done()) {
    const int target = next_target(lead);
    const ProofSearch::Answer answer = team.prove(position, target, meter, on_progress);
    if (answer.verdict == ProofSearch::Verdict::kSucceeds) lead = {target, lead.upper, answer.move};
    if (answer.verdict == ProofSearch::Verdict::kFails) lead.upper = target - 1;
  }
  return lead;
}

}  // namespace

Solver::Solver(const SolverSettings& settings) : team_(std::make_unique<ProofTeam>(settings)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::clear() { team_->clear(); }

Outcome Solver::solve_winner(const Position& position, const Budget& budget,
                             const OnProofProgress& on_progress) {
  Meter meter(budget);
  const MoveBounds lead = prove_lead(*team_, position, ProofGoal::kWinner, meter, on_progress);
  if (!lead.decides(kWinningLead)) return {std::nullopt, Move(), meter.used()};
  const Color mover = position.side_to_move();
  return {lead.lower >= kWinningLead ? mover : opponent(mover), lead.move, meter.used()};
}

Margin Solver::solve_margin(const Position& position, const Budget& budget) {
  Meter meter(budget);
  const MoveBounds lead = prove_lead(*team_, position, ProofGoal::kMargin, meter, {});
  return {Score::from_move_lead(lead.lower), Score::from_move_lead(lead.upper), lead.move,
          meter.used()};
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
  // Fitted to real games: most proofs take fewer steps than size^3 / 4,000,000.
  const auto size = static_cast<double>(contested.count() * landings.white * landings.black);
  return size * size * size / 4e6 <= static_cast<double>(steps);
}

}  // namespace amazons
