#include "search/candidates.hpp"

#include <algorithm>
#include <tuple>

#include "engine/movegen.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons {

// Ties are broken by the move, as sorting algorithms differ between standard libraries.
bool is_more_promising(const Candidate& a, const Candidate& b) {
  if (a.promise != b.promise) return a.promise > b.promise;
  return std::tie(a.move.from, a.move.to, a.move.arrow) <
         std::tie(b.move.from, b.move.to, b.move.arrow);
}

void Candidates::reset(const Position& position, const Evaluator& evaluator, int surprise_weight) {
  position_ = &position;
  evaluator_ = &evaluator;
  surprise_weight_ = surprise_weight;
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
    std::ranges::nth_element(evaluated_, evaluated_.begin() + room, is_more_promising);
  for (std::size_t i = 0; i < evaluated; ++i) {
    const Candidate& candidate = evaluated_[i];
    cached_.entries[i] = {{candidate.move, candidate.surprise},
                          static_cast<std::int16_t>(candidate.evaluation.score.hundredths()),
                          static_cast<std::int16_t>(candidate.evaluation.spread.hundredths())};
  }
  for (std::size_t i = evaluated; i < size; ++i)
    cached_.entries[i].ranked = waiting_[next_ + i - evaluated];
  // If moves that were never evaluated do not fit, the next visit has to propose again.
  cached_.width =
      size - evaluated == waiting_.size() - next_ ? width_ : std::min<int>(width_, kBatchSize);
  cached_.evaluated = evaluated;
  cached_.size = size;
  cache.store(key, cached_);
}

void Candidates::propose_all() {
  for_each_move(*position_, [&](Move move) { waiting_.push_back({move, 0}); });
}

std::size_t Candidates::propose(int width, const MoveBias& bias, std::span<const Move> killers) {
  width_ = width;
  next_ = 0;
  std::size_t nodes = 0;
  if (const Network* network = evaluator_->network_for(*position_)) {
    waiting_.resize(std::max<std::size_t>((width + kBatchSize / 2) / kBatchSize, 1) * kBatchSize);
    waiting_.resize(evaluator_->kernel().rank_moves(network->policy, *position_, bias, waiting_));
  } else {
    nodes = propose_in_two_stages(width);
  }
  for (const Move killer : killers) {
    if (killer.exists() && position_->is_legal(killer)) put_first(killer);
  }
  if (!evaluated_.empty()) {
    std::erase_if(waiting_, [&](RankedMove ranked) {
      return std::ranges::find(evaluated_, ranked.move, &Candidate::move) != evaluated_.end();
    });
  }
  // A last batch that is mostly empty would cost as much as a full one.
  if (waiting_.size() > kBatchSize && waiting_.size() % kBatchSize <= kBatchSize / 4) {
    waiting_.resize(waiting_.size() / kBatchSize * kBatchSize);
  }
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
  for (std::size_t i = 0; i < wanted; ++i) {
    const auto best = std::ranges::max_element(step_scores_);
    const Move step = steps_[best - step_scores_.begin()];
    *best = -kInfiniteScore;
    for (const Square arrow : position_->targets(step.from, step.to))
      waiting_.push_back({{step.from, step.to, arrow}, 0});
  }
  return steps_.size();
}

void Candidates::put_first(Move move) {
  auto place = std::ranges::find(waiting_, move, &RankedMove::move);
  if (place == waiting_.end()) place = waiting_.insert(place, {move, waiting_.back().surprise});
  std::rotate(waiting_.begin(), place, place + 1);
}

std::size_t Candidates::evaluate_batch() {
  const std::size_t count = std::min(kBatchSize, waiting_.size() - next_);
  std::array<Move, kBatchSize> moves;
  std::array<Evaluation, kBatchSize> evaluations;
  for (std::size_t i = 0; i < count; ++i) moves[i] = waiting_[next_ + i].move;
  evaluator_->evaluate_moves(*position_, std::span(moves).first(count), evaluations);
  for (std::size_t i = 0; i < count; ++i) add_evaluated(waiting_[next_++], evaluations[i]);
  has_news_ = true;
  return count;
}

void Candidates::add_evaluated(RankedMove ranked, Evaluation evaluation) {
  const Score penalty(ranked.surprise * surprise_weight_ / kSurprisePerBit);
  evaluated_.push_back({ranked.move, ranked.surprise, evaluation, evaluation.score - penalty});
}

}  // namespace amazons
