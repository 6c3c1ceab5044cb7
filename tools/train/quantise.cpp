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
  using Table = std::vector<std::array<double, Size>>;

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
  Table cholesky() const {
    constexpr double kDamping = 0.001;
    Table root(Size);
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
  Table products_ = Table(Size);
};

template <int Inputs>
struct GroupMoments {
  void add(const ValuePass::Group<Inputs>& group, std::size_t sample) {
    for (std::size_t row = sample * kGroupSize; row < (sample + 1) * kGroupSize; ++row) {
      inputs.add(group.inputs[row]);
      lower.add(group.lower[row]);
    }
  }

  Moments<Inputs> inputs;
  Moments<kGroupUnits> lower;
};

// Enough to find the units' ranges, and from all over, as the files of games may differ.
std::vector<ValueSample> spread_over(std::span<const ValueSample> samples) {
  constexpr std::size_t kEnough = 40'000;
  std::vector<ValueSample> chosen(std::min(kEnough, samples.size()));
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = samples[i * samples.size() / chosen.size()];
  return chosen;
}

struct LayerMoments {
  LayerMoments(const ValueModel& model, std::span<const ValueSample> samples) {
    run_value_model(model, samples,
                    [&](const ValueSample&, const ValuePass& pass, std::size_t row) {
                      for (int side = 0; side < 2; ++side)
                        amazons[side].add(pass.amazons[side], row);
                      quadrants.add(pass.quadrants, row);
                      first_inputs.add(pass.first_inputs[row]);
                      first.add(pass.first[row]);
                      second.add(pass.second[row]);
                    });
  }

  std::array<GroupMoments<kAmazonInputs>, 2> amazons;
  GroupMoments<kQuadrantInputs> quadrants;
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

  template <std::size_t Count>
  void encode(const InputScale<Count>& scale) {
    for (std::size_t i = 0; i < Count; ++i) encode(i, scale.mean[i], scale.factor[i]);
  }

  // A rectified unit can be magnified at will if the next layer makes up for it. Magnifies this
  // one as far as its weights' type and `most` allow, and returns the factor.
  template <typename Weight, typename Sum, int Units>
  double round_unit(const auto& dense, int unit, double most,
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
  typename Moments<Inputs>::Table root_;
  std::array<double, Inputs> zeros_{};
  std::array<double, Inputs> steps_{};
};

// The largest size that one unit's sum can have, over rows of which exactly one is chosen.
float largest_weight(std::span<const PolicyModel::Row> rows, int unit) {
  float largest = 0;
  for (const PolicyModel::Row& row : rows) largest = std::max(largest, std::abs(row[unit]));
  return largest;
}

// The same over a table of traits, each of which chooses a row.
float largest_square_sum(const PolicyModel::SquareRows& rows, int unit) {
  float sum = 0;
  for (int trait = 0; trait < kTraits; ++trait)
    sum += largest_weight(std::span(rows).subspan(kTraitRows[trait], kTraitValues[trait]), unit);
  return sum;
}

float largest_head_sum(const PolicyModel::Head& head, int unit) {
  return largest_square_sum(head.from, unit) + largest_square_sum(head.to, unit) +
         largest_weight(head.phase, unit) + largest_weight(head.step, unit);
}

// Magnifies one unit of a policy head as far as it can go with no sum overflowing.
class PolicyUnitRounder {
 public:
  PolicyUnitRounder(int unit, float largest_sum)
      : unit_(unit), factor_(std::min(kLargestSum / (largest_sum + 1e-6), kLargestFactor)) {}

  void round(const auto& rows, auto& integers) const {
    for (std::size_t i = 0; i < rows.size(); ++i)
      integers[i][unit_] = rounded<std::int16_t>(rows[i][unit_] * factor_);
  }

  void round(const PolicyModel::Head& head, PolicyNet::Head& integers) const {
    constexpr double kLogitUnit = (kSurprisePerBit << kPolicyShift) / std::numbers::ln2;
    round(head.from, integers.from);
    round(head.to, integers.to);
    round(head.phase, integers.phase);
    round(head.step, integers.step);
    integers.output[unit_] = rounded<std::int16_t>(head.output[unit_] * kLogitUnit / factor_);
  }

 private:
  static constexpr double kLargestSum = 32700;   // leaves room for rounding errors
  static constexpr double kLargestFactor = 512;  // or the output weights would be too coarse

  int unit_;
  double factor_;
};

}  // namespace

void quantise_value(const ValueModel& model, std::span<const ValueSample> samples, ValueNet& net) {
  // Searches meet wilder positions than games do, and an overflow would wrap.
  constexpr double kHeadroom = 3;
  // With these, both the weights and the units use most of their bits.
  static constexpr GroupShifts kShifts{4, 7};
  net.shifts = kShifts;
  const ValueWeights& weights = model.weights;
  const LayerMoments moments(model, spread_over(samples));
  LayerRounder first(moments.first_inputs);
  LayerRounder second(moments.first);
  first.encode(model.board_scale);

  int input = kBoardInputs;
  const auto round_group = [&](const auto& group, const auto& scale, const auto& layers, auto& to) {
    constexpr double kLowerStep = 1 << kShifts.lower;
    constexpr double kPooledStep = kPoolingFactor * (1 << kShifts.upper);
    LayerRounder lower(group.inputs);
    LayerRounder upper(group.lower);
    lower.encode(scale);
    for (int unit = 0; unit < kGroupUnits; ++unit) {
      const double most = kMaxNetInput * kLowerStep / group.lower.largest(unit);
      upper.encode(unit, 0, kLowerStep / lower.round_unit(layers.lower, unit, most, to.lower));
    }
    for (int unit = 0; unit < kGroupUnits; ++unit, ++input) {
      const double most = kMaxNetInput * kPooledStep / moments.first_inputs.largest(input);
      first.encode(input, 0, kPooledStep / upper.round_unit(layers.upper, unit, most, to.upper));
    }
  };
  for (int side = 0; side < 2; ++side)
    round_group(moments.amazons[side], model.amazon_scale, weights.amazons[side],
                net.amazons[side]);
  round_group(moments.quadrants, model.quadrant_scale, weights.quadrants, net.quadrants);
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
  for (int unit = 0; unit < kPolicyUnits; ++unit) {
    PolicyUnitRounder(unit, largest_head_sum(model.queen, unit)).round(model.queen, net.queen);
    const PolicyUnitRounder arrow(unit, largest_head_sum(model.arrow, unit) +
                                            largest_square_sum(model.target, unit) +
                                            largest_weight(model.turn, unit) +
                                            largest_weight(model.target_from_origin, unit));
    arrow.round(model.arrow, net.arrow);
    arrow.round(model.target, net.target);
    arrow.round(model.turn, net.turn);
    arrow.round(model.target_from_origin, net.target_from_origin);
  }
}

}  // namespace amazons::train
