#include "search/candidates.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "engine/movegen.hpp"

namespace amazons {
namespace {

// A step's priority is its score, and below that its place in the list.
constexpr int kMostSteps = 512;  // a queen has at most 35

// The same for equal moves, and quicker to compare than three squares.
std::uint32_t move_bits(RankedMove ranked) {
  const Square all = Square::from_index(255);
  return std::bit_cast<std::uint32_t>(ranked) &
         std::bit_cast<std::uint32_t>(RankedMove{{all, all, all}, 0});
}

}  // namespace

void Candidates::reset(const Position& position, const Evaluator& evaluator,
                       const Corrections& corrections, const Tuning& tuning) {
  position_ = &position;
  evaluator_ = &evaluator;
  corrections_ = &corrections;
  policy_weight_ = tuning.selective != 0 ? tuning.surprise_weight : 0;
  correction_percent_ = tuning.selective != 0 ? tuning.correction : 0;
  batch_size_ = evaluator.has_policy(position) ? kPolicyBatch : kEvaluationBatch;
  width_ = 0;
  has_news_ = false;
  evaluated_.truncate(0);
  waiting_.truncate(0);
  next_ = 0;
  std::uint8_t number = 0;
  for (const Square from : position.amazons(position.side_to_move())) {
    amazon_numbers_[from.index()] = number++;
  }
}

void Candidates::recall(CandidateCache& cache, std::uint64_t key) {
  if (!cache.find(key, cached_)) return;
  width_ = cached_.width;
  const std::span entries = std::span(cached_.entries).first(cached_.size);
  Candidate* evaluated = evaluated_.extend(cached_.evaluated);
  for (const CachedCandidates::Entry& entry : entries.first(cached_.evaluated)) {
    *evaluated++ = candidate_for(entry.ranked, {Score(entry.score), Score(entry.spread)});
  }
  RankedMove* waiting = waiting_.extend(cached_.size - cached_.evaluated);
  for (const CachedCandidates::Entry& entry : entries.subspan(cached_.evaluated))
    *waiting++ = entry.ranked;
}

void Candidates::remember(CandidateCache& cache, std::uint64_t key) {
  if (!std::exchange(has_news_, false)) return;
  const std::size_t room = cached_.entries.size();
  const std::size_t evaluated = std::min(evaluated_.size(), room);
  const Priority threshold = threshold_of_best(evaluated);
  const Candidate* candidate = evaluated_.items().data();
  for (std::size_t kept = 0; kept < evaluated; ++candidate) {
    cached_.entries[kept] = {candidate->ranked,
                             static_cast<std::int16_t>(candidate->uncorrected.hundredths()),
                             static_cast<std::int16_t>(candidate->evaluation.spread.hundredths())};
    kept += static_cast<std::size_t>(candidate->priority >= threshold);
  }
  const std::span<const RankedMove> waiting = waiting_.items().subspan(next_);
  const std::size_t waiting_kept = std::min(waiting.size(), room - evaluated);
  for (std::size_t i = 0; i < waiting_kept; ++i) cached_.entries[evaluated + i].ranked = waiting[i];
  // If moves that were never evaluated do not fit, the next visit has to propose again.
  cached_.width = waiting_kept == waiting.size() ? width_ : std::min<int>(width_, kEvaluationBatch);
  cached_.evaluated = evaluated;
  cached_.size = evaluated + waiting_kept;
  cache.store(key, cached_);
}

std::span<Candidate> Candidates::keep_best(std::size_t count) {
  const Priority threshold = threshold_of_best(count);
  evaluated_.keep_if([&](const Candidate& candidate) { return candidate.priority >= threshold; });
  sort_best_first(evaluated_.items());
  return evaluated_.items();
}

// A priority that only the best `count` of the evaluated moves reach.
Priority Candidates::threshold_of_best(std::size_t count) {
  const std::span<const Candidate> evaluated = evaluated_.items();
  if (evaluated.size() <= count) return kLowestPriority;
  priorities_.truncate(0);
  Priority* const priorities = priorities_.extend(2 * evaluated.size());
  for (std::size_t i = 0; i < evaluated.size(); ++i) priorities[i] = evaluated[i].priority;
  return priority_at_rank(priorities, priorities + evaluated.size(), evaluated.size(), count - 1);
}

void Candidates::propose_all() {
  waiting_.truncate(0);
  next_ = 0;
  for_each_move(*position_, [&](Move move) { *waiting_.extend(1) = {move, 0}; });
  drop_evaluated();
}

void Candidates::propose_among(const RootMoves& root, int width, const MoveBias& bias) {
  const bool has_policy = evaluator_->has_policy(*position_);
  if (has_policy) {
    propose(count_moves(*position_) + batch_size_, bias, {});
  } else {
    propose_all();
  }
  waiting_.keep_if([&](RankedMove ranked) { return root.allows(ranked.move); });
  if (has_policy) waiting_.truncate(std::min<std::size_t>(waiting_.size(), width));
}

std::size_t Candidates::propose(int width, const MoveBias& bias, std::span<const Move> killers) {
  width_ = width;
  waiting_.truncate(0);
  next_ = 0;
  std::size_t nodes = 0;
  bool is_selection = true;
  if (evaluator_->has_policy(*position_)) {
    const std::size_t wanted = std::max(whole_batches_in(width + batch_size_ / 2), batch_size_);
    waiting_.extend(wanted);
    waiting_.truncate(evaluator_->rank_moves(*position_, bias, waiting_.items()));
    is_selection = waiting_.size() == wanted;
  } else {
    nodes = propose_in_two_stages(width);
  }
  for (const Move killer : killers) {
    if (killer.exists() && position_->is_legal(killer)) put_first(killer);
  }
  drop_evaluated();
  // A last batch that is mostly empty would cost as much as a full one.
  constexpr std::size_t kFewMoves = 4;
  if (is_selection && waiting_.size() > batch_size_ && waiting_.size() % batch_size_ <= kFewMoves) {
    waiting_.truncate(whole_batches_in(waiting_.size()));
  }
  return nodes;
}

std::size_t Candidates::propose_in_two_stages(int width) {
  steps_.truncate(0);
  for (const Square from : position_->amazons(position_->side_to_move())) {
    const Bitboard landings = position_->landings(from);
    Move* step = steps_.extend(landings.count());
    for (const Half half : halves(landings)) {
      for (const Square to : half) *step++ = {from, to, Square()};
    }
  }
  const std::size_t count = steps_.size();
  assert(count <= kMostSteps);
  step_scores_.truncate(0);
  priorities_.truncate(0);
  const Score* const scores = step_scores_.extend(count);
  Priority* const priorities = priorities_.extend(count);
  evaluator_->score_moves(*position_, steps_.items(), step_scores_.items());
  for (int i = 0; i < static_cast<int>(count); ++i) {
    priorities[i] = scores[i].hundredths() * kMostSteps + (kMostSteps - 1 - i);
  }

  const std::size_t wanted = std::min<std::size_t>(4 + width / 16, count);
  for (std::size_t i = 0; i < wanted; ++i) propose_arrows_of_best_step();
  // The rest of the last batch comes free.
  const std::size_t room = whole_batches_in(waiting_.size() + batch_size_ - 1);
  for (std::size_t i = wanted; i < count && waiting_.size() < room; ++i)
    propose_arrows_of_best_step();
  waiting_.truncate(std::min(waiting_.size(), room));
  return count;
}

void Candidates::propose_arrows_of_best_step() {
  Priority highest = kLowestPriority;
  for (const Priority priority : priorities_.items()) highest = std::max(highest, priority);
  const std::size_t best = ~highest & (kMostSteps - 1);
  priorities_.items()[best] = kLowestPriority;
  const Move step = steps_.items()[best];
  const Bitboard targets = position_->targets(step.from, step.to);
  const RankedMove unranked{step, 0};
  RankedMove* next = waiting_.extend(targets.count());
  for (const Half half : halves(targets)) {
    for (const Square arrow : half) {
      *next = unranked;
      next++->move.arrow = arrow;
    }
  }
}

void Candidates::drop_evaluated() {
  const std::span<const Candidate> evaluated = evaluated_.items();
  if (evaluated.empty()) return;
  // Most moves are told by the last evaluated one that has their mesh.
  std::array<std::uint16_t, 512> sieve{};
  const auto mesh = [](RankedMove ranked) { return move_bits(ranked) * 0x9e3779b1 >> 23; };
  for (std::size_t i = 0; i < evaluated.size(); ++i) sieve[mesh(evaluated[i].ranked)] = i + 1;
  waiting_.keep_if([&](RankedMove ranked) {
    std::size_t i = sieve[mesh(ranked)];
    while (i > 0 && move_bits(evaluated[i - 1].ranked) != move_bits(ranked)) --i;
    return i == 0;
  });
}

void Candidates::put_first(Move move) {
  // With the move also at the end, the search needs no other bound.
  const RankedMove appended{move, waiting_.items().back().surprise};
  *waiting_.extend(1) = appended;
  RankedMove* const first = waiting_.items().data();
  RankedMove* place = first;
  while (move_bits(*place) != move_bits(appended)) ++place;
  if (place != &waiting_.items().back()) waiting_.truncate(waiting_.size() - 1);
  const RankedMove found = *place;
  std::copy_backward(first, place, place + 1);
  *first = found;
}

std::size_t Candidates::evaluate_batch() {
  assert(has_waiting());
  const std::size_t count = std::min(batch_size_, waiting_.size() - next_);
  const RankedMove* const ranked = &waiting_.items()[next_];
  for (std::size_t i = 0; i < count; ++i) batch_moves_[i] = ranked[i].move;
  evaluator_->evaluate_moves(*position_, std::span(batch_moves_).first(count), batch_evaluations_);
  Candidate* const added = evaluated_.extend(count);
  for (std::size_t i = 0; i < count; ++i)
    added[i] = candidate_for(ranked[i], batch_evaluations_[i]);
  next_ += count;
  has_news_ = true;
  return count;
}

// Fifteen bits hold any score less any penalty. Of equal moves, the one generated first leads.
Candidate Candidates::candidate_for(RankedMove ranked, Evaluation evaluation) const {
  const Score uncorrected = evaluation.score;
  const Score error = corrections_->expected_error(ranked.move);
  evaluation.score =
      std::clamp(uncorrected + percent_of(error, correction_percent_), -kMaxScore, kMaxScore);
  const int penalty =
      static_cast<int>(static_cast<unsigned>(ranked.surprise * policy_weight_) / kSurprisePerBit);
  const int promise = evaluation.score.hundredths() - penalty;
  assert(promise > -(1 << 14) && promise < 1 << 14);
  const Move move = ranked.move;
  const int order =
      amazon_numbers_[move.from.index()] << 14 | move.to.index() << 7 | move.arrow.index();
  return {ranked, evaluation, uncorrected, promise * kPriorityPerHundredth - order};
}

}  // namespace amazons
