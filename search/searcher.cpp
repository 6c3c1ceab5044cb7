#include "search/searcher.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace amazons {
namespace {

// The narrowest window: the search only asks whether the score beats alpha.
constexpr Score kHair{1};

// Shallower subtrees are over before another thread could gain by avoiding them.
constexpr int kSharedDepth = 2 * kPly;

// In hundredths, linear between the powers of two.
int log2_of(unsigned number) {
  const int whole = static_cast<int>(std::bit_width(number)) - 1;
  return 100 * (whole - 1) + static_cast<int>(100 * number >> whole);
}

// The one with the highest key, of which there is only one. It takes no branch on the keys.
template <typename Key>
const Candidate& best_by(std::span<const Candidate> candidates, Key key) {
  const Candidate* best = candidates.data();
  auto highest = key(*best);
  for (const Candidate& candidate : candidates.subspan(1)) {
    best = key(candidate) > highest ? &candidate : best;
    highest = std::max(highest, key(candidate));
  }
  return *best;
}

}  // namespace

void Searcher::Node::record(Move move, Score score) {
  best.score = std::max(best.score, score);
  if (score <= alpha) return;
  alpha = score;
  best.move = move;
}

std::vector<Candidate> Searcher::root_moves(const RootMoves& root, int width) {
  const Position& position = root.position();
  assert(!position.is_over() && width > 0);
  const bool has_policy = trusts_policy(position);
  Candidates& candidates = candidates_[0];
  candidates.reset(position, evaluator_, has_policy ? tuning_.surprise_weight : 0);
  const MoveBias& bias = history_.bias(position.side_to_move());
  if (root.is_restricted()) {
    candidates.propose_among(root, has_policy ? width : static_cast<int>(root.size()), bias);
    count_nodes(candidates.evaluate_batch());
  } else {
    // The likeliest moves go first, in case there is no time for the rest.
    const std::size_t nodes = candidates.propose(has_policy ? width : 1, bias, {});
    count_nodes(nodes + candidates.evaluate_batch());
    if (!has_policy) candidates.propose_all();
  }
  while (candidates.has_waiting() && !stopped()) count_nodes(candidates.evaluate_batch());
  check_limits();
  const std::span<const Candidate> moves = candidates.keep_best(root.size());
  return {moves.begin(), moves.end()};
}

Searcher::Result Searcher::search_root(const Position& position, std::span<const Candidate> moves,
                                       int depth, Score alpha, Score beta) {
  assert(!moves.empty() && alpha < beta);
  Node root{position, position.hash(), 0, depth, alpha, beta};
  search_in_order(root, moves, Move());
  check_limits();
  return root.best;
}

Score Searcher::search(const Position& position, int ply, int depth, Score alpha, Score beta) {
  assert(ply <= kMaxDepth && depth > 0 && alpha < beta);
  const std::uint64_t key = position.hash();
  shared_->table.prefetch(key);
  shared_->cache.prefetch(key);
  if (const std::optional<Score> score = score_without_moving(position)) return *score;

  Node node{position, key, ply, depth, alpha, beta};
  const std::optional<HashEntry> entry = shared_->table.find(key);
  if (entry && settles(*entry, node)) return entry->score;
  const Move hash_move =
      entry && entry->move.exists() && position.is_legal(entry->move) ? entry->move : Move();

  const bool announce = shared_->has_helpers && depth >= kSharedDepth - kPly;
  if (announce) shared_->table.set_busy(key, true);
  expand(node, hash_move);
  if (announce) shared_->table.set_busy(key, false);
  if (stopped()) return {};

  const bool improved = node.best.move.exists();
  if (improved) learn(node);
  const Bound bound = node.is_cut() ? Bound::kLower : improved ? Bound::kExact : Bound::kUpper;
  shared_->table.store(
      key, {improved ? node.best.move : hash_move, bound, node.best.score, std::max(depth, kPly)});
  return node.best.score;
}

