#include "tools/train/loop/hours.hpp"

#include <cstdint>
#include <utility>

#include "engine/support/files.hpp"
#include "engine/support/process.hpp"
#include "engine/support/text.hpp"

namespace amazons::train {
namespace {

std::chrono::milliseconds stored_time(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return {};
  return std::chrono::milliseconds(parse_integer<std::int64_t>(
      trim(read_file(path, 1)), quote(path.string()), 0, std::int64_t{1} << 48));
}

}  // namespace

ProcessorHours::ProcessorHours(std::filesystem::path folder, const std::string& own_name)
    : folder_(std::move(folder)),
      own_file_(folder_ / (own_name + ".ms")),
      offset_(stored_time(own_file_) - processor_time()) {
  std::filesystem::create_directory(folder_);
}

void ProcessorHours::save() {
  write_file(own_file_, std::to_string((offset_ + processor_time()).count()) + '\n');
  saved_at_ = std::chrono::steady_clock::now();
}

void ProcessorHours::save_now_and_then() {
  if (std::chrono::steady_clock::now() - saved_at_ > std::chrono::seconds(10)) save();
}

double ProcessorHours::total() {
  save();
  std::chrono::duration<double, std::chrono::hours::period> sum{};
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (entry.path().extension() == ".ms") sum += stored_time(entry.path());
  }
  return sum.count();
}

}  // namespace amazons::train
