#include "engine/support/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::error_code last_system_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code write_in_place(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  return file ? std::error_code() : last_system_error();
}

std::error_code write_and_rename(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  const bool is_new = !fs::exists(old);
  // A device or a pipe cannot be replaced.
  if (!is_new && !fs::is_regular_file(old)) return write_in_place(path, bytes);
  // Renaming would go round a file's write protection.
  if (!is_new && !std::ofstream(path, std::ios::app)) return last_system_error();
  const fs::path target = is_new ? path : fs::canonical(path, error);
  const fs::path draft =
      target.parent_path() / (".amazons-" + std::to_string(std::random_device()()));
  error = write_in_place(draft, bytes);
  if (!error && !is_new) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (std::error_code ignored; error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 4096> block{};
  while (file) {
    file.read(block.data(), block.size());
    const auto count = static_cast<std::size_t>(file.gcount());
    if (bytes.size() + count > most_mebibytes << 20) {
      throw InputError(quote(path.string()) + " is larger than " + std::to_string(most_mebibytes) +
                       " MiB");
    }
    bytes.append(block.data(), count);
  }
  if (!file.is_open() || file.bad()) {
    const std::error_code cause = last_system_error();
    throw InputError("cannot read " + quote(path.string()) + ": " + cause.message());
  }
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (const std::error_code error = write_and_rename(path, bytes)) {
    throw InputError("cannot write " + quote(path.string()) + ": " + error.message());
  }
}

}  // namespace amazons
