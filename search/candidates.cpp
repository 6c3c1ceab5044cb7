#include "search/candidates.hpp"

#include <algorithm>

#include "engine/movegen.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons {

void Candidates::propose_all(const Position& position) {
  proposed_.clear();
  evaluated_.clear();
  for_each_move(position, [&](Move move) { proposed_.push_back({move, 0}); });
}

std::size_t Candidates::propose(const Position& position, const Evaluator& evaluator, int width,
                                const MoveBias& bias, std::span<const Move> killers) {
  evaluated_.clear();
  std::size_t nodes = 0;
  if (evaluator.network_for(position) != nullptr) {
    propose_by_policy(position, evaluator, width, bias);
  } else {
    nodes = propose_in_two_stages(position, evaluator, width);
  }
  for (const Move killer : killers) {
    if (killer.exists() && position.is_legal(killer)) put_first(killer);
  }
  // A last batch that is mostly empty would cost as much as a full one.
  if (proposed_.size() > kBatchSize && proposed_.size() % kBatchSize <= kBatchSize / 4) {
    proposed_.resize(proposed_.size() / kBatchSize * kBatchSize);
  }
  return nodes;
}

void Candidates::propose_by_policy(const Position& position, const Evaluator& evaluator, int width,
                                   const MoveBias& bias) {
  const std::size_t batches = std::max<std::size_t>((width + kBatchSize / 2) / kBatchSize, 1);
  proposed_.resize(batches * kBatchSize);
  const PolicyNet& policy = evaluator.network_for(position)->policy;
  proposed_.resize(evaluator.kernel().rank_moves(policy, position, bias, proposed_));
}

std::size_t Candidates::propose_in_two_stages(const Position& position, const Evaluator& evaluator,
                                              int width) {
  steps_.clear();
  for (const Square from : position.amazons(position.side_to_move())) {
    for (const Square to : position.landings(from)) steps_.push_back({from, to, Square()});
  }
  step_scores_.resize(steps_.size());
  evaluator.score_moves(position, steps_, step_scores_);

  proposed_.clear();
  const std::size_t wanted = std::min<std::size_t>(4 + width / 16, steps_.size());
  for (std::size_t i = 0; i < wanted; ++i) {
    const auto best = std::ranges::max_element(step_scores_);
    const Move step = steps_[best - step_scores_.begin()];
    *best = -kInfiniteScore;
    for (const Square arrow : position.targets(step.from, step.to))
      proposed_.push_back({{step.from, step.to, arrow}, 0});
  }
  return steps_.size();
}

void Candidates::put_first(Move move) {
  auto place = std::ranges::find(proposed_, move, &RankedMove::move);
  if (place == proposed_.end()) place = proposed_.insert(place, {move, proposed_.back().surprise});
  std::rotate(proposed_.begin(), place, place + 1);
}

std::span<Candidate> Candidates::evaluate_batch(const Position& position,
                                                const Evaluator& evaluator, int surprise_weight) {
  const std::size_t first = evaluated_.size();
  const std::size_t count = std::min(kBatchSize, proposed_.size() - first);
  std::array<Move, kBatchSize> moves;
  std::array<Evaluation, kBatchSize> evaluations;
  for (std::size_t i = 0; i < count; ++i) moves[i] = proposed_[first + i].move;
  evaluator.evaluate_moves(position, std::span(moves).first(count), evaluations);
  for (std::size_t i = 0; i < count; ++i) {
    const Score penalty(proposed_[first + i].surprise * surprise_weight / kSurprisePerBit);
    evaluated_.push_back({moves[i], evaluations[i], evaluations[i].score - penalty});
  }
  return std::span(evaluated_).subspan(first);
}

}  // namespace amazons
