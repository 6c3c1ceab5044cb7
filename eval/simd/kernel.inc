// The entry points of kernel.hpp. Each instruction set includes this file in its own namespace.

// Each part builds on those before it.
// clang-format off
#include "eval/simd/planes.inc"
#include "eval/simd/classic.inc"
#include "eval/simd/reach.inc"
#include "eval/simd/features.inc"
#include "eval/simd/value.inc"
#include "eval/simd/grids.inc"
#include "eval/simd/traits.inc"
#include "eval/simd/ranking.inc"
// clang-format on

bool fits_small_frame(const Position& position) {
  return position.size().width <= 8 && position.size().height <= 8;
}

template <typename Item>
std::span<const Item> one_vector_of(std::span<const Item> items, std::size_t first) {
  return items.subspan(first, std::min<std::size_t>(kLanes, items.size() - first));
}

template <int Side>
void fill_classic_terms(const Position& parent, std::span<const Move> moves, ClassicTerms* terms) {
  const ClassicBatch<Side> batch{Batch<Side>(parent, moves)};
  for (std::size_t lane = 0; lane < moves.size(); ++lane) terms[lane] = batch.lane(lane);
}

void classic_terms(const Position& parent, std::span<const Move> moves,
                   std::span<ClassicTerms> terms) {
  const auto fill = fits_small_frame(parent) ? fill_classic_terms<8> : fill_classic_terms<10>;
  for (std::size_t first = 0; first < moves.size(); first += kLanes) {
    fill(parent, one_vector_of(moves, first), &terms[first]);
  }
}

// `source` is what makes a Batch of positions on the same board as `board`.
void count_inputs(const Position& board, InputLanes& inputs, const auto&... source) {
  if (fits_small_frame(board)) {
    InputCounter<8>(Batch<8>(source...), board.size().width).write(inputs);
  } else {
    InputCounter<10>(Batch<10>(source...), board.size().width).write(inputs);
  }
}

template <std::size_t Size>
void copy_lane(const Lanes (&lanes)[Size], std::size_t lane,
               std::array<std::uint8_t, Size>& inputs) {
  for (std::size_t i = 0; i < Size; ++i) inputs[i] = lanes[i][lane];
}

void copy_lane(const InputLanes& lanes, std::size_t lane, NetInputs& inputs) {
  copy_lane(lanes.board, lane, inputs.board);
  for (int i = 0; i < kGroupSize; ++i) {
    for (int side = 0; side < 2; ++side)
      copy_lane(lanes.amazons[side][i], lane, inputs.amazons[side][i]);
    copy_lane(lanes.quadrants[i], lane, inputs.quadrants[i]);
  }
  inputs.territory = static_cast<std::int8_t>(lanes.territory[lane]);
}

void net_inputs(std::span<const Position> positions, std::span<NetInputs> inputs) {
  InputLanes lanes;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (i % kLanes == 0) count_inputs(positions[i], lanes, one_vector_of(positions, i));
    copy_lane(lanes, i % kLanes, inputs[i]);
  }
}

void net_evaluations(const ValueNet& net, const Position& parent, std::span<const Move> moves,
                     std::span<Evaluation> evaluations) {
  InputLanes lanes;
  for (std::size_t first = 0; first < moves.size(); first += kLanes) {
    const std::span<const Move> part = one_vector_of(moves, first);
    count_inputs(parent, lanes, parent, part);
    run_value_net(net, lanes, evaluations.subspan(first, part.size()));
  }
}

std::size_t rank_moves(const PolicyNet& net, const Position& position, const MoveBias& bias,
                       std::span<RankedMove> best) {
  return MoveRanker(net, position, bias).rank(best);
}

constexpr Kernel kKernel{classic_terms, net_evaluations, net_inputs, find_traits, rank_moves};
