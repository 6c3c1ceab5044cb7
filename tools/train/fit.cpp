#include "tools/train/fit.hpp"

#include <utility>

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/net/network_file.hpp"
#include "tools/train/checkpoint.hpp"
#include "tools/train/dequantise.hpp"
#include "tools/train/quantise.hpp"
#include "tools/train/stages.hpp"

namespace amazons::train {
namespace {

std::uint64_t job_checksum(const FitSettings& settings, const Samples& samples) {
  std::uint64_t positions = 0;
  for (const Sample& sample : samples.training)
    positions = scramble(positions ^ sample.position.hash());
  std::string bytes;
  append_bytes(bytes, std::array{positions, settings.seed});
  append_bytes(bytes, std::array{settings.epochs, settings.policy_epochs});
  append_bytes(bytes, std::array{settings.rate, settings.lambda});
  return checksum(bytes);
}

std::unique_ptr<Checkpoint> first_weights(const FitSettings& settings,
                                          std::span<const ValueSample> samples) {
  auto state = std::make_unique<Checkpoint>();
  Random random(settings.seed);
  if (!settings.init) {
    state->value = untrained_value_model(samples, random);
    randomise_policy(state->policy, random);
  } else if (is_network_file(read_file(*settings.init, kMostNetworkMegabytes))) {
    const auto network = load_network(settings.init->string());
    state->value = dequantise_value(network->value, samples, random);
    dequantise_policy(network->policy, state->policy);
  } else {
    state = load_checkpoint(*settings.init);
  }
  return state;
}

std::unique_ptr<Checkpoint> starting_point(const FitSettings& settings, std::uint64_t job,
                                           std::span<const ValueSample> samples) {
  if (std::filesystem::exists(settings.checkpoint)) {
    const std::string name = quote(settings.checkpoint.string());
    if (!settings.resume) throw InputError(name + " exists: use --resume to go on from it");
    std::unique_ptr<Checkpoint> old = load_checkpoint(settings.checkpoint);
    if (old->job != job) throw InputError(name + " was made with other games or settings");
    return old;
  }
  std::unique_ptr<Checkpoint> state = first_weights(settings, samples);
  state->job = job;
  state->epochs_done = 0;
  return state;
}

// Only a fit that had finished, and is resumed once more, may find its network there.
void check_output(const FitSettings& settings) {
  namespace fs = std::filesystem;
  if (fs::weakly_canonical(fs::absolute(settings.out)) ==
      fs::weakly_canonical(fs::absolute(settings.checkpoint)))
    throw InputError("the network and the checkpoint need a file each");
  if (!fs::exists(settings.out)) return;
  if (!settings.resume || !fs::exists(settings.checkpoint) ||
      std::cmp_less(load_checkpoint(settings.checkpoint)->epochs_done, settings.epochs))
    throw InputError(quote(settings.out.string()) + " exists");
}

void write_output(const std::filesystem::path& path, const std::string& bytes) {
  if (!std::filesystem::exists(path)) return write_file(path, bytes);
  if (std::filesystem::file_size(path) != bytes.size() || read_file(path, 64) != bytes)
    throw InputError(quote(path.string()) + " exists, and is not the network of this fit");
}

void serve_boards_of(const Samples& samples, Network& network) {
  network.shortest_side = kMaxSide;
  network.side = kMinStartSide;
  for (const auto* part : {&samples.training, &samples.held_out}) {
    for (const Sample& sample : *part) {
      const auto [width, height] = sample.position.size();
      network.shortest_side =
          std::clamp(std::min(width, height), kMinStartSide, *network.shortest_side);
      network.side = std::max({network.side, width, height});
    }
  }
}

double integer_value_loss(const Network& network, std::span<const Sample> samples) {
  // The games need not be on the network's own board.
  const auto everywhere = std::make_shared<Network>(network);
  everywhere->shortest_side = 1;
  everywhere->side = kMaxSide;
  const Evaluator evaluator = Evaluator().with_network(everywhere);
  double loss = 0;
  for (const Sample& sample : samples) {
    const auto score = static_cast<float>(evaluator.score(sample.position).squares());
    loss += sample.weight() * margin_loss(score - sample.target);
  }
  return loss / static_cast<double>(samples.size());
}

}  // namespace

void fit(const FitSettings& settings, std::ostream& progress) {
  // Each of the policy's weights is touched by few samples, so it takes longer steps.
  constexpr float kPolicyRateFactor = 1.6F;
  check_output(settings);
  const Samples samples = load_samples(settings.games, settings.lambda);
  const std::vector<ValueSample> training = value_samples(samples.training);
  const std::vector<ValueSample> held_out = value_samples(samples.held_out);
  const std::unique_ptr<Checkpoint> state =
      starting_point(settings, job_checksum(settings, samples), training);
  progress << training.size() << " positions, and " << held_out.size() << " held out" << std::endl;
  if (samples.skipped_games > 0)
    progress << samples.skipped_games << " games skipped: not four amazons a side" << std::endl;

  const int policy_epochs = std::min(settings.policy_epochs, settings.epochs);
  for (int epoch = static_cast<int>(state->epochs_done); epoch < settings.epochs; ++epoch) {
    if (!settings.go_on(epoch)) return;
    const double value = train_value(
        state->value, training, epoch_of(epoch, settings.epochs, settings.rate, settings.seed));
    progress << "epoch " << epoch + 1 << ": value loss " << format_fixed(value, 4) << ", held out "
             << format_fixed(value_loss(state->value, held_out), 4);
    if (epoch < policy_epochs) {
      const double policy = train_policy(
          state->policy, samples.training,
          epoch_of(epoch, policy_epochs, settings.rate * kPolicyRateFactor, settings.seed));
      progress << "; policy loss " << format_fixed(policy, 3) << ", held out "
               << format_fixed(policy_loss(state->policy, samples.held_out), 3);
    }
    progress << std::endl;
    ++state->epochs_done;
    write_file(settings.checkpoint, checkpoint_bytes(*state));
  }

  const auto network = std::make_unique<Network>();
  if (settings.side) {
    network->side = *settings.side;
  } else {
    serve_boards_of(samples, *network);
  }
  quantise_value(state->value, training, network->value);
  quantise_policy(state->policy, network->policy);
  for (const Part part : parts_of_game(samples.training, settings.stages)) {
    if (!settings.go_on(settings.epochs)) return;
    if (auto stage = fit_stage(state->value, part, samples, settings, progress))
      network->stages.push_back(*stage);
  }
  write_output(settings.out, network_bytes(*network));
  progress << "in integers: held-out value loss "
           << format_fixed(integer_value_loss(*network, samples.held_out), 4) << std::endl;
}

}  // namespace amazons::train
