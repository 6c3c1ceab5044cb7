#include "tools/train/checkpoint.hpp"

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

constexpr std::string_view kCheckpointMagic = "AMZN-FIT";
constexpr std::uint32_t kCheckpointVersion = 2;
constexpr int kMostCheckpointMegabytes = 4;

// Version 1 lacks the outlook's inputs. They get no weight, and a scale that suits small counts.
void take_first_version(std::string_view& bytes, Checkpoint& checkpoint) {
  constexpr float kUsualCount = 4;
  const auto take_reach = [&](auto& rows) {
    for (auto& row : std::span(rows).first(kReachInputs)) take_bytes(bytes, row);
  };
  const auto take = [&](auto&... fields) { (take_bytes(bytes, fields), ...); };
  ValueModel& value = checkpoint.value;
  ValueWeights& weights = value.weights;
  value.amazon_scale.mean.fill(kUsualCount);
  value.amazon_scale.factor.fill(1 / kUsualCount);
  take(checkpoint.job, checkpoint.epochs_done, value.board_scale);
  take_reach(value.amazon_scale.mean);
  take_reach(value.amazon_scale.factor);
  take(value.quadrant_scale);
  for (auto& side : weights.amazons) {
    take_reach(side.lower.weights);
    take(side.lower.biases, side.upper);
  }
  take(weights.quadrants, weights.first, weights.second, weights.output, weights.output_biases,
       checkpoint.policy);
}

}  // namespace

std::string checkpoint_bytes(const Checkpoint& checkpoint) {
  std::string bytes = signature(kCheckpointMagic, kCheckpointVersion);
  append_bytes(bytes, checkpoint);
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

std::unique_ptr<Checkpoint> read_checkpoint(std::string_view bytes) {
  const bool is_first = bytes.starts_with(signature(kCheckpointMagic, 1));
  std::string_view rest =
      after_signature(bytes, kCheckpointMagic, is_first ? 1 : kCheckpointVersion, "a checkpoint");
  auto checkpoint = std::make_unique<Checkpoint>();
  if (is_first) {
    take_first_version(rest, *checkpoint);
  } else {
    take_bytes(rest, *checkpoint);
  }
  expect_final_checksum(bytes, rest);
  return checkpoint;
}

std::unique_ptr<Checkpoint> load_checkpoint(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMostCheckpointMegabytes);
  try {
    return read_checkpoint(bytes);
  } catch (const InputError& error) {
    throw InputError(quote(path.string()) + ": " + error.what());
  }
}

}  // namespace amazons::train
