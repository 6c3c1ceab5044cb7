#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "tools/train/policy_model.hpp"
#include "tools/train/value_model.hpp"

namespace amazons::train {

// A fit between two epochs. docs/formats.md describes the file.
struct Checkpoint {
  std::uint64_t job = 0;  // a checksum of the fit's settings and samples
  std::uint64_t epochs_done = 0;
  ValueModel value;
  PolicyModel policy;
};

std::string checkpoint_bytes(const Checkpoint& checkpoint);

// Both throw InputError.
std::unique_ptr<Checkpoint> read_checkpoint(std::string_view bytes);
std::unique_ptr<Checkpoint> load_checkpoint(const std::filesystem::path& path);

}  // namespace amazons::train
