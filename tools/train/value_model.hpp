#pragma once

#include <span>

#include "eval/network.hpp"
#include "tools/train/learning.hpp"
#include "tools/train/samples.hpp"

// The value network of eval/network.hpp in floating point, where it can learn.
namespace amazons::train {

template <int Inputs, int Units>
struct Dense {
  std::array<Floats<Units>, Inputs> weights;
  Floats<Units> biases;
};

// Brings each input to about zero mean and unit size.
template <int Inputs>
struct InputScale {
  Floats<Inputs> mean;
  Floats<Inputs> factor;
};

struct ValueWeights {
  std::array<Dense<kAmazonInputs, kAmazonUnits>, 2> amazon;
  Dense<kFirstInputs, kFirstUnits> first;
  Dense<kFirstUnits, kSecondUnits> second;
  std::array<Floats<kSecondUnits>, kNetOutputs> output;
  Floats<kNetOutputs> output_biases;
};

struct ValueModel {
  InputScale<kBoardInputs> board_scale;
  InputScale<kAmazonInputs> amazon_scale;
  ValueWeights weights;
};

struct ValueSample {
  NetInputs inputs;
  float searched;
  float target;
  float weight;
};

// What each layer computes for one position.
struct ValuePass {
  ValuePass(const ValueModel& model, const NetInputs& inputs);

  std::array<std::array<Floats<kAmazonInputs>, kNetAmazons>, 2> amazon_inputs;
  std::array<std::array<Floats<kAmazonUnits>, kNetAmazons>, 2> amazon_units;
  Floats<kFirstInputs> first_inputs{};
  Floats<kFirstUnits> first;
  Floats<kSecondUnits> second;
  float score;  // in squares
  float spread;
};

// An amazon unit's sum over a side enters the first layer times this.
inline constexpr float kPoolingFactor = 0.5F;

std::vector<ValueSample> value_samples(std::span<const Sample> samples);
ValueModel untrained_value_model(std::span<const ValueSample> samples, Random& random);

// The loss for missing a target by `error` squares: quadratic up to 2, then linear.
float margin_loss(float error);

// Both return the mean weighted loss.
double train_value(ValueModel& model, std::span<const ValueSample> samples, const Epoch& epoch);
double value_loss(const ValueModel& model, std::span<const ValueSample> samples);

}  // namespace amazons::train
