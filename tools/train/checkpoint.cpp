#include "tools/train/checkpoint.hpp"

#include "engine/support/bytes.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

constexpr std::string_view kCheckpointMagic = "AMZN-FIT";
constexpr std::uint32_t kCheckpointVersion = 1;
constexpr int kMostCheckpointMegabytes = 4;

}  // namespace

std::string checkpoint_bytes(const Checkpoint& checkpoint) {
  std::string bytes = signature(kCheckpointMagic, kCheckpointVersion);
  append_bytes(bytes, checkpoint);
  append_bytes(bytes, checksum(bytes));
  return bytes;
}

std::unique_ptr<Checkpoint> read_checkpoint(std::string_view bytes) {
  std::string_view rest =
      after_signature(bytes, kCheckpointMagic, kCheckpointVersion, "a checkpoint");
  auto checkpoint = std::make_unique<Checkpoint>();
  take_bytes(rest, *checkpoint);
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
