#include <algorithm>
#include <span>

#include "search/endgame/proof_search.hpp"

// How the proof search uses that an ending is a sum of fights.
namespace amazons {

// Suppose that the mover loses a fight when the rival has n spare moves. Then it is worth at most n
// to the mover in any sum, since the rival can answer each move in the fight where it was made. So
// the smaller fights are swapped for what they are worth at most. If the mover loses even then, the
// work of the fights has added up instead of multiplying. If not, nothing is proved.
//
// That is about the winner. But a rival that still wins after giving the mover k more spare moves
// has k moves left when the mover is stuck, so it serves for the rival's margin too.
ProofSearch::Answer ProofSearch::refute_fight_by_fight(const FightSum& sum, Node node,
                                                       Meter& meter) {
  constexpr int kLeastSquares = 6;
  constexpr Score kMostSurplus{50};
  if (node.is_cut || sum.size < 2 || node.target > kWinningLead) return {};
  const std::span<const Fight> fights(sum.fights.data(), sum.size);
  const auto squares = [&](const Fight& fight) {
    return (fight.area & sum.ending.board.empty()).count();
  };
  const Fight& largest = *std::ranges::max_element(fights, {}, squares);
  if (squares(largest) < kLeastSquares) return {};

  int spare = sum.ending.spare + kWinningLead - node.target;
  for (const Fight& fight : fights) {
    if (&fight != &largest) spare += most_worth(sum.ending, fight, node.ply, meter);
  }
  const Ending alone = sum.ending.within(largest.area, spare);
  if (order_.surplus(alone, kWinningLead) > kMostSurplus) return {};
  const Visit visit = node.visit == Visit::kProbe ? Visit::kProbe : Visit::kPlain;
  const Answer answer = decide(alone, {kWinningLead, node.ply, false, visit}, meter);
  return answer.verdict == Verdict::kSucceeds ? Answer() : answer;
}

int ProofSearch::most_worth(const Ending& ending, const Fight& fight, int ply, Meter& meter) {
  constexpr std::uint64_t kStepsPerFight = 20'000;
  const Fingerprint key = FightSum::key_of(fight.shape, kWinningLead);
  ProofTable::Entry known = shared_.table.find(key);
  const auto is_exact = [&] { return known.fails_up_to + 1 == known.succeeds_from; };
  if (is_exact()) return -known.fails_up_to;

  // A side that plays only spare moves opens nothing, so the other has at most its reach.
  Ending alone = ending.within(fight.area, 0);
  const Reach reach(alone.board);
  known = {std::max(known.fails_up_to, -reach.mover.empty.count()),
           std::min(known.succeeds_from, reach.rival.empty.count() + 1)};

  const std::uint64_t start = meter.used();
  const Meter::Allowance allowance(meter, kStepsPerFight);
  const int even = -order_.surplus(alone, kWinningLead).hundredths();
  while (!is_exact()) {
    // An easy failure comes first, in case the allowance runs out.
    alone.spare =
        std::clamp(even / Score::kPerSquare - 1, known.fails_up_to + 1, known.succeeds_from - 1);
    const bool is_cut = alone.spare * Score::kPerSquare > even;
    const Verdict verdict = decide(alone, {kWinningLead, ply, is_cut}, meter).verdict;
    if (verdict == Verdict::kUnknown) break;
    (verdict == Verdict::kFails ? known.fails_up_to : known.succeeds_from) = alone.spare;
  }
  shared_.table.store(key, known, meter.used() - start);
  return -known.fails_up_to;
}

}  // namespace amazons
