#include "search/endgame/proof_search.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "engine/movegen.hpp"
#include "search/endgame/last_squares.hpp"

namespace amazons {
namespace {

// A ply burns a square or uses a spare move, and no ending has more of either than a board has
// squares.
constexpr std::size_t kMaxProofPlies = 2 * kMaxSide * kMaxSide + 2;

// Tells the other threads, while it lives, that a position is being worked on.
class BusyMark {
 public:
  BusyMark(SharedProof& shared, std::uint64_t hash)
      : slot_(shared.busy[hash % shared.busy.size()]) {
    std::uint64_t found = 0;
    is_mine_ = slot_.compare_exchange_strong(found, hash, std::memory_order_relaxed);
    was_taken_ = found == hash;
  }
  ~BusyMark() {
    if (is_mine_) slot_.store(0, std::memory_order_relaxed);
  }
  BusyMark(const BusyMark&) = delete;
  BusyMark& operator=(const BusyMark&) = delete;

  bool was_taken() const { return was_taken_; }

 private:
  std::atomic<std::uint64_t>& slot_;
  bool is_mine_;
  bool was_taken_;
};

ProofSearch::Verdict verdict_of(bool succeeds) {
  return succeeds ? ProofSearch::Verdict::kSucceeds : ProofSearch::Verdict::kFails;
}

}  // namespace

void ProofSearch::clear() {
  counter_.clear();
  moves_by_ply_.clear();
}

ProofSearch::Answer ProofSearch::prove(const Position& position, int target, Meter& meter,
                                       const OnProofProgress& on_progress) {
  assert(!position.is_over());
  moves_by_ply_.resize(kMaxProofPlies);
  on_progress_ = on_progress ? &on_progress : nullptr;
  progress_ = {};
  Reach reach(position);
  const FightSum sum = counter_.split({position}, reach, meter);
  const Node root{target, 0, order_.surplus(sum.ending, target) > Score(), Visit::kRoot};
  Answer answer = sum.ending.is_over() ? Answer{count(sum.ending, reach, target, meter)}
                                       : search(sum, reach, root, meter);
  if (answer.verdict == Verdict::kSucceeds && !answer.move.exists()) {
    const Bitboard settled = position.empty().without(sum.ending.board.empty());
    answer.move = counter_.spare_move(position, settled, meter);
    if (!answer.move.exists()) return {};
  }
  return answer;
}

ProofSearch::Answer ProofSearch::decide(const Ending& ending, Node node, Meter& meter) {
  meter.spend();
  if (node.target == kWinningLead) {
    if (const std::optional<bool> wins = wins_last_squares(ending, meter)) {
      return {verdict_of(*wins)};
    }
  }
  Reach reach(ending.board);
  Verdict verdict = count(ending, reach, node.target, meter);
  if (verdict != Verdict::kUnknown || meter.is_spent()) return {verdict};

  // A move that refuted this position's siblings often wins by counting here too.
  for (std::size_t i = 0; i < 2 && node.is_cut; ++i) {
    const Move killer = moves_by_ply_[node.ply].killers()[i];
    if (killer.exists() && ending.board.is_legal(killer) &&
        succeeds_by_counting(killer, ending, node.target, meter)) {
      return {Verdict::kSucceeds, killer};
    }
  }

  meter.spend(2);
  const FightSum sum = counter_.split(ending, reach, meter);
  if (sum.ending.board != ending.board) verdict = count(sum.ending, reach, node.target, meter);
  if (verdict != Verdict::kUnknown || meter.is_spent()) return {verdict};
  return search(sum, reach, node, meter);
}

ProofSearch::Verdict ProofSearch::count(const Ending& ending, const Reach& reach, int target,
                                        Meter& meter) {
  if (counter_.mover_fails(ending, reach, target, meter)) return Verdict::kFails;
  if (counter_.mover_succeeds(ending, reach, target, meter)) return Verdict::kSucceeds;
  if (!ending.is_over()) return Verdict::kUnknown;
  const std::optional<bool> succeeds = counter_.final_count(ending, reach, target, meter);
  return succeeds ? verdict_of(*succeeds) : Verdict::kUnknown;
}

bool ProofSearch::succeeds_by_counting(Move move, const Ending& ending, int target, Meter& meter) {
  meter.spend();
  const Ending next = ending.after(move);
  return counter_.mover_fails(next, Reach(next.board), reply_target(target), meter);
}

ProofSearch::Verdict ProofSearch::look_up(const Fingerprint& key, int spare) const {
  const ProofTable::Entry entry = shared_.table.find(key);
  if (spare <= entry.fails_up_to) return Verdict::kFails;
  return spare >= entry.succeeds_from ? Verdict::kSucceeds : Verdict::kUnknown;
}

// Smaller endings are proved sooner than another thread could be told of them.
bool ProofSearch::is_shared(const Ending& ending) const {
  constexpr int kLeastSquares = 9;
  return shared_.has_helpers && ending.board.empty().count() >= kLeastSquares;
}

ProofSearch::Answer ProofSearch::search(const FightSum& sum, const Reach& reach, Node node,
                                        Meter& meter) {
  const Fingerprint key = sum.key(node.target);
  const int spare = sum.ending.spare;
  if (const Verdict known = look_up(key, spare); known != Verdict::kUnknown) {
    if (known == Verdict::kFails || node.visit != Visit::kRoot) return {known};
    const Move move = move_in_table(sum.ending, node.target, meter);
    if (move.exists()) return {known, move};
  }

  std::optional<BusyMark> mark;
  if (is_shared(sum.ending)) {
    mark.emplace(shared_, key.second + static_cast<std::uint64_t>(spare));
    if (mark->was_taken() && node.visit == Visit::kUnlessBusy) return {};
    // Threads had better join in one proof of a cut node than each find their own.
    if (mark->was_taken() && node.visit == Visit::kProbe) node.visit = Visit::kPlain;
  }
  const std::uint64_t start = meter.used();
  Answer answer = refute_fight_by_fight(sum, node, meter);
  if (answer.verdict == Verdict::kUnknown && answer.work == 0) {
    answer = try_moves(sum, reach, node, meter);
  }
  if (answer.verdict != Verdict::kUnknown) {
    shared_.table.store(key, ProofTable::Entry::of(spare, answer.verdict == Verdict::kSucceeds),
                        meter.used() - start);
  }
  return answer;
}

// The table holds no moves, as its keys do not say which way round a fight lies.
Move ProofSearch::move_in_table(const Ending& ending, int target, Meter& meter) {
  for (const Move move : legal_moves(ending.board)) {
    if (meter.is_spent()) break;
    meter.spend(3);
    const Ending next = ending.after(move);
    Reach reach(next.board);
    const FightSum sum = counter_.split(next, reach, meter);
    const Fingerprint key = sum.key(reply_target(target));
    if (look_up(key, sum.ending.spare) == Verdict::kFails) return move;
  }
  return {};
}

void ProofSearch::report(Node node, Move move, std::size_t tried, std::size_t listed) {
  constexpr int kLastReportingPly = 5;
  if (on_progress_ == nullptr || node.ply > kLastReportingPly) return;
  if (node.visit == Visit::kRoot) progress_.move = move;
  if (node.ply <= 1) {
    progress_.reply = node.ply == 1 ? std::min(tried, listed) : 0;
    progress_.replies = node.ply == 1 ? listed : 0;
  }
  (*on_progress_)(progress_);
}

}  // namespace amazons
