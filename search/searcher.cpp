#include "search/searcher.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "search/blend.hpp"
#include "search/hindsight.hpp"

namespace amazons {
namespace {

// The narrowest window: the search only asks whether the score beats alpha.
constexpr Score kHair{1};

// Shallower subtrees are over before another thread could gain by avoiding them.
constexpr int kSharedDepth = 2 * kPly;

// The moves of a shallower node have seldom been searched before.
constexpr int kHindsightDepth = 5 * kPly / 2;

// In hundredths, linear between the powers of two.
int log2_of(unsigned number) {
  const int whole = static_cast<int>(std::bit_width(number)) - 1;
  return 100 * (whole - 1) + static_cast<int>(100 * number >> whole);
}

struct TopTwo {
  const Candidate* best;
  Score runner_up;
};

// By evaluation, and among equals by priority. It takes no branch on them.
TopTwo top_two(std::span<const Candidate> candidates) {
  const auto key = [](const Candidate& each) {
    return each.evaluation.score.hundredths() * (std::int64_t{1} << 32) + each.priority;
  };
  const Candidate* best = candidates.data();
  std::int64_t highest = key(*best);
  int first = best->evaluation.score.hundredths();
  int second = -kInfiniteScore.hundredths();
  for (const Candidate& candidate : candidates.subspan(1)) {
    best = key(candidate) > highest ? &candidate : best;
    highest = std::max(highest, key(candidate));
    second = std::max(second, std::min(first, candidate.evaluation.score.hundredths()));
    first = std::max(first, candidate.evaluation.score.hundredths());
  }
  return {best, Score(second)};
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
  Candidates& candidates = reset_candidates(position, 0);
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
  root_order_.assign(moves.begin(), moves.end());
  apply_hindsight(std::span(root_order_).subspan(1), position, shared_->table, tuning_);
  search_in_order(root, root_order_, Move());
  check_limits();
  return root.best;
}

Score Searcher::search(Node node) {
  assert(node.ply <= kMaxDepth && node.depth > 0 && node.alpha < node.beta);
  const std::uint64_t key = node.key;
  const std::optional<HashEntry> entry = shared_->table.find(key);
  if (entry && settles(*entry, node)) return entry->score;
  const Move hash_move =
      entry && entry->move.exists() && node.position.is_legal(entry->move) ? entry->move : Move();

  const bool announce = shared_->has_helpers && node.depth >= kSharedDepth - kPly;
  if (announce) shared_->table.set_busy(key, true);
  expand(node, hash_move);
  if (announce) shared_->table.set_busy(key, false);
  if (stopped()) return {};

  const bool improved = node.best.move.exists();
  if (improved) learn(node);
  const Bound bound = node.is_cut() ? Bound::kLower : improved ? Bound::kExact : Bound::kUpper;
  shared_->table.store(key, {improved ? node.best.move : hash_move, bound, node.best.score,
                             std::max(node.depth, kPly)});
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

bool Searcher::settles(const HashEntry& entry, const Node& node) {
  if (node.is_pv || entry.depth < node.depth) return false;
  return (entry.bound != Bound::kUpper && entry.score >= node.beta) ||
         (entry.bound != Bound::kLower && entry.score <= node.alpha);
}

// Each stage costs more than the one before, and any of them may end the node.
void Searcher::expand(Node& node, Move hash_move) {
  Candidates& candidates = reset_candidates(node.position, node.ply);
  if (tuning_.selective != 0) candidates.recall(shared_->cache, node.key);
  if (node.depth <= kPly) return score_leaves(node);

  if (hash_move.exists()) {
    const std::span<const Candidate> known = candidates.evaluated();
    const auto found = std::ranges::find(known, hash_move, &Candidate::move);
    search_move(node, hash_move, found == known.end() ? nullptr : &*found, node.depth - kPly);
    if (node.is_cut() || stopped()) return;
  }

  gather_candidates(node);
  const Move tried = evaluate_as_needed(node, hash_move);
  candidates.remember(shared_->cache, node.key);
  if (node.is_cut()) return;
  // Without a policy the moves are the arrows of a few queen moves, and more of them add less.
  const int base =
      trusts_policy(node.position) ? tuning_.base_moves : (2 * tuning_.base_moves + 1) / 3;
  const std::size_t most = base + tuning_.moves_per_ply * node.depth / kPly;
  const std::span<Candidate> moves =
      candidates.keep_best(tuning_.selective != 0 ? most : candidates.evaluated().size());
  if (node.depth >= kHindsightDepth) apply_hindsight(moves, node.position, shared_->table, tuning_);
  search_in_order(node, moves, tried);
}

// The likeliest moves come first, so the first batches mostly show whether the node will reach
// beta. Returns the move that was searched last. The hash table answers for any before it.
Move Searcher::evaluate_as_needed(Node& node, Move hash_move) {
  Candidates& candidates = candidates_[node.ply];
  const bool may_stop = !node.is_pv && trusts_policy(node.position);
  int tries = hash_move.exists() ? 0 : tuning_.eager_tries;
  Move tried = hash_move;
  for (; candidates.has_waiting() && !stopped(); count_nodes(candidates.evaluate_batch())) {
    if (!may_stop) continue;
    const Candidate best = std::ranges::max(candidates.evaluated(), {}, &Candidate::priority);
    const auto [score, spread] = best.evaluation;
    if (tries > 0 && best.move() != tried &&
        score >= node.beta + percent_of(spread, tuning_.eager_margin)) {
      --tries;
      tried = best.move();
      search_candidate(node, best, 0);
      if (node.is_cut()) break;
    }
    const Score hope = score + percent_of(spread, tuning_.give_up * node.depth / kPly);
    if (hope < node.alpha && candidates.evaluated().size() > kPolicyBatch) break;
  }
  return tried;
}

Candidates& Searcher::reset_candidates(const Position& position, int ply) {
  candidates_[ply].reset(position, evaluator_, corrections_[position.side_to_move()], tuning_);
  return candidates_[ply];
}

// Afterwards at least one of them has been evaluated.
void Searcher::gather_candidates(const Node& node) {
  Candidates& candidates = candidates_[node.ply];
  std::size_t nodes = 0;
  if (tuning_.selective == 0) {
    candidates.propose_all();
  } else {
    const int width =
        tuning_.leaf_width + tuning_.width_per_ply * std::max(node.depth - kPly, 0) / kPly;
    if (100 * width > tuning_.widening * candidates.width()) {
      nodes = candidates.propose(width, history_.bias(node.position.side_to_move()),
                                 history_.killers(node.ply).first(tuning_.killers));
    }
  }
  if (candidates.evaluated().empty()) nodes += candidates.evaluate_batch();
  count_nodes(nodes);
}

// A score that only one move reaches is likelier to be an error than one that two moves do.
void Searcher::score_leaves(Node& node) {
  gather_candidates(node);
  Candidates& candidates = candidates_[node.ply];
  const bool likeliest_first = trusts_policy(node.position);
  const int runner_up_share = tuning_.selective != 0 ? tuning_.runner_up : 0;
  for (;; count_nodes(candidates.evaluate_batch())) {
    const auto [best, runner_up] = top_two(candidates.evaluated());
    const auto [score, spread] = best->evaluation;
    const Score lead = std::min(score - runner_up, spread);
    node.record(best->move(), score - percent_of(lead, runner_up_share));
    const Score margin = percent_of(spread, tuning_.leaf_margin);
    const bool hopeless = likeliest_first && node.best.score + margin < node.alpha;
    if (hopeless || node.is_cut() || !candidates.has_waiting() || stopped()) break;
  }
  candidates.remember(shared_->cache, node.key);
}

// A move that another thread is searching waits until last, when its score is in the hash table.
void Searcher::search_in_order(Node& node, std::span<const Candidate> moves, Move skip) {
  std::vector<std::pair<Candidate, int>> deferred;
  const bool may_defer = shared_->has_helpers && node.depth >= kSharedDepth;
  const auto surprise = [](const Candidate& candidate) { return candidate.ranked.surprise; };
  node.least_surprise = surprise(std::ranges::min(moves, {}, surprise));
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
    const Score score = search_child(node, candidate.move(), &candidate, std::max(test_depth, 1),
                                     node.alpha + kHair);
    if (stopped()) return;
    if (score <= node.alpha) {
      ++node.searched;
      return node.record(candidate.move(), score);
    }
  }
  search_move(node, candidate.move(), &candidate, depth);
}

void Searcher::search_move(Node& node, Move move, const Candidate* candidate, int depth) {
  const bool scout = node.is_pv && node.searched > 0;
  Score score;
  if (scout) score = search_child(node, move, candidate, depth, node.alpha + kHair);
  if (!scout || (score > node.alpha && score < node.beta && !stopped())) {
    score = search_child(node, move, candidate, depth, node.beta);
  }
  ++node.searched;
  if (!stopped()) node.record(move, score);
}

// The move's score in the window from the node's alpha to `beta`. There is no candidate for a hash
// move whose evaluation has left the cache.
Score Searcher::search_child(const Node& node, Move move, const Candidate* candidate, int depth,
                             Score beta) {
  const Position child = node.position.after(move);
  const std::uint64_t key = child.hash();
  shared_->table.prefetch(key);
  shared_->cache.prefetch(key);
  if (const std::optional<Score> score = score_without_moving(child)) return -*score;
  const auto search_between = [&](Score low, Score high) {
    const Node next{child, key, node.ply + 1, depth, -high, -low};  // g++ 7 fails on a temporary
    return -search(next);
  };
  if (candidate == nullptr || tuning_.selective == 0) return search_between(node.alpha, beta);

  // The classic terms are noisier than a network, so averaging gains them more.
  const int share = trusts_policy(node.position) ? tuning_.blend : tuning_.blend * 7 / 4;
  const Blend blend(candidate->evaluation.score, share * kPly / std::max(depth, kPly));
  const Score high = blend.least_to_reach(beta);
  const Score low = std::min(blend.least_to_reach(node.alpha + kHair), high) - kHair;
  const Score score = search_between(low, high);

  // A bound teaches something only if it rules out the error that was expected.
  Corrections& corrections = corrections_[node.position.side_to_move()];
  const Score error = score - candidate->uncorrected;
  if (!stopped() && (error > corrections.expected_error(move) ? score > low : score < high))
    corrections.learn(move, error, depth);
  return blend.of(score);
}

// The depth to save on a move that comes late in the order, is unlikely, or looks too weak for
// alpha.
int Searcher::test_reduction(const Node& node, const Candidate& candidate, int rank) const {
  if (tuning_.selective == 0 || (node.is_pv && rank == 0)) return 0;
  const auto [evaluation, spread] = candidate.evaluation;
  const int shortfall = std::max((node.alpha - evaluation - candidate.hindsight).hundredths(), 0);
  int reduction = tuning_.rank_reduction * log2_of(rank + 1) / 100 +
                  tuning_.below_reduction * shortfall / spread.hundredths();
  if (rank > 0 && trusts_policy(node.position)) {
    constexpr int kUsual = 3 * kSurprisePerBit;
    constexpr int kMost = 8 * kSurprisePerBit;
    const int surprise = std::min(candidate.ranked.surprise - node.least_surprise, kMost);
    reduction += tuning_.surprise_reduction * (surprise - kUsual) / kSurprisePerBit;
    reduction = std::max(reduction, 0);
  }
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
