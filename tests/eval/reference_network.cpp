#include "tests/eval/reference_network.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace amazons::testing {
namespace {

using Numbers = std::vector<std::int64_t>;

template <typename Weight, typename Sum, int Inputs, int Units>
Numbers rectified_sums(const Layer<Weight, Sum, Inputs, Units>& layer, const Numbers& inputs) {
  Numbers units;
  for (int unit = 0; unit < Units; ++unit) {
    std::int64_t sum = layer.biases[unit];
    for (int input = 0; input < Inputs; ++input)
      sum += inputs.at(input) * layer.weight(input, unit);
    units.push_back(std::max<Sum>(static_cast<Sum>(sum), 0));
  }
  return units;
}

Numbers as_inputs(Numbers sums, int shift) {
  const int step = 1 << shift;
  for (std::int64_t& sum : sums) sum = std::min<std::int64_t>((sum + step / 2) % 65536 / step, 127);
  return sums;
}

void append_pooled(const auto& net, const auto& members, GroupShifts shifts, Numbers& inputs) {
  Numbers pooled(kGroupUnits);
  for (const auto& member : members) {
    const Numbers lower =
        as_inputs(rectified_sums(net.lower, {member.begin(), member.end()}), shifts.lower);
    std::ranges::transform(pooled, rectified_sums(net.upper, lower), pooled.begin(), std::plus());
  }
  for (const std::int64_t unit : as_inputs(pooled, shifts.upper)) inputs.push_back(unit);
}

using Rows = std::vector<const PolicyNet::Row*>;

int slow_logit(const Rows& rows, const PolicyNet::Row& output) {
  std::int64_t total = 0;
  for (int unit = 0; unit < kPolicyUnits; ++unit) {
    int sum = 0;
    for (const PolicyNet::Row* row : rows) sum += (*row)[unit];
    total += std::max<std::int16_t>(static_cast<std::int16_t>(sum), 0) * output[unit];
  }
  return static_cast<std::int32_t>(total) >> kPolicyShift;
}

int slow_log_of_sum(const std::vector<int>& logits) {
  const int highest = std::ranges::max(logits);
  long sum = 0;
  for (const int logit : logits) {
    const int below = std::min(highest - logit, 128);
    sum += std::lround(4096 * std::exp2(-(below % 8) / 8.0)) >> below / 8;
  }
  const int top_bit = std::ilogb(sum);
  return highest + 8 * (top_bit - 12) + static_cast<int>(sum >> (top_bit - 3) & 7);
}

int slow_offset(Square a, Square b) {
  const auto [low, high] =
      std::minmax({std::abs(a.file() - b.file()), std::abs(a.rank() - b.rank())});
  return high * (high + 1) / 2 + low;
}

int slow_turn(Move move) {
  const auto eighths = [](Square a, Square b) {
    return std::lround(std::atan2(b.rank() - a.rank(), b.file() - a.file()) / std::atan(1.0));
  };
  const long shot = eighths(move.to, move.arrow);
  const long apart = std::abs(shot - eighths(move.from, move.to));
  const int distance = std::max(std::abs(move.arrow.file() - move.to.file()),
                                std::abs(move.arrow.rank() - move.to.rank()));
  return static_cast<int>((std::abs(shot) % 2 * 5 + std::min(apart, 8 - apart)) * 10 + distance);
}

}  // namespace

Evaluation slow_evaluation(const ValueNet& net, const NetInputs& inputs) {
  Numbers first(inputs.board.begin(), inputs.board.end());
  for (int side = 0; side < 2; ++side)
    append_pooled(net.amazons[side], inputs.amazons[side], net.shifts, first);
  append_pooled(net.quadrants, inputs.quadrants, net.shifts, first);
  const Numbers second = rectified_sums(net.second, rectified_sums(net.first, first));
  const auto output = [&](int index) {
    std::int64_t sum = net.output_biases[index];
    for (int unit = 0; unit < kSecondUnits; ++unit)
      sum += (second[unit] >> kSecondShift) * net.output_weights[index][unit];
    return Score(static_cast<std::int32_t>(sum) >> kOutputShift);
  };
  return {std::clamp(Score(100 * inputs.territory) + output(0), -kMaxScore, kMaxScore),
          std::clamp(output(1), Score(10), kMaxScore)};
}

std::vector<RankedMove> slow_surprises(const PolicyNet& net, const Position& position,
                                       const BoardTraits& traits, const MoveBias& bias) {
  const auto add = [&](Rows& rows, const PolicyNet::SquareRows& table, Square square) {
    for (int trait = 0; trait < kTraits; ++trait)
      rows.push_back(&table.at(traits.row(trait, square)));
  };
  const auto step_rows = [&](const PolicyNet::Head& head, Move step) {
    Rows rows{&head.phase.at(traits.phase), &head.step.at(slow_offset(step.from, step.to))};
    add(rows, head.from, step.from);
    add(rows, head.to, step.to);
    return rows;
  };
  std::vector<Move> steps;
  std::vector<int> step_logits;
  for (const Square from : position.amazons(position.side_to_move())) {
    for (const Square to : position.landings(from)) {
      steps.push_back({from, to, Square()});
      step_logits.push_back(slow_logit(step_rows(net.queen, steps.back()), net.queen.output) +
                            bias.queen[from.index()][to.index()] / 8);
    }
  }
  std::vector<RankedMove> moves;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::size_t first = moves.size();
    Move move = steps[i];
    std::vector<int> logits;
    for (const Square arrow : position.targets(move.from, move.to)) {
      move.arrow = arrow;
      Rows rows = step_rows(net.arrow, move);
      add(rows, net.target, arrow);
      rows.push_back(&net.turn.at(slow_turn(move)));
      rows.push_back(&net.target_from_origin.at(slow_offset(move.from, arrow)));
      logits.push_back(slow_logit(rows, net.arrow.output) +
                       bias.arrow[move.to.index()][arrow.index()] / 8);
      moves.push_back({move, 0});
    }
    const int whole =
        std::min(slow_log_of_sum(step_logits) - step_logits[i], 159) + slow_log_of_sum(logits);
    for (std::size_t a = 0; a < logits.size(); ++a)
      moves[first + a].surprise = std::min(whole - logits[a], 159);
  }
  return moves;
}

}  // namespace amazons::testing
