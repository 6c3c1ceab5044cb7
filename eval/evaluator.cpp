#include "eval/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/support/error.hpp"
#include "eval/net/network_file.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons {
namespace {

const Kernel* avx2_kernel_if_usable() {
#ifdef AMAZONS_HAS_AVX2_KERNEL
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return &kAvx2Kernel;
  }
#endif
  return nullptr;
}

const Kernel* choose_kernel(Simd simd) {
  if (!is_supported(simd))
    throw InputError("this processor has no " + std::string(simd_name(simd)));
  const Kernel* avx2 = avx2_kernel_if_usable();
  return simd == Simd::kPortable || avx2 == nullptr ? &kPortableKernel : avx2;
}

// Typical of the classic terms in the middle game.
constexpr Score kClassicSpread{150};

}  // namespace

bool is_supported(Simd simd) {
  return simd <= Simd::kPortable || (simd == Simd::kAvx2 && avx2_kernel_if_usable() != nullptr);
}

Evaluator::Evaluator(Simd simd) : kernel_(choose_kernel(simd)) {}

Simd Evaluator::simd() const { return kernel_ == &kPortableKernel ? Simd::kPortable : Simd::kAvx2; }

Evaluator Evaluator::with_networks(Simd simd) {
  Evaluator evaluator(simd);
  for (const auto& network : embedded_networks()) evaluator = evaluator.with_network(network);
  return evaluator;
}

Evaluator Evaluator::with_network(std::shared_ptr<const Network> network) const {
  Evaluator copy = *this;
  const int side = network->side;
  copy.networks_[side] = std::move(network);
  return copy;
}

const Network* Evaluator::network_for(const Position& position) const {
  const Network* network = networks_[position.size().width].get();
  return network != nullptr && network->fits(position) ? network : nullptr;
}

Score Evaluator::score(const Position& position) const {
  const Move pass;
  Score score;
  score_moves(position.after_pass(), {&pass, 1}, {&score, 1});
  return -score;
}

void Evaluator::score_moves(const Position& position, std::span<const Move> moves,
                            std::span<Score> scores) const {
  std::array<Evaluation, kBatchSize> batch;
  for (std::size_t first = 0; first < moves.size(); first += kBatchSize) {
    const std::size_t count = std::min(kBatchSize, moves.size() - first);
    evaluate_moves(position, moves.subspan(first, count), batch);
    for (std::size_t i = 0; i < count; ++i) scores[first + i] = batch[i].score;
  }
}

void Evaluator::evaluate_moves(const Position& position, std::span<const Move> moves,
                               std::span<Evaluation> evaluations) const {
  if (const Network* network = network_for(position)) {
    kernel_->net_evaluations(network->value, position, moves, evaluations);
    for (Evaluation& evaluation : evaluations.first(moves.size()))
      evaluation.score = -evaluation.score;
    return;
  }
  std::array<ClassicTerms, kBatchSize> terms;
  for (std::size_t first = 0; first < moves.size(); first += kBatchSize) {
    const std::size_t count = std::min(kBatchSize, moves.size() - first);
    kernel_->classic_terms(position, moves.subspan(first, count), terms);
    for (std::size_t i = 0; i < count; ++i)
      evaluations[first + i] = {-classic_score(terms[i]), kClassicSpread};
  }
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

double win_chance(Score score, const Position& position) {
  // A lead is the safer, the fewer squares are still to be fought over.
  const int contested =
      (position.reachable(Color::kWhite) & position.reachable(Color::kBlack)).count();
  const double squares_per_logit = 0.2 + 0.03 * contested;
  return 1 / (1 + std::exp(-score.squares() / squares_per_logit));
}

double win_chance(Score score) {
  constexpr double kSquaresPerLogit = 2.0;
  return 1 / (1 + std::exp(-score.squares() / kSquaresPerLogit));
}

}  // namespace amazons
