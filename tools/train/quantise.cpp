#include "tools/train/quantise.hpp"

#include <limits>
#include <numbers>

#include "engine/score.hpp"

namespace amazons::train {
namespace {

template <typename Integer>
Integer rounded(double value) {
  using Range = std::numeric_limits<Integer>;
  return static_cast<Integer>(std::clamp<double>(std::round(value), -Range::max(), Range::max()));
}

// How an input of the integer network relates to the model's: model = (integer - zero) * step.
struct Encoding {
  double zero = 0;
  double step = 1;
  double typical = 0;  // as an integer
};

template <int Inputs>
std::vector<Encoding> encodings_of(const InputScale<Inputs>& scale) {
  std::vector<Encoding> encodings;
  encodings.reserve(Inputs);
  for (int i = 0; i < Inputs; ++i)
    encodings.push_back({scale.mean[i], scale.factor[i], scale.mean[i]});
  return encodings;
}

struct UnitRange {
  double largest = 1e-3;
  double mean = 0;

  void add(double value, std::size_t samples) {
    largest = std::max(largest, value);
    mean += value / static_cast<double>(samples);
  }
};

struct UnitRanges {
  UnitRanges(const ValueModel& model, std::span<const ValueSample> samples) {
    for (const ValueSample& sample : samples) {
      const ValuePass pass(model, sample.inputs);
      for (int i = 0; i < 2 * kAmazonUnits; ++i)
        pooled[i].add(pass.first_inputs[kBoardInputs + i] / kPoolingFactor, samples.size());
      for (int i = 0; i < kFirstUnits; ++i) first[i].add(pass.first[i], samples.size());
      for (int i = 0; i < kSecondUnits; ++i) second[i].add(pass.second[i], samples.size());
    }
  }

  std::array<UnitRange, 2 * kAmazonUnits> pooled;
  std::array<UnitRange, kFirstUnits> first;
  std::array<UnitRange, kSecondUnits> second;
};

// A rectified unit can be magnified at will if the next layer makes up for it. Magnifies this one
// as far as its weights' type and `most` allow, and returns the factor.
template <typename Weight, typename Sum, int Inputs, int Units>
double quantise_unit(const Dense<Inputs, Units>& dense, int unit, std::span<const Encoding> inputs,
                     double most, Layer<Weight, Sum, Inputs, Units>& layer) {
  double factor = most;
  for (int i = 0; i < Inputs; ++i) {
    factor = std::min(factor, std::numeric_limits<Weight>::max() /
                                  (std::abs(dense.weights[i][unit] * inputs[i].step) + 1e-12));
  }
  double bias = dense.biases[unit] * factor;
  for (int i = 0; i < Inputs; ++i) {
    const double exact = dense.weights[i][unit] * inputs[i].step * factor;
    layer.weight(i, unit) = rounded<Weight>(exact);
    // The bias absorbs the rounding error at the input's typical value.
    bias +=
        exact * (inputs[i].typical - inputs[i].zero) - layer.weight(i, unit) * inputs[i].typical;
  }
  // The sums wrap, so the bias only has to be right modulo their range.
  layer.biases[unit] = static_cast<Sum>(std::llround(bias));
  return factor;
}

}  // namespace

void quantise_value(const ValueModel& model, std::span<const ValueSample> samples, ValueNet& net) {
  // Searches meet wilder positions than games do, and an overflow would wrap.
  constexpr double kHeadroom = 3;
  const ValueWeights& weights = model.weights;
  const UnitRanges ranges(model, samples);

  std::vector<Encoding> first_inputs = encodings_of(model.board_scale);
  for (int i = 0; i < 2 * kAmazonUnits; ++i) {
    const int side = i / kAmazonUnits;
    const double most = (kMaxNetInput << kAmazonShift) / ranges.pooled[i].largest;
    const double factor = quantise_unit(weights.amazon[side], i % kAmazonUnits,
                                        encodings_of(model.amazon_scale), most, net.amazon[side]) /
                          (1 << kAmazonShift);
    first_inputs.push_back({0, kPoolingFactor / factor, ranges.pooled[i].mean * factor});
  }

  std::vector<Encoding> second_inputs;
  for (int unit = 0; unit < kFirstUnits; ++unit) {
    const double most = 0x1p15 / kHeadroom / std::max(ranges.first[unit].largest, 2.0);
    const double factor = quantise_unit(weights.first, unit, first_inputs, most, net.first);
    second_inputs.push_back({0, 1 / factor, ranges.first[unit].mean * factor});
  }

  constexpr double kOutputUnit = Score::kPerSquare << kOutputShift;
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const double most = std::min(0x1p31 / kHeadroom / ranges.second[unit].largest, 0x1p22);
    const double factor =
        quantise_unit(weights.second, unit, second_inputs, most, net.second) / (1 << kSecondShift);
    for (int output = 0; output < kNetOutputs; ++output) {
      net.output_weights[output][unit] =
          rounded<std::int32_t>(weights.output[output][unit] * kOutputUnit / factor);
    }
  }
  for (int output = 0; output < kNetOutputs; ++output)
    net.output_biases[output] = rounded<std::int32_t>(weights.output_biases[output] * kOutputUnit);
}

void quantise_policy(const PolicyModel& model, PolicyNet& net) {
  constexpr double kRowUnit = 512;
  constexpr double kOutputUnit = (kSurprisePerBit << kPolicyShift) / std::numbers::ln2 / kRowUnit;
  const auto* weights = reinterpret_cast<const float*>(&model);
  auto* integers = reinterpret_cast<std::int16_t*>(&net);
  for (std::size_t i = 0; i < sizeof model / sizeof(float); ++i)
    integers[i] = rounded<std::int16_t>(weights[i] * kRowUnit);
  for (int unit = 0; unit < kPolicyUnits; ++unit) {
    net.queen.output[unit] = rounded<std::int16_t>(model.queen.output[unit] * kOutputUnit);
    net.arrow.output[unit] = rounded<std::int16_t>(model.arrow.output[unit] * kOutputUnit);
  }
}

}  // namespace amazons::train
