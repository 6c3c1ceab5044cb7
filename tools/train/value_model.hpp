#pragma once

#include <span>

#include "eval/net/network.hpp"
#include "tools/train/dense.hpp"
#include "tools/train/samples.hpp"

// The value network of eval/net/network.hpp in floating point, where it can learn.
namespace amazons::train {

// Brings each input to about zero mean and unit size.
template <std::size_t Inputs>
struct InputScale {
  Floats<Inputs> mean;
  Floats<Inputs> factor;
};

template <std::size_t Inputs>
struct GroupWeights {
  Dense<Inputs, kGroupUnits> lower;
  Dense<kGroupUnits, kGroupUnits> upper;
};

struct ValueWeights {
  std::array<GroupWeights<kAmazonInputs>, 2> amazons;
  GroupWeights<kQuadrantInputs> quadrants;
  Dense<kFirstInputs, kFirstUnits> first;
  Dense<kFirstUnits, kSecondUnits> second;
  std::array<Floats<kSecondUnits>, kNetOutputs> output;
  Floats<kNetOutputs> output_biases;
};

struct ValueModel {
  InputScale<kBoardInputs> board_scale;
  InputScale<kAmazonInputs> amazon_scale;
  InputScale<kQuadrantInputs> quadrant_scale;
  ValueWeights weights;
};

struct ValueSample {
  NetInputs inputs;
  float searched;
  float target;
  float weight;
};

// What each layer computes for some samples. Rows beyond the samples mean nothing.
struct ValuePass {
  static constexpr std::size_t kRows = 32;

  // A sample has kGroupSize rows here, one after another.
  template <std::size_t Inputs>
  struct Group {
    Matrix<kRows * kGroupSize, Inputs> inputs;
    Matrix<kRows * kGroupSize, kGroupUnits> lower;
    Matrix<kRows * kGroupSize, kGroupUnits> upper;
  };

  // Takes at most kRows samples.
  void run(const ValueModel& model, std::span<const ValueSample> samples);

  std::array<Group<kAmazonInputs>, 2> amazons;
  Group<kQuadrantInputs> quadrants;
  Matrix<kRows, kFirstInputs> first_inputs;
  Matrix<kRows, kFirstUnits> first;
  Matrix<kRows, kSecondUnits> second;
  Floats<kRows> scores;  // in squares
  Floats<kRows> spreads;
};

// Calls `visit(sample, pass, row)` for each sample in turn.
template <typename Visit>
void run_value_model(const ValueModel& model, std::span<const ValueSample> samples, Visit visit) {
  const auto pass = std::make_unique<ValuePass>();
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::size_t row = i % ValuePass::kRows;
    if (row == 0) pass->run(model, up_to(ValuePass::kRows, samples.subspan(i)));
    visit(samples[i], *pass, row);
  }
}

// A unit's sum over its group enters the first layer times this.
inline constexpr float kPoolingFactor = 0.5F;

std::vector<ValueSample> value_samples(std::span<const Sample> samples);
ValueModel untrained_value_model(std::span<const ValueSample> samples, Random& random);

// The loss for missing a target by `error` squares: quadratic up to 2, then linear.
float margin_loss(float error);

// Both return the mean weighted loss.
double train_value(ValueModel& model, std::span<const ValueSample> samples, const Epoch& epoch);
double value_loss(const ValueModel& model, std::span<const ValueSample> samples);

}  // namespace amazons::train
