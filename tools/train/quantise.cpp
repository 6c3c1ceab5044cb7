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

// The range of some inputs or units of the model, and how they vary together.
template <int Size>
class Moments {
 public:
  using Matrix = std::vector<std::array<double, Size>>;

  void add(const Floats<Size>& values) {
    ++count_;
    for (int i = 0; i < Size; ++i) {
      sums_[i] += values[i];
      largest_[i] = std::max<double>(largest_[i], values[i]);
      for (int j = i; j < Size; ++j) products_[i][j] += values[i] * values[j];
    }
  }

  double mean(int i) const { return sums_[i] / count_; }
  double largest(int i) const { return std::max(largest_[i], 0.5); }

  // The upper triangular Cholesky factor of the covariance.
  Matrix cholesky() const {
    constexpr double kDamping = 0.01;
    Matrix root(Size);
    for (int i = 0; i < Size; ++i) {
      for (int j = i; j < Size; ++j) {
        double rest = products_[i][j] / count_ - mean(i) * mean(j);
        for (int k = 0; k < i; ++k) rest -= root[k][i] * root[k][j];
        root[i][j] = i == j ? std::sqrt(std::max(rest, 0.0) + kDamping) : rest / root[i][i];
      }
    }
    return root;
  }

 private:
  double count_ = 0;
  std::array<double, Size> sums_{};
  std::array<double, Size> largest_{};
  Matrix products_ = Matrix(Size);
};

struct LayerMoments {
  LayerMoments(const ValueModel& model, std::span<const ValueSample> samples) {
    for (const ValueSample& sample : samples) {
      const ValuePass pass(model, sample.inputs);
      for (const auto& side : pass.amazon_inputs) {
        for (const auto& amazon : side) amazon_inputs.add(amazon);
      }
      first_inputs.add(pass.first_inputs);
      first.add(pass.first);
      second.add(pass.second);
    }
  }

  Moments<kAmazonInputs> amazon_inputs;
  Moments<kFirstInputs> first_inputs;
  Moments<kFirstUnits> first;
  Moments<kSecondUnits> second;
};

// Rounds the units of one layer.
template <int Inputs>
class LayerRounder {
 public:
  explicit LayerRounder(const Moments<Inputs>& moments)
      : moments_(moments), root_(moments.cholesky()) {}

  // Says how an integer input relates to the model's: model = (integer - zero) * step.
  void encode(int input, double zero, double step) {
    zeros_[input] = zero;
    steps_[input] = step;
  }

  template <int Count>
  void encode(const InputScale<Count>& scale) {
    for (int i = 0; i < Count; ++i) encode(i, scale.mean[i], scale.factor[i]);
  }

  // A rectified unit can be magnified at will if the next layer makes up for it. Magnifies this
  // one as far as its weights' type and `most` allow, and returns the factor.
  template <typename Weight, typename Sum, int Units>
  double round_unit(const Dense<Inputs, Units>& dense, int unit, double most,
                    Layer<Weight, Sum, Inputs, Units>& layer) const {
    constexpr double kLargestWeight = std::numeric_limits<Weight>::max() - 3;
    double factor = most;
    for (int i = 0; i < Inputs; ++i)
      factor =
          std::min(factor, kLargestWeight / (std::abs(dense.weights[i][unit] * steps_[i]) + 1e-12));

    // Inputs are correlated, so each weight can make up for much of the earlier rounding errors.
    std::array<double, Inputs> errors{};
    double bias = dense.biases[unit];
    for (int i = Inputs - 1; i >= 0; --i) {
      double wanted = dense.weights[i][unit];
      for (int j = i + 1; j < Inputs; ++j) wanted += errors[j] * root_[i][j] / root_[i][i];
      layer.weight(i, unit) = rounded<Weight>(wanted * steps_[i] * factor);
      errors[i] = dense.weights[i][unit] - layer.weight(i, unit) / (steps_[i] * factor);
      bias += errors[i] * moments_.mean(i) - layer.weight(i, unit) * zeros_[i] / factor;
    }
    // The sums wrap, so the bias only has to be right modulo their range.
    layer.biases[unit] = static_cast<Sum>(std::llround(bias * factor));
    return factor;
  }

 private:
  const Moments<Inputs>& moments_;
  typename Moments<Inputs>::Matrix root_;
  std::array<double, Inputs> zeros_{};
  std::array<double, Inputs> steps_{};
};

}  // namespace

void quantise_value(const ValueModel& model, std::span<const ValueSample> samples, ValueNet& net) {
  // Searches meet wilder positions than games do, and an overflow would wrap.
  constexpr double kHeadroom = 3;
  const ValueWeights& weights = model.weights;
  const LayerMoments moments(model, samples);
  LayerRounder amazon(moments.amazon_inputs);
  LayerRounder first(moments.first_inputs);
  LayerRounder second(moments.first);
  amazon.encode(model.amazon_scale);
  first.encode(model.board_scale);

  for (int i = 0; i < 2 * kAmazonUnits; ++i) {
    const int side = i / kAmazonUnits;
    const double most = (kMaxNetInput << kAmazonShift) * kPoolingFactor /
                        moments.first_inputs.largest(kBoardInputs + i);
    const double factor =
        amazon.round_unit(weights.amazon[side], i % kAmazonUnits, most, net.amazon[side]);
    first.encode(kBoardInputs + i, 0, kPoolingFactor * (1 << kAmazonShift) / factor);
  }
  for (int unit = 0; unit < kFirstUnits; ++unit) {
    const double most = 0x1p15 / kHeadroom / std::max(moments.first.largest(unit), 2.0);
    second.encode(unit, 0, 1 / first.round_unit(weights.first, unit, most, net.first));
  }

  constexpr double kOutputUnit = Score::kPerSquare << kOutputShift;
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const double most = std::min(0x1p31 / kHeadroom / moments.second.largest(unit), 0x1p22);
    const double factor =
        second.round_unit(weights.second, unit, most, net.second) / (1 << kSecondShift);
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
