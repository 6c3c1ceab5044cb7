#include "tools/train/value_model.hpp"

#include "eval/evaluator.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons::train {
namespace {

constexpr float kLinearBeyond = 2;
constexpr std::size_t kPassRows = ValuePass::kRows;

template <std::size_t Inputs>
class InputStatistics {
 public:
  void add(const std::array<std::uint8_t, Inputs>& inputs) {
    ++count_;
    for (std::size_t i = 0; i < Inputs; ++i) {
      sums_[i] += inputs[i];
      squares_[i] += inputs[i] * inputs[i];
    }
  }

  void add(const GroupInputs<Inputs>& group) {
    for (const auto& member : group) add(member);
  }

  InputScale<Inputs> scale() const {
    // Magnifying a rare input further would give it weights that dwarf the others in 8 bits.
    constexpr double kLeastVariance = 4;
    InputScale<Inputs> scale;
    for (std::size_t i = 0; i < Inputs; ++i) {
      const double mean = sums_[i] / count_;
      scale.mean[i] = static_cast<float>(mean);
      scale.factor[i] = static_cast<float>(
          1 / std::sqrt(std::max(squares_[i] / count_ - mean * mean, kLeastVariance)));
    }
    return scale;
  }

 private:
  double count_ = 0;
  std::array<double, Inputs> sums_{};
  std::array<double, Inputs> squares_{};
};

template <std::size_t Inputs>
void scale_inputs(const InputScale<Inputs>& scale, const std::uint8_t* __restrict raw,
                  float* __restrict scaled) {
#pragma GCC unroll 1
  for (std::size_t i = 0; i < Inputs; ++i)
    scaled[i] = (static_cast<float>(raw[i]) - scale.mean[i]) * scale.factor[i];
}

// Calls `visit(index, layers...)` for each group, in the order in which they enter the first layer.
void for_each_group(auto visit, auto&... models) {
  visit(0, models.amazons[0]...);
  visit(1, models.amazons[1]...);
  visit(2, models.quadrants...);
}

class ValueLearner {
 public:
  explicit ValueLearner(ValueModel& model) : model_(model) {}

  // Takes one step, and returns the samples' summed loss from before it.
  double learn(std::span<const ValueSample> samples, std::span<const std::size_t> batch,
               float rate) {
    transpose_weights();
    double loss = 0;
    for (std::size_t first = 0; first < batch.size(); first += kPassRows) {
      chosen_.clear();
      for (const std::size_t index : up_to(kPassRows, batch.subspan(first)))
        chosen_.push_back(samples[index]);
      pass_.run(model_, chosen_);
      loss += back_through_output();
      back_through_layers();
    }
    step(rate);
    return loss;
  }

 private:
  void transpose_weights() {
    const ValueWeights& weights = model_.weights;
    second_back_ = transposed<kFirstUnits>(weights.second.weights);
    const auto transpose = [&](int index, const auto& group) {
      pooled_back_[index] =
          transposed<kGroupUnits>(weights.first.weights, kBoardInputs + index * kGroupUnits);
      upper_back_[index] = transposed<kGroupUnits>(group.upper.weights);
    };
    for_each_group(transpose, weights);
  }

  double back_through_output() {
    constexpr float kSpreadShare = 0.25F;
    ValueWeights& gradient = adam_.gradient();
    second_slopes_ = {};
    double loss = 0;
    for (std::size_t row = 0; row < chosen_.size(); ++row) {
      const ValueSample& sample = chosen_[row];
      const float score = pass_.scores[row];
      const Floats<kNetOutputs> errors{score - sample.target,
                                       pass_.spreads[row] - std::abs(score - sample.searched)};
      for (int output = 0; output < kNetOutputs; ++output) {
        const float slope = sample.weight * (output == 0 ? 1 : kSpreadShare) *
                            std::clamp(errors[output], -kLinearBeyond, kLinearBeyond);
        gradient.output_biases[output] += slope;
        add_scaled(gradient.output[output], pass_.second[row], slope);
        add_scaled(second_slopes_[row], model_.weights.output[output], slope);
      }
      loss += sample.weight * margin_loss(errors[0]);
    }
    return loss;
  }

  void back_through_layers() {
    ValueWeights& gradient = adam_.gradient();
    keep_active(pass_.second, second_slopes_);
    gradient.second.accumulate(pass_.first, second_slopes_);

    Matrix<kPassRows, kFirstUnits> first{};
    add_product(first, entries_of(second_slopes_), second_back_);
    keep_active(pass_.first, first);
    gradient.first.accumulate(pass_.first_inputs, first);

    const auto back_through_group = [&](int index, auto& layers, const auto& group) {
      Matrix<kPassRows, kGroupUnits> pooled{};
      add_product(pooled, entries_of(first), pooled_back_[index]);
      Matrix<kPassRows * kGroupSize, kGroupUnits> upper{};
      for (std::size_t row = 0; row < upper.size(); ++row)
        add_scaled(upper[row], pooled[row / kGroupSize], kPoolingFactor);
      keep_active(group.upper, upper);
      layers.upper.accumulate(group.lower, upper);

      Matrix<kPassRows * kGroupSize, kGroupUnits> lower{};
      add_product(lower, entries_of(upper), upper_back_[index]);
      keep_active(group.lower, lower);
      layers.lower.accumulate(group.inputs, lower);
    };
    for_each_group(back_through_group, gradient, pass_);
  }