std::optional<Score> Searcher::score_without_moving(const Position& position) {
  if (tuning_.selective != 0 && position.is_separated()) {
    // A fill can take as long as many evaluations.
    nodes_between_checks_ /= 2;
    count_nodes(1);
    return Score::from_move_lead(filler_.estimate_lead(position));
  }
  if (!position.is_over()) return std::nullopt;
  count_nodes(1);
  return evaluator_.score(position);
}

// A bound from a shallower search will do if it clears the window by enough.
bool Searcher::settles(const HashEntry& entry, const Node& node) const {
  const int missing = std::max(node.depth - entry.depth, 0);
  if (node.is_pv || (missing > 0 && tuning_.selective == 0)) return false;
  const Score margin(missing * tuning_.hash_margin / kPly);
  return (entry.bound != Bound::kUpper && entry.score - margin >= node.beta) ||
         (entry.bound != Bound::kLower && entry.score + margin <= node.alpha);
}

// Each stage costs more than the one before, and any of them may end the node.
void Searcher::expand(Node& node, Move hash_move) {
  if (node.depth <= kPly) return score_leaves(node);

  Move tried = hash_move;
  if (hash_move.exists()) search_move(node, hash_move, node.depth - kPly);
  if (node.is_cut() || stopped()) return;

  Candidates& candidates = gather_candidates(node);
  const Candidate favourite =
      best_by(candidates.evaluated(), [](const Candidate& each) { return each.priority; });
  if (!tried.exists() && favourite.evaluation.score >= node.beta) {
    candidates.remember(shared_->cache, node.key);
    search_candidate(node, favourite, 0);
    if (node.is_cut()) return;
    tried = favourite.move();
  }

  while (candidates.has_waiting() && !stopped()) count_nodes(candidates.evaluate_batch());
  candidates.remember(shared_->cache, node.key);
  const std::size_t most = tuning_.base_moves + tuning_.moves_per_ply * node.depth / kPly;
  const std::size_t count = tuning_.selective != 0 ? most : candidates.evaluated().size();
  search_in_order(node, candidates.keep_best(count), tried);
}

// At least one of them has been evaluated.
Candidates& Searcher::gather_candidates(const Node& node) {
  Candidates& candidates = candidates_[node.ply];
  candidates.reset(node.position, evaluator_, tuning_.surprise_weight);
  std::size_t nodes = 0;
  if (tuning_.selective == 0) {
    candidates.propose_all();
  } else {
    candidates.recall(shared_->cache, node.key);
    const int width =
        tuning_.leaf_width + tuning_.width_per_ply * std::max(node.depth - kPly, 0) / kPly;
    if (100 * width > tuning_.widening * candidates.width()) {
      nodes = candidates.propose(width, history_.bias(node.position.side_to_move()),
                                 history_.killers(node.ply).first(tuning_.killers));
    }
  }
  if (candidates.evaluated().empty()) nodes += candidates.evaluate_batch();
  count_nodes(nodes);
  return candidates;
}

void Searcher::score_leaves(Node& node) {
  Candidates& candidates = gather_candidates(node);
  const bool likeliest_first = trusts_policy(node.position);
  for (std::size_t seen = 0;; count_nodes(candidates.evaluate_batch())) {
    const Candidate& best =
        best_by(candidates.evaluated().subspan(seen), [](const Candidate& each) {
          return each.evaluation.score.hundredths() * (std::int64_t{1} << 32) + each.priority;
        });
    seen = candidates.evaluated().size();
    node.record(best.move(), best.evaluation.score);
    const Score margin(best.evaluation.spread.hundredths() * tuning_.leaf_margin / 100);
    const bool hopeless = likeliest_first && node.best.score + margin < node.alpha;
    if (hopeless || node.is_cut() || !candidates.has_waiting() || stopped()) break;
  }
  candidates.remember(shared_->cache, node.key);
}

