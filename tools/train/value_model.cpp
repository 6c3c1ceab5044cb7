#include "tools/train/value_model.hpp"

#include "eval/explain.hpp"

namespace amazons::train {
namespace {

constexpr float kLinearBeyond = 2;

template <int Inputs>
class InputStatistics {
 public:
  void add(const std::array<std::uint8_t, Inputs>& inputs) {
    ++count_;
    for (int i = 0; i < Inputs; ++i) {
      sums_[i] += inputs[i];
      squares_[i] += inputs[i] * inputs[i];
    }
  }

  InputScale<Inputs> scale() const {
    // Magnifying a rare input further would give it weights that dwarf the others in 8 bits.
    constexpr double kLeastVariance = 4;
    InputScale<Inputs> scale;
    for (int i = 0; i < Inputs; ++i) {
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

template <int Inputs>
void scale_inputs(const InputScale<Inputs>& scale, const std::uint8_t* __restrict raw,
                  float* __restrict scaled) {
#pragma GCC unroll 1
  for (int i = 0; i < Inputs; ++i)
    scaled[i] = (static_cast<float>(raw[i]) - scale.mean[i]) * scale.factor[i];
}

// Eight floats as one value, which keeps a layer's sums in registers.
using Octet [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

template <int Inputs, int Units>
Floats<Units> forward(const Dense<Inputs, Units>& layer, const float* inputs) {
  Octet sums[Units / 8];
  for (int v = 0; v < Units / 8; ++v)
    sums[v] = reinterpret_cast<const Octet*>(layer.biases.data())[v];
  for (int i = 0; i < Inputs; ++i) {
    for (int v = 0; v < Units / 8; ++v)
      sums[v] += reinterpret_cast<const Octet*>(layer.weights[i].data())[v] * inputs[i];
  }
  Floats<Units> units;
  for (int v = 0; v < Units / 8; ++v)
    reinterpret_cast<Octet*>(units.data())[v] = sums[v] > 0 ? sums[v] : Octet{};
  return units;
}

template <int Inputs, int Units>
void accumulate(Dense<Inputs, Units>& gradient, const float* inputs, const float* slope) {
  Octet slopes[Units / 8];
  for (int v = 0; v < Units / 8; ++v) {
    slopes[v] = reinterpret_cast<const Octet*>(slope)[v];
    reinterpret_cast<Octet*>(gradient.biases.data())[v] += slopes[v];
  }
  for (int i = 0; i < Inputs; ++i) {
    const float input = inputs[i];
    for (int v = 0; v < Units / 8; ++v)
      reinterpret_cast<Octet*>(gradient.weights[i].data())[v] += slopes[v] * input;
  }
}

void backward(const ValueWeights& weights, const ValuePass& pass, const Floats<kNetOutputs>& slopes,
              ValueWeights& gradient) {
  Floats<kSecondUnits> second{};
  for (int output = 0; output < kNetOutputs; ++output) {
    gradient.output_biases[output] += slopes[output];
    add_scaled(gradient.output[output], pass.second, slopes[output]);
    add_scaled(second, weights.output[output], slopes[output]);
  }
  second = where_active(pass.second, second);
  accumulate(gradient.second, pass.first.data(), second.data());

  Floats<kFirstUnits> first;
  for (int i = 0; i < kFirstUnits; ++i) first[i] = dot(weights.second.weights[i], second);
  first = where_active(pass.first, first);
  accumulate(gradient.first, pass.first_inputs.data(), first.data());

  for (int side = 0; side < 2; ++side) {
    Floats<kAmazonUnits> pooled;
    for (int i = 0; i < kAmazonUnits; ++i) {
      pooled[i] = kPoolingFactor *
                  dot(weights.first.weights[kBoardInputs + side * kAmazonUnits + i], first);
    }
    for (int amazon = 0; amazon < kNetAmazons; ++amazon) {
      accumulate(gradient.amazon[side], pass.amazon_inputs[side][amazon].data(),
                 where_active(pass.amazon_units[side][amazon], pooled).data());
    }
  }
}

}  // namespace

ValuePass::ValuePass(const ValueModel& model, const NetInputs& inputs) {
  const ValueWeights& weights = model.weights;
  scale_inputs(model.board_scale, inputs.board.data(), first_inputs.data());
  for (int side = 0; side < 2; ++side) {
    Floats<kAmazonUnits> pooled{};
    for (int amazon = 0; amazon < kNetAmazons; ++amazon) {
      float* scaled = amazon_inputs[side][amazon].data();
      scale_inputs(model.amazon_scale, inputs.amazons[side][amazon].data(), scaled);
      amazon_units[side][amazon] = forward(weights.amazon[side], scaled);
      add_scaled(pooled, amazon_units[side][amazon], kPoolingFactor);
    }
    std::ranges::copy(pooled, &first_inputs[kBoardInputs + side * kAmazonUnits]);
  }
  first = forward(weights.first, first_inputs.data());
  second = forward(weights.second, first.data());
  score = static_cast<float>(inputs.territory) + weights.output_biases[0] +
          dot(weights.output[0], second);
  spread = weights.output_biases[1] + dot(weights.output[1], second);
}

std::vector<ValueSample> value_samples(std::span<const Sample> samples) {
  const Evaluator evaluator;
  std::vector<ValueSample> converted;
  converted.reserve(samples.size());
  for (const Sample& sample : samples) {
    converted.push_back(
        {net_inputs(sample.position, evaluator), sample.searched, sample.target, sample.weight()});
  }
  return converted;
}

ValueModel untrained_value_model(std::span<const ValueSample> samples, Random& random) {
  InputStatistics<kBoardInputs> board;
  InputStatistics<kAmazonInputs> amazons;
  for (const ValueSample& sample : samples) {
    board.add(sample.inputs.board);
    for (const auto& side : sample.inputs.amazons) {
      for (const auto& amazon : side) amazons.add(amazon);
    }
  }
  ValueModel model{board.scale(), amazons.scale(), {}};
  ValueWeights& weights = model.weights;
  for (auto& layer : weights.amazon) randomise(layer.weights, 0.4, random);
  randomise(weights.first.weights, 0.15, random);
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
  constexpr float kDecay = 0.03F;
  constexpr float kSpreadShare = 0.25F;
  const auto learn = [&](std::size_t index, ValueWeights& gradient) {
    const ValueSample& sample = samples[index];
    const ValuePass pass(model, sample.inputs);
    const float error = pass.score - sample.target;
    const float spread_error = pass.spread - std::abs(pass.score - sample.searched);
    backward(
        model.weights, pass,
        {sample.weight * std::clamp(error, -kLinearBeyond, kLinearBeyond),
         sample.weight * kSpreadShare * std::clamp(spread_error, -kLinearBeyond, kLinearBeyond)},
        gradient);
    return sample.weight * margin_loss(error);
  };
  return at_full_speed(
      [&] { return run_epoch(model.weights, samples.size(), epoch, kDecay, learn); });
}

double value_loss(const ValueModel& model, std::span<const ValueSample> samples) {
  return at_full_speed([&] {
    double loss = 0;
    for (const ValueSample& sample : samples)
      loss += sample.weight * margin_loss(ValuePass(model, sample.inputs).score - sample.target);
    return loss / static_cast<double>(samples.size());
  });
}

}  // namespace amazons::train
