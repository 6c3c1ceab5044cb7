#include <algorithm>
#include <limits>

#include "search/endgame/proof_search.hpp"

// How the proof search tries the moves of a node.
namespace amazons {
namespace {

// From so many empty squares on, each of these saves more than it costs.
constexpr int kSquaresForThreats = 8;
constexpr int kSquaresForProbes = 9;
constexpr int kSquaresForNetwork = 20;

// A surplus must pass this before it overrules a node's expected type.
constexpr Score kLikelyError{100};

bool has_squares(const Ending& ending, int least) { return ending.board.empty().count() >= least; }

}  // namespace

ProofSearch::Answer ProofSearch::try_moves(const FightSum& sum, const Reach& reach, Node node,
                                           Meter& meter) {
  constexpr int kLeastHome = 6;
  const Ending& ending = sum.ending;
  ProofMoves& moves = moves_by_ply_[node.ply];
  moves.clear_cages();
  if (!node.is_cut && node.visit != Visit::kRoot) find_cages(ending, reach, node, meter);

  const Bitboard own = reach.mover.empty.without(reach.rival.empty);
  const Bitboard home = own.count() >= kLeastHome ? own | reach.mover.amazons : Bitboard();
  Answer answer{Verdict::kFails};
  const auto try_stage = [&](ProofMoves::Stage stage) {
    if (answer.verdict != Verdict::kFails) return;
    moves.list(ending.board, home, stage);
    answer = rank_and_try(sum, node, meter);
    if (node.visit == Visit::kProbe) node.visit = Visit::kPlain;
  };
  const auto try_spare_move = [&] {
    if (answer.verdict != Verdict::kFails || ending.spare <= 0) return;
    moves.list_spare_move();
    answer = try_listed(sum, node, 1, meter);
  };
  const bool passes_first = reach.contested().none();
  if (passes_first) try_spare_move();
  try_stage(ProofMoves::Stage::kAway);
  if (!passes_first) try_spare_move();
  if (home.any()) try_stage(ProofMoves::Stage::kHome);
  return answer;
}

// Looks for threats of the opponent among the killers, and then among all its moves.
void ProofSearch::find_cages(const Ending& ending, const Reach& reach, Node node, Meter& meter) {
  constexpr int kMostThreats = 8;
  ProofMoves& moves = moves_by_ply_[node.ply];
  ProofMoves& threats = moves_by_ply_[node.ply + 1];
  const auto add_cage = [&](Move threat) {
    return moves.add_cage(counter_.refuted_by(threat, ending, node.target, meter));
  };
  for (const Move killer : threats.killers()) add_cage(killer);
  if (moves.has_cages() || !has_squares(ending, kSquaresForThreats)) return;

  const Ending passed{ending.board.after_pass(), -ending.spare};
  threats.clear_cages();
  threats.list(passed.board, reach.rival.squares().without(reach.mover.empty),
               ProofMoves::Stage::kAway);
  // The move that is left out here would burn a square of the cage.
  order_.rank(passed, reply_target(node.target) - 1, threats.all(), meter);
  int tries = 0;
  for (const ProofMove& threat : threats.all()) {
    if (threat.short_of_success > 0) continue;
    if (add_cage(threat.move)) threats.add_killer(threat.move);
    if (++tries == kMostThreats) break;
  }
}

ProofSearch::Answer ProofSearch::rank_and_try(const FightSum& sum, Node node, Meter& meter) {
  constexpr int kWorkOfCheapProof = 200;
  const Ending& ending = sum.ending;
  ProofMoves& moves = moves_by_ply_[node.ply];
  order_.rank(ending, node.target, moves.all(), meter);
  for (const ProofMove& ranked : moves.all()) {
    if (meter.is_spent()) return {};
    if (ranked.short_of_success == 0 &&
        succeeds_by_counting(ranked.move, ending, node.target, meter)) {
      return {Verdict::kSucceeds, ranked.move};
    }
  }
  if (node.visit == Visit::kProbe) {
    const int work = work_to_refute(moves.all());
    if (work > kWorkOfCheapProof) return {Verdict::kUnknown, Move(), work};
  }

  std::size_t sorted = 0;
  if (node.is_cut && moves.size() > 1) {
    if (has_squares(ending, kSquaresForNetwork) && order_.has_network(ending)) {
      sorted = std::min(moves.size(), kEvaluationBatch);
      moves.sort(0, sorted, moves.size());
      order_.ask_network(ending, node.target, moves.all().first(sorted), meter);
      moves.sort(0, sorted, sorted);
    } else {
      sorted = 1;
      moves.sort(0, sorted, moves.size());
    }
    if (has_squares(ending, kSquaresForProbes) && node.visit != Visit::kRoot) {
      const Move winner = probe_best(ending, node, sorted, meter);
      if (winner.exists()) return {Verdict::kSucceeds, winner};
    }
  }
  return try_listed(sum, node, sorted, meter);
}

// Most of a proof's size is in the choice among moves that all succeed. This looks at the replies
// to the best few, and reorders those by the work that they leave. It returns one that succeeds, if
// that was cheap to prove. The first `sorted` moves are in order, before and after.
Move ProofSearch::probe_best(const Ending& ending, Node node, std::size_t& sorted, Meter& meter) {
  constexpr std::size_t kMostProbes = 6;
  constexpr int kWorkPerProbe = 100;
  ProofMoves& moves = moves_by_ply_[node.ply];
  if (moves[0].surplus < -kLikelyError) return {};
  int least_work = std::numeric_limits<int>::max() / 4;
  std::size_t probed = 0;
  while (probed < std::min(moves.size(), kMostProbes) &&
         static_cast<int>(probed) * kWorkPerProbe < least_work && !meter.is_spent()) {
    if (probed == sorted) moves.sort(sorted++, 1, moves.size());
    ProofMove& ranked = moves[probed];
    Answer reply{Verdict::kUnknown, Move(), 4 * least_work};
    if (ranked.surplus >= -kLikelyError) {
      reply = decide(ending.after(ranked.move), node.child(false, Visit::kProbe), meter);
    }
    if (reply.verdict == Verdict::kFails) return ranked.move;
    if (reply.verdict == Verdict::kSucceeds) {
      moves.remove(probed);
      --sorted;
    } else if (reply.work > 0) {
      least_work = std::min(least_work, reply.work);
      ranked.rank -= penalty_for_work(reply.work);
      ++probed;
    }
  }
  moves.sort(0, probed, probed);
  return {};
}

ProofSearch::Answer ProofSearch::try_listed(const FightSum& sum, Node node, std::size_t sorted,
                                            Meter& meter) {
  constexpr std::size_t kHopefulMoves = 3;
  const Ending& ending = sum.ending;
  ProofMoves& moves = moves_by_ply_[node.ply];
  const bool is_root = node.visit == Visit::kRoot;
  const std::size_t listed = moves.size();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (meter.is_spent()) return {};
    if (i == sorted) moves.sort(i, listed, listed);
    const ProofMove tried = moves[i];
    if (moves.is_refuted(tried.move)) continue;
    report(node, tried.move, i, listed);

    const bool is_hopeful = node.is_cut && i < kHopefulMoves;
    const bool looks_good = tried.surplus > (is_hopeful ? -kLikelyError : kLikelyError);
    const bool may_wait = !looks_good && !is_root && i < listed;
    const Node child = node.child(!looks_good, may_wait ? Visit::kUnlessBusy : Visit::kPlain);
    const Answer reply = decide(ending.after(tried.move), child, meter);
    if (reply.verdict == Verdict::kFails) return {Verdict::kSucceeds, tried.move};
    if (reply.verdict == Verdict::kUnknown) {
      moves.put_off(tried);
      continue;
    }
    const bool is_new = reply.move.exists() && moves_by_ply_[child.ply].add_killer(reply.move);
    if (is_root) {
      if (tried.move.exists()) progress_.refuted.push_back(tried.move);
      continue;
    }
    if (is_new) moves.add_cage(counter_.refuted_by(reply.move, ending, node.target, meter));
    if (is_shared(ending)) {
      const Verdict known = look_up(sum.key(node.target), ending.spare);
      if (known != Verdict::kUnknown) return {known};
    }
  }
  return {Verdict::kFails};
}

}  // namespace amazons