// A move that another thread is searching waits until last, when its score is in the hash table.
void Searcher::search_in_order(Node& node, std::span<const Candidate> moves, Move skip) {
  std::vector<std::pair<Candidate, int>> deferred;
  const bool may_defer = shared_->has_helpers && node.depth >= kSharedDepth;
  int rank = node.searched;
  for (const Candidate& candidate : moves) {
    if (node.is_cut() || stopped()) return;
    if (candidate.move() == skip) continue;
    if (may_defer && rank > 0 &&
        shared_->table.is_busy(node.position.after(candidate.move()).hash())) {
      deferred.emplace_back(candidate, rank);
    } else {
      search_candidate(node, candidate, rank);
    }
    ++rank;
  }
  for (const auto& [candidate, its_rank] : deferred) {
    if (node.is_cut() || stopped()) return;
    search_candidate(node, candidate, its_rank);
  }
}

// A reduced move has to pass a shallow test before it gets the full depth.
void Searcher::search_candidate(Node& node, const Candidate& candidate, int rank) {
  const Score evaluation = candidate.evaluation.score;
  const int depth = node.depth - kPly - fail_high_reduction(node, candidate);
  const int test_depth = depth - test_reduction(node, candidate, rank);
  if (depth <= 0 || (test_depth <= 0 && evaluation <= node.alpha))
    return node.record(candidate.move(), evaluation);
  if (test_depth < depth && depth > kPly) {
    const Score score = -search(node.position.after(candidate.move()), node.ply + 1,
                                std::max(test_depth, 1), -node.alpha - kHair, -node.alpha);
    if (stopped()) return;
    if (score <= node.alpha) {
      ++node.searched;
      return node.record(candidate.move(), score);
    }
  }
  search_move(node, candidate.move(), depth);
}

void Searcher::search_move(Node& node, Move move, int depth) {
  const Position child = node.position.after(move);
  const bool scout = node.is_pv && node.searched > 0;
  Score score;
  if (scout) score = -search(child, node.ply + 1, depth, -node.alpha - kHair, -node.alpha);
  if (!scout || (score > node.alpha && score < node.beta && !stopped())) {
    score = -search(child, node.ply + 1, depth, -node.beta, -node.alpha);
  }
  ++node.searched;
  if (!stopped()) node.record(move, score);
}

// The depth to save on a move that comes late in the order, or looks too weak to reach alpha.
int Searcher::test_reduction(const Node& node, const Candidate& candidate, int rank) const {
  if (tuning_.selective == 0 || (node.is_pv && rank == 0)) return 0;
  const int shortfall = std::max((node.alpha - candidate.evaluation.score).hundredths(), 0);
  const int reduction =
      tuning_.rank_reduction * log2_of(rank + 1) / 100 +
      tuning_.below_reduction * shortfall / candidate.evaluation.spread.hundredths();
  return node.ply == 0 ? reduction * tuning_.root_reduction / 100 : reduction;
}

// The depth to save on a move that looks more than strong enough to reach beta.
int Searcher::fail_high_reduction(const Node& node, const Candidate& candidate) const {
  if (tuning_.selective == 0 || node.is_pv) return 0;
  const int surplus = std::max((candidate.evaluation.score - node.beta).hundredths(), 0);
  return tuning_.above_reduction * surplus / candidate.evaluation.spread.hundredths();
}

bool Searcher::trusts_policy(const Position& position) const {
  return tuning_.selective != 0 && evaluator_.has_policy(position);
}

void Searcher::learn(const Node& node) {
  const Color color = node.position.side_to_move();
  const Move latest = history_.killers(node.ply).front();
  if (latest.exists() && latest != node.best.move) history_.fade(color, latest);
  history_.reward(color, node.ply, node.best.move, tuning_.history_bonus);
}

// The shared count and the clock are too slow to touch after each batch.
void Searcher::check_limits() {
  constexpr std::uint64_t kMostNodesBetweenChecks = 128;
  const std::uint64_t nodes = std::exchange(unreported_nodes_, 0);
  const std::uint64_t total = shared_->nodes.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  if (shared_->watch.must_stop(total)) shared_->stopped.store(true, std::memory_order_relaxed);
  const std::uint64_t most =
      shared_->watch.limits().nodes.value_or(total + kMostNodesBetweenChecks);
  nodes_between_checks_ = std::min(kMostNodesBetweenChecks, most - std::min(most, total));
}

}  // namespace amazons
