#include "tools/train/dequantise.hpp"

#include <numbers>

#include "engine/score.hpp"

namespace amazons::train {
namespace {

// How a layer's integer inputs follow from the model's: integer = model * step + zero.
template <std::size_t Inputs>
struct InputCoding {
  Floats<Inputs> step{};
  Floats<Inputs> zero{};

  template <std::size_t Count>
  void undo(const InputScale<Count>& scale) {
    for (std::size_t i = 0; i < Count; ++i) {
      step[i] = 1 / scale.factor[i];
      zero[i] = scale.mean[i];
    }
  }
};

// The mean over the samples of the rows that `rows_of(pass)` holds for them.
template <std::size_t Columns>
Floats<Columns> mean_row(const ValueModel& model, std::span<const ValueSample> samples,
                         auto rows_of) {
  Floats<Columns> mean{};
  run_value_model(model, samples, [&](const ValueSample&, const ValuePass& pass, std::size_t row) {
    const auto& rows = rows_of(pass);
    const std::size_t each = rows.size() / ValuePass::kRows;
    for (std::size_t i = row * each; i < (row + 1) * each; ++i)
      add_scaled(mean, rows[i], 1 / static_cast<float>(each * samples.size()));
  });
  return mean;
}

// Gives each unit weights of the length at which models learn well, and returns the integer sum
// that a unit of 1 then stands for. A unit that the network leaves unused keeps its random weights.
template <typename Weight, typename Sum, int Inputs, int Units>
Floats<Units> restore_layer(const Layer<Weight, Sum, Inputs, Units>& layer,
                            const InputCoding<std::size_t{Inputs}>& coding,
                            const Floats<std::size_t{Inputs}>& mean_inputs, auto& dense) {
  constexpr double kLength = 1.5;
  constexpr double kWrap = 1LL << 8 * sizeof(Sum);
  Floats<Units> sizes{};
  for (int unit = 0; unit < Units; ++unit) {
    double bias = layer.biases[unit];
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < Inputs; ++i) {
      const double weight = layer.weight(i, unit);
      bias += weight * coding.zero[i];
      mean += weight * coding.step[i] * mean_inputs[i];
      squares += weight * coding.step[i] * weight * coding.step[i];
    }
    if (squares == 0 && bias <= 0) continue;
    // The sums wrap, so the true bias is the one that keeps them in range.
    bias -= kWrap * std::round((bias + mean) / kWrap);
    sizes[unit] = static_cast<float>(squares == 0 ? bias : std::sqrt(squares) / kLength);
    for (int i = 0; i < Inputs; ++i)
      dense.weights[i][unit] = layer.weight(i, unit) * coding.step[i] / sizes[unit];
    dense.biases[unit] = static_cast<float>(bias / sizes[unit]);
  }
  return sizes;
}

void restore_rows(const auto& integers, auto& rows, float factor) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (int unit = 0; unit < kPolicyUnits; ++unit) rows[i][unit] = integers[i][unit] / factor;
  }
}

}  // namespace

ValueModel dequantise_value(const ValueNet& net, std::span<const ValueSample> samples,
                            Random& random) {
  constexpr std::size_t kMeanSamples = 4096;
  ValueModel model = untrained_value_model(samples, random);
  ValueWeights& weights = model.weights;
  samples = up_to(kMeanSamples, samples);
  InputCoding<kFirstInputs> first;
  first.undo(model.board_scale);

  std::size_t input = kBoardInputs;
  const auto restore_group = [&]<int Inputs>(const GroupNet<Inputs>& group, const auto& scale,
                                             auto& layers, auto lower_of) {
    InputCoding<Inputs> lower;
    lower.undo(scale);
    InputCoding<kGroupUnits> upper;
    add_scaled(upper.step, restore_layer(group.lower, lower, {}, layers.lower),
               1 / static_cast<float>(1 << net.shifts.lower));
    const auto means = mean_row<kGroupUnits>(model, samples, lower_of);
    for (const float size : restore_layer(group.upper, upper, means, layers.upper))
      first.step[input++] = size / static_cast<float>(1 << net.shifts.upper) / kPoolingFactor;
  };
  for (int side = 0; side < 2; ++side) {
    restore_group(
        net.amazons[side], model.amazon_scale,
        weights.amazons[side], [side](const ValuePass& pass) -> auto& {
          return pass.amazons[side].lower;
        });
  }
  restore_group(
      net.quadrants, model.quadrant_scale, weights.quadrants,
      [](const ValuePass& pass) -> auto& { return pass.quadrants.lower; });

  const auto first_means = mean_row<kFirstInputs>(
      model, samples, [](const ValuePass& pass) -> auto& { return pass.first_inputs; });
  const InputCoding<kFirstUnits> second{
      restore_layer(net.first, first, first_means, weights.first)};
  const auto second_means = mean_row<kFirstUnits>(
      model, samples, [](const ValuePass& pass) -> auto& { return pass.first; });
  const auto sizes = restore_layer(net.second, second, second_means, weights.second);

  constexpr float kOutputUnit = Score::kPerSquare << kOutputShift;
  for (int output = 0; output < kNetOutputs; ++output) {
    for (int unit = 0; unit < kSecondUnits; ++unit) {
      weights.output[output][unit] = static_cast<float>(net.output_weights[output][unit]) *
                                     sizes[unit] / (1 << kSecondShift) / kOutputUnit;
    }
    weights.output_biases[output] = static_cast<float>(net.output_biases[output]) / kOutputUnit;
  }
  return model;
}

void dequantise_policy(const PolicyNet& net, PolicyModel& model) {
  constexpr float kUsualFactor = 384;  // any would give the same logits
  constexpr float kLogitUnit = (kSurprisePerBit << kPolicyShift) / std::numbers::ln2_v<float>;
  const auto restore_head = [](const PolicyNet::Head& integers, PolicyModel::Head& head) {
    restore_rows(integers.from, head.from, kUsualFactor);
    restore_rows(integers.to, head.to, kUsualFactor);
    restore_rows(integers.phase, head.phase, kUsualFactor);
    restore_rows(integers.step, head.step, kUsualFactor);
    for (int unit = 0; unit < kPolicyUnits; ++unit)
      head.output[unit] = integers.output[unit] * kUsualFactor / kLogitUnit;
  };
  restore_head(net.queen, model.queen);
  restore_head(net.arrow, model.arrow);
  restore_rows(net.target, model.target, kUsualFactor);
  restore_rows(net.turn, model.turn, kUsualFactor);
  restore_rows(net.target_from_origin, model.target_from_origin, kUsualFactor);
}

}  // namespace amazons::train
