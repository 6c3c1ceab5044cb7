#include "tools/train/stages.hpp"

#include <algorithm>
#include <iterator>

#include "engine/support/text.hpp"
#include "tools/train/quantise.hpp"

namespace amazons::train {
namespace {

std::vector<ValueSample> samples_in(Part part, std::span<const Sample> samples) {
  std::vector<Sample> inside;
  std::ranges::copy_if(samples, std::back_inserter(inside), [&](const Sample& sample) {
    const int empty = sample.position.empty().count();
    return empty >= part.fewest_empty && empty <= part.most_empty;
  });
  return value_samples(inside);
}

}  // namespace

std::vector<Part> parts_of_game(std::span<const Sample> samples, std::optional<int> count) {
  constexpr std::size_t kSamplesPerStage = 300'000;  // with fewer, a stage learns their noise
  constexpr std::size_t kUsualMost = 8;
  const std::size_t wanted =
      count ? *count : std::min(samples.size() / kSamplesPerStage, kUsualMost);
  std::vector<Part> parts;
  if (wanted < 2) return parts;
  std::vector<int> empties(samples.size());
  std::ranges::transform(samples, empties.begin(),
                         [](const Sample& sample) { return sample.position.empty().count(); });
  std::ranges::sort(empties);
  int fewest = 0;
  for (std::size_t i = 1; i <= wanted; ++i) {
    const int most = empties[i * (empties.size() - 1) / wanted];
    if (most >= fewest) parts.push_back({std::exchange(fewest, most + 1), most});
  }
  return parts;
}

std::optional<Stage> fit_stage(const ValueModel& common, Part part, const Samples& samples,
                               const FitSettings& settings, std::ostream& progress) {
  constexpr int kSafeEpochs = 4;
  constexpr std::size_t kSamplesPerEpoch = 150'000;  // a larger part bears more passes
  constexpr float kHighestRate = 0.0015F;
  constexpr int kOverlap = 2;  // plies, so that neighbours agree where a search crosses over
  const std::vector<ValueSample> training =
      samples_in({part.fewest_empty - kOverlap, part.most_empty + kOverlap}, samples.training);
  const std::vector<ValueSample> held_out = samples_in(part, samples.held_out);
  if (held_out.empty()) return std::nullopt;

  const auto model = std::make_unique<ValueModel>(common);
  const int most_epochs =
      std::max(static_cast<int>(training.size() / kSamplesPerEpoch), kSafeEpochs);
  const int epochs = std::min(settings.epochs, most_epochs);
  const float rate = std::min(settings.rate, kHighestRate);
  for (int epoch = 0; epoch < epochs; ++epoch)
    train_value(*model, training, epoch_of(epoch, epochs, rate, settings.seed));
  const double before = value_loss(common, held_out);
  const double after = value_loss(*model, held_out);
  progress << part.fewest_empty << " to " << part.most_empty << " empty squares: held out "
           << format_fixed(before, 4) << ", as a stage " << format_fixed(after, 4) << std::endl;
  if (after >= before) return std::nullopt;
  Stage stage{part.fewest_empty, part.most_empty, {}};
  quantise_value(*model, training, stage.value);
  return stage;
}

}  // namespace amazons::train
