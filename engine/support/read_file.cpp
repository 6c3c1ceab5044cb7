#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons {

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
    const std::error_code cause(errno != 0 ? errno : EIO, std::generic_category());
    throw InputError("cannot read " + quote(path.string()) + ": " + cause.message());
  }
  return bytes;
}

}  // namespace amazons
