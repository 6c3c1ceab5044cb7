#include "tools/match/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

bool write_to_disk(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file.get(), text.data(), text.size());
    if (written < 0) return false;
    text.remove_prefix(written);
  }
  return fsync(file.get()) == 0 || errno == EINVAL;  // not every file system can sync
}

}  // namespace

Descriptor open_file(const std::filesystem::path& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file.is_open()) throw_errno("cannot open " + quote(path.string()));
  return file;
}

void append_to_file(const std::filesystem::path& path, std::string_view text) {
  const Descriptor file = open_file(path, O_WRONLY | O_APPEND | O_CREAT);
  const off_t old_size = lseek(file.get(), 0, SEEK_END);
  if (write_to_disk(file, text)) return;
  const std::error_code cause(errno, std::generic_category());
  std::error_code ignored;
  std::filesystem::resize_file(path, old_size, ignored);
  throw std::system_error(cause, "cannot write " + quote(path.string()));
}

void replace_file(const std::filesystem::path& path, std::string_view text) {
  // Renaming would put a plain file in the place of a link or a device such as /dev/stdout.
  const std::filesystem::file_status old = std::filesystem::symlink_status(path);
  if (exists(old) && !is_regular_file(old)) {
    if (write_to_disk(open_file(path, O_WRONLY | O_TRUNC), text)) return;
    throw_errno("cannot write " + quote(path.string()));
  }
  const std::filesystem::path draft = path.string() + ".part";
  if (write_to_disk(open_file(draft, O_WRONLY | O_CREAT | O_TRUNC), text) &&
      rename(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  const std::error_code cause(errno, std::generic_category());
  unlink(draft.c_str());
  throw std::system_error(cause, "cannot write " + quote(path.string()));
}

}  // namespace amazons::match
