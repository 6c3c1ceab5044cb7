#include "eval/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/support/text.hpp"
#include "eval/kernels.hpp"
#include "eval/net/network_file.hpp"

namespace amazons {
namespace {

const NamedKernel* find_kernel(Simd simd) {
  for (const NamedKernel& named : usable_kernels()) {
    if (simd == Simd::kAuto || simd == named.simd) return &named;
  }
  return nullptr;
}

const NamedKernel& choose_kernel(Simd simd) {
  if (const NamedKernel* named = find_kernel(simd)) return *named;
  std::vector<std::string_view> names;
  for (const NamedKernel& named : usable_kernels()) {
    if (names.empty() || names.back() != simd_name(named.simd))
      names.push_back(simd_name(named.simd));
  }
  throw InputError("the " + std::string(simd_name(simd)) + " kernel cannot run here: use " +
                   join(names, ", "));
}

// Typical of the classic terms in the middle game.
constexpr Score kClassicSpread{150};

}  // namespace

struct Evaluator::ReadyNetwork {
  explicit ReadyNetwork(std::shared_ptr<const Network> loaded) : network(std::move(loaded)) {
    packed.reserve(1 + network->stages.size());
    packed.emplace_back(network->value);
    for (const Stage& stage : network->stages) {
      for (int empty = stage.fewest_empty; empty <= stage.most_empty; ++empty)
        packed_by_empty.at(empty) = static_cast<std::uint8_t>(packed.size());
      packed.emplace_back(stage.value);
    }
  }

  const PackedValueNet& value_after(const Position& position, Move move) const {
    return packed[packed_by_empty[position.empty().count() - (move.arrow.exists() ? 1 : 0)]];
  }

  std::shared_ptr<const Network> network;
  std::vector<PackedValueNet> packed;
  std::array<std::uint8_t, kMaxSide * kMaxSide + 1> packed_by_empty{};
};

bool is_supported(Simd simd) { return find_kernel(simd) != nullptr; }

Evaluator::Evaluator(Simd simd) : Evaluator(choose_kernel(simd)) {}

Evaluator::Evaluator(const NamedKernel& named)
    : kernel_(named.kernel),
      half_batch_kernel_(kernel_for_half_batch(kernel_)),
      simd_(named.simd) {}

Evaluator Evaluator::with_networks(Simd simd) {
  Evaluator evaluator(simd);
  static const auto embedded = [] {
    // One that serves few boards knows them better, and so comes last, to take precedence.
    std::vector<std::shared_ptr<const Network>> networks = embedded_networks();
    std::ranges::stable_sort(networks, std::greater(), [](const auto& network) {
      return network->side - network->shortest_side.value_or(network->side);
    });
    Evaluator all;
    for (const auto& network : networks) all = all.with_network(network);
    return all.networks_;
  }();
  evaluator.networks_ = embedded;
  return evaluator;
}

Evaluator Evaluator::with_network(std::shared_ptr<const Network> network) const {
  Evaluator copy = *this;
  copy.networks_.insert(copy.networks_.begin(), std::make_shared<ReadyNetwork>(std::move(network)));
  return copy;
}

const Evaluator::ReadyNetwork* Evaluator::ready_for(const Position& position) const {
  for (const auto& ready : networks_) {
    if (ready->network->fits(position)) return ready.get();
  }
  return nullptr;
}

const Network* Evaluator::network_for(const Position& position) const {
  const ReadyNetwork* ready = ready_for(position);
  return ready != nullptr ? ready->network.get() : nullptr;
}

Evaluation Evaluator::evaluate(const Position& position) const {
  const Move pass;
  Evaluation evaluation;
  evaluate_moves(position.after_pass(), {&pass, 1}, {&evaluation, 1});
  return {-evaluation.score, evaluation.spread};
}

void Evaluator::score_moves(const Position& position, std::span<const Move> moves,
                            std::span<Score> scores) const {
  assert(scores.size() >= moves.size());
  if (!has_policy(position)) {
    kernel_for(moves.size()).classic_scores(position, moves, scores);
    for (Score& score : scores.first(moves.size())) score = -score;
    return;
  }
  std::array<Evaluation, kEvaluationBatch> batch;
  for (std::size_t first = 0; first < moves.size(); first += batch.size()) {
    const std::size_t count = std::min(batch.size(), moves.size() - first);
    evaluate_moves(position, moves.subspan(first, count), batch);
    for (std::size_t i = 0; i < count; ++i) scores[first + i] = batch[i].score;
  }
}

void Evaluator::evaluate_moves(const Position& position, std::span<const Move> moves,
                               std::span<Evaluation> evaluations) const {
  assert(evaluations.size() >= moves.size());
  if (moves.empty()) return;
  if (const ReadyNetwork* ready = ready_for(position)) {
    kernel_for(moves.size())
        .net_evaluations(ready->value_after(position, moves.front()), position, moves, evaluations);
    for (Evaluation& evaluation : evaluations.first(moves.size()))
      evaluation.score = -evaluation.score;
    return;
  }
  std::array<Score, kEvaluationBatch> batch;
  for (std::size_t first = 0; first < moves.size(); first += batch.size()) {
    const std::size_t count = std::min(batch.size(), moves.size() - first);
    kernel_for(count).classic_scores(position, moves.subspan(first, count), batch);
    for (std::size_t i = 0; i < count; ++i) evaluations[first + i] = {-batch[i], kClassicSpread};
  }
}

void Evaluator::classic_terms(const Position& position, std::span<const Move> moves,
                              std::span<ClassicTerms> terms) const {
  assert(terms.size() >= moves.size());
  kernel_->classic_terms(position, moves, terms);
}

std::size_t Evaluator::rank_moves(const Position& position, const MoveBias& bias,
                                  std::span<RankedMove> best) const {
  assert(has_policy(position));
  return kernel_->rank_moves(network_for(position)->policy, position, bias, best);
}

std::vector<MoveProbability> Evaluator::move_probabilities(const Position& position) const {
  std::vector<MoveProbability> weighted;
  if (has_policy(position)) {
    std::vector<RankedMove> ranked(count_moves(position));
    rank_moves(position, MoveBias(), ranked);
    for (const auto [move, surprise] : ranked)
      weighted.push_back({move, std::exp2(-1.0 * surprise / kSurprisePerBit)});
  } else {
    const std::vector<Move> moves = legal_moves(position);
    std::vector<Score> scores(moves.size());
    score_moves(position, moves, scores);
    for (std::size_t i = 0; i < moves.size(); ++i)
      weighted.push_back({moves[i], std::exp(scores[i].squares() / kClassicSpread.squares())});
    std::ranges::stable_sort(weighted, std::greater(), &MoveProbability::probability);
  }
  double whole = 0;
  for (const MoveProbability& entry : weighted) whole += entry.probability;
  for (MoveProbability& entry : weighted) entry.probability /= whole;
  return weighted;
}

}  // namespace amazons
