#include "tools/train/fit.hpp"

#include <utility>

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/net/network_file.hpp"
#include "eval/simd/kernel.hpp"
#include "tools/train/checkpoint.hpp"
#include "tools/train/quantise.hpp"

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

std::unique_ptr<Checkpoint> starting_point(const FitSettings& settings, std::uint64_t job,
                                           std::span<const ValueSample> samples) {
  if (std::filesystem::exists(settings.checkpoint)) {
    const std::string name = quote(settings.checkpoint.string());
    if (!settings.resume) throw InputError(name + " exists: use --resume to go on from it");
    std::unique_ptr<Checkpoint> old = load_checkpoint(settings.checkpoint);
    if (old->job != job) throw InputError(name + " was made with other games or settings");
    return old;
  }
  std::unique_ptr<Checkpoint> state =
      settings.init ? load_checkpoint(*settings.init) : std::make_unique<Checkpoint>();
  if (!settings.init) {
    Random random(settings.seed);
    state->value = untrained_value_model(samples, random);
    randomise_policy(state->policy, random);
  }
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

Epoch epoch_of(int epoch, int epochs, float rate, std::uint64_t seed) {
  const auto rate_at = [&](int done) {
    return rate * static_cast<float>(epochs - done) / static_cast<float>(epochs);
  };
  return {rate_at(epoch), rate_at(epoch + 1), Random(seed, epoch + 1)};
}

// Calls the kernel itself, as the games need not all be on the network's own board.
double integer_value_loss(const PackedValueNet& net, std::span<const Sample> samples) {
  const Kernel& kernel = Evaluator().kernel();
  double loss = 0;
  for (const Sample& sample : samples) {
    const Move pass;
    Evaluation evaluation;
    kernel.net_evaluations(net, sample.position.after_pass(), {&pass, 1}, {&evaluation, 1});
    loss += sample.weight() *
            margin_loss(static_cast<float>(evaluation.score.squares()) - sample.target);
  }
  return loss / static_cast<double>(samples.size());
}

}  // namespace

void fit(const FitSettings& settings, std::ostream& progress) {
  // Each of the policy's weights is touched by few samples, so it takes longer steps.
  constexpr float kPolicyRateFactor = 1.6F;
  constexpr std::size_t kRangeSamples = 40'000;
  check_output(settings);
  const Samples samples = load_samples(settings.games, settings.lambda);
  const std::vector<ValueSample> training = value_samples(samples.training);
  const std::vector<ValueSample> held_out = value_samples(samples.held_out);
  const std::unique_ptr<Checkpoint> state =
      starting_point(settings, job_checksum(settings, samples), training);
  progress << training.size() << " positions, and " << held_out.size() << " held out" << std::endl;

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
  network->side = settings.side;
  quantise_value(state->value, std::span(training).last(std::min(training.size(), kRangeSamples)),
                 network->value);
  quantise_policy(state->policy, network->policy);
  write_output(settings.out, network_bytes(*network));
  progress << "in integers: held-out value loss "
           << format_fixed(integer_value_loss(network->value, samples.held_out), 4) << std::endl;
}

}  // namespace amazons::train
