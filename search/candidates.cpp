#include "search/candidates.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <utility>

#include "engine/movegen.hpp"

namespace amazons {

void Candidates::reset(const Position& position, const Evaluator& evaluator, int policy_weight) {
  position_ = &position;
  evaluator_ = &evaluator;
  policy_weight_ = policy_weight;
  width_ = 0;
  has_news_ = false;
  evaluated_.clear();
  waiting_.clear();
  next_ = 0;
}

void Candidates::recall(CandidateCache& cache, std::uint64_t key) {
  if (!cache.find(key, cached_)) return;
  width_ = cached_.width;
  for (std::size_t i = 0; i < cached_.size; ++i) {
    const CachedCandidates::Entry& entry = cached_.entries[i];
    if (i < cached_.evaluated) {
      add_evaluated(entry.ranked, {Score(entry.score), Score(entry.spread)});
    } else {
      waiting_.push_back(entry.ranked);
    }
  }
}

void Candidates::remember(CandidateCache& cache, std::uint64_t key) {
  if (!std::exchange(has_news_, false)) return;
  const std::size_t room = cached_.entries.size();
  const std::size_t evaluated = std::min(evaluated_.size(), room);
  const std::size_t size = std::min(evaluated + waiting_.size() - next_, room);
  if (evaluated_.size() > room)
    std::ranges::nth_element(evaluated_, evaluated_.begin() + room, MorePromising());
  for (std::size_t i = 0; i < evaluated; ++i) {
    const Candidate& candidate = evaluated_[i];
    cached_.entries[i] = {{candidate.move, candidate.policy_loss},
                          static_cast<std::int16_t>(candidate.evaluation.score.hundredths()),
                          static_cast<std::int16_t>(candidate.evaluation.spread.hundredths())};
  }
  for (std::size_t i = evaluated; i < size; ++i)
    cached_.entries[i].ranked = waiting_[next_ + i - evaluated];
  // If moves that were never evaluated do not fit, the next visit has to propose again.
  cached_.width = size - evaluated == waiting_.size() - next_
                      ? width_
                      : std::min<int>(width_, kEvaluationBatch);
  cached_.evaluated = evaluated;
  cached_.size = size;
  cache.store(key, cached_);
}

void Candidates::propose_all() {
  waiting_.clear();
  next_ = 0;
  for_each_move(*position_, [&](Move move) { waiting_.push_back({move, 0}); });
  drop_evaluated();
}

void Candidates::propose_among(const RootMoves& root, int width, const MoveBias& bias) {
  const bool has_policy = evaluator_->has_policy(*position_);
  if (has_policy) {
    propose(count_moves(*position_) + kEvaluationBatch, bias, {});
  } else {
    propose_all();
  }
  std::erase_if(waiting_, [&](RankedMove ranked) { return !root.allows(ranked.move); });
  if (has_policy && std::ssize(waiting_) > width) waiting_.resize(width);
}

std::size_t Candidates::propose(int width, const MoveBias& bias, std::span<const Move> killers) {
  width_ = width;
  next_ = 0;
  std::size_t nodes = 0;
  bool is_selection = true;
  if (evaluator_->has_policy(*position_)) {
    const std::size_t wanted =
        std::max<std::size_t>((width + kEvaluationBatch / 2) / kEvaluationBatch, 1) *
        kEvaluationBatch;
    waiting_.resize(wanted);
    waiting_.resize(evaluator_->rank_moves(*position_, bias, waiting_));
    is_selection = waiting_.size() == wanted;
  } else {
    nodes = propose_in_two_stages(width);
  }
  for (const Move killer : killers) {
    if (killer.exists() && position_->is_legal(killer)) put_first(killer);
  }
  drop_evaluated();
  // A last batch that is mostly empty would cost as much as a full one.
  if (is_selection && waiting_.size() > kEvaluationBatch &&
      waiting_.size() % kEvaluationBatch <= kEvaluationBatch / 4)
    waiting_.resize(waiting_.size() / kEvaluationBatch * kEvaluationBatch);
  return nodes;
}

std::size_t Candidates::propose_in_two_stages(int width) {
  steps_.clear();
  for (const Square from : position_->amazons(position_->side_to_move())) {
    for (const Square to : position_->landings(from)) steps_.push_back({from, to, Square()});
  }
  step_scores_.resize(steps_.size());
  evaluator_->score_moves(*position_, steps_, step_scores_);

  waiting_.clear();
  const std::size_t wanted = std::min<std::size_t>(4 + width / 16, steps_.size());
  for (std::size_t i = 0; i < wanted; ++i) propose_arrows_of_best_step();
  // The rest of the last batch comes free.
  const std::size_t whole_batches =
      (waiting_.size() + kEvaluationBatch - 1) / kEvaluationBatch * kEvaluationBatch;
  for (std::size_t i = wanted; i < steps_.size() && waiting_.size() < whole_batches; ++i)
    propose_arrows_of_best_step();
  waiting_.resize(std::min(waiting_.size(), whole_batches));
  return steps_.size();
}

void Candidates::propose_arrows_of_best_step() {
  // Two passes without a branch beat one with.
  int highest = -kInfiniteScore.hundredths();
  for (const Score score : step_scores_) highest = std::max(highest, score.hundredths());
  const auto best = std::ranges::find(step_scores_, Score(highest));
  const Move step = steps_[best - step_scores_.begin()];
  *best = -kInfiniteScore;
  const Bitboard targets = position_->targets(step.from, step.to);
  const std::size_t first = waiting_.size();
  waiting_.resize(first + targets.count());
  RankedMove* next = &waiting_[first];
  for (const Square arrow : targets) *next++ = {{step.from, step.to, arrow}, 0};
}

void Candidates::drop_evaluated() {
  if (evaluated_.empty()) return;
  // Most moves are cleared by a look at this sieve.
  std::bitset<1024> sieve;
  const auto mesh = [](Move move) {
    return (move.to.index() * Square::kSlots + move.arrow.index()) % 1024;
  };
  for (const Candidate& candidate : evaluated_) sieve[mesh(candidate.move)] = true;
  std::erase_if(waiting_, [&](RankedMove ranked) {
    return sieve[mesh(ranked.move)] &&
           std::ranges::find(evaluated_, ranked.move, &Candidate::move) != evaluated_.end();
  });
}

void Candidates::put_first(Move move) {
  auto place = std::ranges::find(waiting_, move, &RankedMove::move);
  if (place == waiting_.end()) place = waiting_.insert(place, {move, waiting_.back().surprise});
  std::rotate(waiting_.begin(), place, place + 1);
}

std::size_t Candidates::evaluate_batch() {
  assert(has_waiting());
  const std::size_t count = std::min(kEvaluationBatch, waiting_.size() - next_);
  std::array<Move, kEvaluationBatch> moves;
  std::array<Evaluation, kEvaluationBatch> evaluations;
  for (std::size_t i = 0; i < count; ++i) moves[i] = waiting_[next_ + i].move;
  evaluator_->evaluate_moves(*position_, std::span(moves).first(count), evaluations);
  for (std::size_t i = 0; i < count; ++i) add_evaluated(waiting_[next_++], evaluations[i]);
  has_news_ = true;
  return count;
}

void Candidates::add_evaluated(RankedMove ranked, Evaluation evaluation) {
  const Score penalty(ranked.surprise * policy_weight_ / kSurprisePerBit);
  evaluated_.push_back({ranked.move, ranked.surprise, evaluation, evaluation.score - penalty});
}

}  // namespace amazons
