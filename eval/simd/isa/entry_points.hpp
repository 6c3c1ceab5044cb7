#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "eval/simd/board/classic.hpp"
#include "eval/simd/kernel.hpp"
#include "eval/simd/policy/ranking.hpp"
#include "eval/simd/value/forward.hpp"
#include "eval/simd/value/inputs.hpp"

// The functions of a Kernel. Each takes its positions a vector at a time.
namespace amazons::AMAZONS_ISA {

inline bool fits_small_frame(const Position& position) {
  return position.size().width <= 8 && position.size().height <= 8;
}

template <typename Item>
std::span<const Item> one_vector_of(std::span<const Item> items, std::size_t first) {
  return items.subspan(first, std::min<std::size_t>(kPairs, items.size() - first));
}

template <typename Result>
void classic_results(const Position& parent, std::span<const Move> moves,
                     std::span<Result> results) {
  for (std::size_t first = 0; first < moves.size(); first += kPairs) {
    const std::span<const Move> part = one_vector_of(moves, first);
    if (fits_small_frame(parent)) {
      ClassicBatch<8>(Batch<8>(parent, part)).write(results.subspan(first, part.size()));
    } else {
      ClassicBatch<10>(Batch<10>(parent, part)).write(results.subspan(first, part.size()));
    }
  }
}

template <int Side>
[[gnu::noinline]] void count_inputs(const Batch<Side>& batch, bool with_outlook,
                                    InputLanes& inputs) {
  InputCounter<Side>(batch).write(inputs, with_outlook);
}

inline void net_evaluations(const PackedValueNet& net, const Position& parent,
                            std::span<const Move> moves, std::span<Evaluation> evaluations) {
  InputLanes lanes;
  for (std::size_t first = 0; first < moves.size(); first += kPairs) {
    const std::span<const Move> part = one_vector_of(moves, first);
    if (fits_small_frame(parent)) {
      count_inputs(Batch<8>(parent, part), net.has_outlook, lanes);
    } else {
      count_inputs(Batch<10>(parent, part), net.has_outlook, lanes);
    }
    run_value_net(net, lanes, evaluations.subspan(first, part.size()));
  }
}

inline void copy_position(const InputLanes& lanes, std::size_t position, NetInputs& inputs) {
#pragma GCC unroll 1
  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t lane = 2 * position + side;
#pragma GCC unroll 1
    for (int i = 0; i < kBoardInputs / 2; ++i)
      inputs.board[kBoardLanes[i][side]] = lanes.board[i][lane];
#pragma GCC unroll 1
    for (int member = 0; member < kGroupSize; ++member) {
      for (int i = 0; i < kAmazonInputs; ++i)
        inputs.amazons[side][member][i] = lanes.amazons[member][i][lane];
      for (int i = 0; i < kQuadrantInputs / 2; ++i)
        inputs.quadrants[member][kQuadrantLanes[i][side]] = lanes.quadrants[member][i][lane];
    }
  }
  inputs.territory = static_cast<std::int8_t>(lanes.territory[2 * position]);
}

inline void net_inputs(std::span<const Position> positions, std::span<NetInputs> inputs) {
  InputLanes lanes;
  for (std::size_t first = 0; first < positions.size(); first += kPairs) {
    const std::span<const Position> part = one_vector_of(positions, first);
    if (fits_small_frame(part.front())) {
      count_inputs(Batch<8>(part), true, lanes);
    } else {
      count_inputs(Batch<10>(part), true, lanes);
    }
    for (std::size_t i = 0; i < part.size(); ++i) copy_position(lanes, i, inputs[first + i]);
  }
}

inline std::size_t rank_moves(const PolicyNet& net, const Position& position, const MoveBias& bias,
                              std::span<RankedMove> best) {
  return MoveRanker(net, position, bias).rank(best);
}

inline constexpr Kernel kKernel{classic_results<ClassicTerms>,
                                classic_results<Score>,
                                net_evaluations,
                                net_inputs,
                                find_traits,
                                rank_moves};

}  // namespace amazons::AMAZONS_ISA
