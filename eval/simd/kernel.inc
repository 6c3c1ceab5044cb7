// The entry points of kernel.hpp. Each instruction set includes this file in its own namespace.

#include "eval/simd/planes.inc"
// The rest builds on the planes.
#include "eval/simd/classic.inc"
#include "eval/simd/features.inc"
#include "eval/simd/ranking.inc"
#include "eval/simd/value.inc"

bool fits_small_frame(const Position& position) {
  return position.size().width <= 8 && position.size().height <= 8;
}

std::span<const Move> one_vector_of(std::span<const Move> moves, std::size_t first) {
  return moves.subspan(first, std::min<std::size_t>(kLanes, moves.size() - first));
}

template <int Side>
void fill_classic_terms(const Position& parent, std::span<const Move> moves, ClassicTerms* terms) {
  const ClassicBatch<Side> batch{Siblings<Side>(parent, moves)};
  for (std::size_t lane = 0; lane < moves.size(); ++lane) terms[lane] = batch.lane(lane);
}

void classic_terms(const Position& parent, std::span<const Move> moves,
                   std::span<ClassicTerms> terms) {
  const auto fill = fits_small_frame(parent) ? fill_classic_terms<8> : fill_classic_terms<10>;
  for (std::size_t first = 0; first < moves.size(); first += kLanes) {
    fill(parent, one_vector_of(moves, first), &terms[first]);
  }
}

void count_inputs(const Position& parent, std::span<const Move> moves, InputLanes& inputs) {
  if (fits_small_frame(parent)) {
    InputCounter<8>(Siblings<8>(parent, moves), parent.size().width).write(inputs);
  } else {
    InputCounter<10>(Siblings<10>(parent, moves), parent.size().width).write(inputs);
  }
}

void copy_lane(const InputLanes& lanes, std::size_t lane, NetInputs& inputs) {
  for (int i = 0; i < kBoardInputs; ++i) inputs.board[i] = lanes.board[i][lane];
  for (int side = 0; side < 2; ++side) {
    for (int amazon = 0; amazon < kNetAmazons; ++amazon) {
      for (int i = 0; i < kAmazonInputs; ++i)
        inputs.amazons[side][amazon][i] = lanes.amazons[side][amazon][i][lane];
    }
  }
  inputs.territory = static_cast<std::int8_t>(lanes.territory[lane]);
}

void net_inputs(const Position& parent, std::span<const Move> moves, std::span<NetInputs> inputs) {
  InputLanes lanes;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i % kLanes == 0) count_inputs(parent, one_vector_of(moves, i), lanes);
    copy_lane(lanes, i % kLanes, inputs[i]);
  }
}

void net_evaluations(const ValueNet& net, const Position& parent, std::span<const Move> moves,
                     std::span<Evaluation> evaluations) {
  InputLanes lanes;
  for (std::size_t first = 0; first < moves.size(); first += kLanes) {
    const std::span<const Move> part = one_vector_of(moves, first);
    count_inputs(parent, part, lanes);
    run_value_net(net, lanes, evaluations.subspan(first, part.size()));
  }
}

std::size_t rank_moves(const PolicyNet& net, const Position& position, const MoveBias& bias,
                       std::span<RankedMove> best) {
  return MoveRanker(net, position, bias).rank(best);
}

constexpr Kernel kKernel{classic_terms, net_inputs, net_evaluations, rank_moves};
