#include "tools/train/files.hpp"

#include <fstream>

#include "engine/text.hpp"

namespace amazons::train {

std::string read_whole_file(const std::filesystem::path& path) {
  constexpr std::uintmax_t kLargest = 1 << 30;
  const std::string cannot = "cannot read " + quote(path.string());
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError(cannot + ": " + error.message());
  if (size > kLargest) throw InputError(cannot + ": it is over 1 GiB");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw InputError(cannot);
  return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path draft = path.string() + ".part";
  std::ofstream file(draft, std::ios::binary);
  file.write(bytes.data(), std::ssize(bytes));
  file.close();
  std::error_code error;
  if (file) std::filesystem::rename(draft, path, error);
  if (!file || error) {
    std::filesystem::remove(draft, error);
    throw InputError("cannot write " + quote(path.string()));
  }
}

}  // namespace amazons::train