  // Muon takes the hidden layers' weights. Adam takes the rest, and decays them all.
  void step(float rate) {
    constexpr float kMuonRateFactor = 2;
    constexpr float kDecay = 0.03F;
    const auto step_layer = [&](auto& layer, auto& gradient, auto& momentum) {
      muon_step(layer.weights, gradient.weights, momentum.weights, kMuonRateFactor * rate);
    };
    const auto step_group = [&](int, auto&... layers) {
      step_layer(layers.lower...);
      step_layer(layers.upper...);
    };
    for_each_group(step_group, model_.weights, adam_.gradient(), momentum_);
    step_layer(model_.weights.first, adam_.gradient().first, momentum_.first);
    step_layer(model_.weights.second, adam_.gradient().second, momentum_.second);
    adam_.step(model_.weights, rate, kDecay);
  }

  ValueModel& model_;
  Adam<ValueWeights> adam_;
  ValueWeights momentum_{};
  std::vector<ValueSample> chosen_;
  ValuePass pass_{};
  Matrix<kPassRows, kSecondUnits> second_slopes_{};
  Matrix<kSecondUnits, kFirstUnits> second_back_{};
  std::array<Matrix<kFirstUnits, kGroupUnits>, kGroups> pooled_back_{};
  std::array<Matrix<kGroupUnits, kGroupUnits>, kGroups> upper_back_{};
};

}  // namespace

void ValuePass::run(const ValueModel& model, std::span<const ValueSample> samples) {
  for (std::size_t row = 0; row < samples.size(); ++row) {
    const NetInputs& raw = samples[row].inputs;
    scale_inputs(model.board_scale, raw.board.data(), first_inputs[row].data());
    for (int i = 0; i < kGroupSize; ++i) {
      const std::size_t member = row * kGroupSize + i;
      for (int side = 0; side < 2; ++side) {
        scale_inputs(model.amazon_scale, raw.amazons[side][i].data(),
                     amazons[side].inputs[member].data());
      }
      scale_inputs(model.quadrant_scale, raw.quadrants[i].data(), quadrants.inputs[member].data());
    }
  }

  const ValueWeights& weights = model.weights;
  const auto pool_group = [&](int index, const auto& layers, auto& group) {
    layers.lower.forward(group.inputs, group.lower);
    layers.upper.forward(group.lower, group.upper);
    for (std::size_t row = 0; row < kRows; ++row) {
      Floats<kGroupUnits> pooled{};
      for (int i = 0; i < kGroupSize; ++i)
        add_scaled(pooled, group.upper[row * kGroupSize + i], kPoolingFactor);
      std::ranges::copy(pooled, &first_inputs[row][kBoardInputs + index * kGroupUnits]);
    }
  };
  for_each_group(pool_group, weights, *this);
  weights.first.forward(first_inputs, first);
  weights.second.forward(first, second);
  for (std::size_t row = 0; row < samples.size(); ++row) {
    scores[row] = static_cast<float>(samples[row].inputs.territory) + weights.output_biases[0] +
                  dot(weights.output[0], second[row]);
    spreads[row] = weights.output_biases[1] + dot(weights.output[1], second[row]);
  }
}

std::vector<ValueSample> value_samples(std::span<const Sample> samples) {
  const Kernel& kernel = Evaluator().kernel();
  std::vector<ValueSample> converted;
  converted.reserve(samples.size());
  std::vector<Position> batch;
  std::array<NetInputs, kEvaluationBatch> inputs;
  for (; !samples.empty(); samples = samples.subspan(batch.size())) {
    batch.clear();
    for (const Sample& sample : up_to(kEvaluationBatch, samples)) {
      if (sample.position.size() != samples.front().position.size()) break;
      batch.push_back(sample.position);
    }
    kernel.net_inputs(batch, inputs);
    for (std::size_t i = 0; i < batch.size(); ++i)
      converted.push_back({inputs[i], samples[i].searched, samples[i].target, samples[i].weight()});
  }
  return converted;
}

ValueModel untrained_value_model(std::span<const ValueSample> samples, Random& random) {
  InputStatistics<kBoardInputs> board;
  InputStatistics<kAmazonInputs> amazons;
  InputStatistics<kQuadrantInputs> quadrants;
  for (const ValueSample& sample : samples) {
    board.add(sample.inputs.board);
    for (const auto& side : sample.inputs.amazons) amazons.add(side);
    quadrants.add(sample.inputs.quadrants);
  }
  ValueModel model{board.scale(), amazons.scale(), quadrants.scale(), {}};
  ValueWeights& weights = model.weights;
  const auto randomise_group = [&](int, auto& layers) {
    randomise(layers.lower.weights, 0.25, random);
    randomise(layers.upper.weights, 0.3, random);
  };
  for_each_group(randomise_group, weights);
  randomise(weights.first.weights, 0.1, random);
  randomise(weights.second.weights, 0.2, random);
  weights.second.biases.fill(0.5F);
  randomise(weights.output[0], 0.5, random);
  weights.output_biases[1] = 1;
  return model;
}

float margin_loss(float error) {
  const float size = std::abs(error);
  return size < kLinearBeyond ? size * size / 2 : kLinearBeyond * (size - kLinearBeyond / 2);
}

double train_value(ValueModel& model, std::span<const ValueSample> samples, const Epoch& epoch) {
  constexpr std::size_t kBatch = 2048;
  const auto learner = std::make_unique<ValueLearner>(model);
  const auto learn = [&](std::span<const std::size_t> batch, float rate) {
    return learner->learn(samples, batch, rate);
  };
  return at_full_speed([&] { return run_epoch(samples.size(), kBatch, epoch, learn); });
}

double value_loss(const ValueModel& model, std::span<const ValueSample> samples) {
  double loss = 0;
  run_value_model(model, samples,
                  [&](const ValueSample& sample, const ValuePass& pass, std::size_t row) {
                    loss += sample.weight * margin_loss(pass.scores[row] - sample.target);
                  });
  return loss / static_cast<double>(samples.size());
}

}  // namespace amazons::train
