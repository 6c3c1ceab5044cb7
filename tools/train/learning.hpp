#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "engine/support/random.hpp"

// What the value and policy models share. A model is a struct of nothing but floats.
namespace amazons::train {

template <std::size_t Size>
using Floats = std::array<float, Size>;

template <typename Model>
std::span<float, sizeof(Model) / sizeof(float)> flatten(Model& model) {
  return std::span<float, sizeof(Model) / sizeof(float)>(reinterpret_cast<float*>(&model),
                                                         sizeof(Model) / sizeof(float));
}

template <typename Item>
std::span<Item> up_to(std::size_t count, std::span<Item> items) {
  return items.first(std::min(count, items.size()));
}

template <typename Weights>
void randomise(Weights& weights, double range, Random& random) {
  for (float& weight : flatten(weights))
    weight = static_cast<float>((2 * random.fraction() - 1) * range);
}

// These loops are kept rolled, as the compiler vectorises them better that way.
template <std::size_t Size>
void add_scaled(Floats<Size>& sum, const Floats<Size>& row, float factor = 1) {
  float* __restrict to = sum.data();
  const float* __restrict from = row.data();
#pragma GCC unroll 1
  for (std::size_t i = 0; i < Size; ++i) to[i] += from[i] * factor;
}

template <std::size_t Size>
float dot(const Floats<Size>& a, const Floats<Size>& b) {
  float sum = 0;
#pragma GCC unroll 1
  for (std::size_t i = 0; i < Size; ++i) sum += a[i] * b[i];
  return sum;
}

template <std::size_t Size>
Floats<Size> rectified(Floats<Size> units) {
  for (float& unit : units) unit = std::max(unit, 0.0F);
  return units;
}

// The slope that gets back through rectified units.
template <std::size_t Size>
Floats<Size> where_active(const Floats<Size>& units, Floats<Size> slope) {
#pragma GCC unroll 1
  for (std::size_t i = 0; i < Size; ++i) slope[i] = units[i] > 0 ? slope[i] : 0;
  return slope;
}

// Adam with decoupled weight decay.
template <typename Model>
class Adam {
 public:
  Model& gradient() { return *gradient_; }

  // Applies the gradient and zeroes it.
  void step(Model& model, float rate, float decay) {
    ++steps_;
    const auto corrected = static_cast<float>(rate * std::sqrt(1 - std::pow(kSlow, steps_)) /
                                              (1 - std::pow(kFast, steps_)));
    const auto weights = flatten(model);
    const auto slopes = flatten(*gradient_);
    const auto means = flatten(*mean_);
    const auto squares = flatten(*square_);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      // The tiny terms keep unused weights out of the very slow denormal range.
      means[i] = kFast * means[i] + (1 - kFast) * slopes[i] + 1e-15F;
      squares[i] = kSlow * squares[i] + (1 - kSlow) * slopes[i] * slopes[i] + 1e-15F;
      weights[i] -=
          corrected * means[i] / (std::sqrt(squares[i]) + 1e-3F) + rate * decay * weights[i];
      slopes[i] = 0;
    }
  }

 private:
  static constexpr float kFast = 0.9F;
  static constexpr float kSlow = 0.999F;

  std::unique_ptr<Model> gradient_ = std::make_unique<Model>();
  std::unique_ptr<Model> mean_ = std::make_unique<Model>();
  std::unique_ptr<Model> square_ = std::make_unique<Model>();
  int steps_ = 0;
};

// One pass over the samples, while the learning rate moves in a line between two values.
struct Epoch {
  float first_rate;
  float last_rate;
  Random random;
};

// Of so many, over which the rate falls from `rate` to zero.
inline Epoch epoch_of(int epoch, int epochs, float rate, std::uint64_t seed) {
  const auto rate_at = [&](int done) {
    return rate * static_cast<float>(epochs - done) / static_cast<float>(epochs);
  };
  return {rate_at(epoch), rate_at(epoch + 1), Random(seed, epoch + 1)};
}

// Calls `learn(indices, rate)` for batches that hold every sample once, in random order. It returns
// a batch's summed loss, and this returns the mean.
template <typename Learn>
double run_epoch(std::size_t samples, std::size_t batch_size, Epoch epoch, Learn learn) {
  std::vector<std::size_t> order(samples);
  for (std::size_t i = 0; i < samples; ++i) {
    order[i] = i;
    std::swap(order[i], order[epoch.random.below(i + 1)]);
  }
  double loss = 0;
  for (std::size_t first = 0; first < samples; first += batch_size) {
    const float done = static_cast<float>(first) / static_cast<float>(samples);
    loss += learn(up_to(batch_size, std::span(order).subspan(first)),
                  std::lerp(epoch.first_rate, epoch.last_rate, done));
  }
  return loss / static_cast<double>(samples);
}

// Runs `work`, with all that it calls compiled for AVX2 if the processor has it.
#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,fma"), gnu::flatten]] double with_avx2(Work& work) {
  return work();
}

template <typename Work>
double at_full_speed(Work work) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? with_avx2(work) : work();
}
#else
template <typename Work>
double at_full_speed(Work work) {
  return work();
}
#endif

}  // namespace amazons::train
