#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "engine/support/disk.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::error_code last_disk_error() { return {errno, std::generic_category()}; }

}  // namespace

std::error_code append_and_sync(const std::filesystem::path& path,
                                const std::function<std::string_view()>& next_piece) {
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) return last_disk_error();
  std::error_code error;
  std::string_view rest = next_piece();
  const bool adds_bytes = !rest.empty();
  while (!rest.empty() && !error) {
    const ssize_t written = write(file, rest.data(), rest.size());
    if (written >= 0) rest.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) error = last_disk_error();
    if (rest.empty()) rest = next_piece();
  }
  // Pipes, devices and some file systems cannot sync.
  if (!error && adds_bytes && fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP) {
    error = last_disk_error();
  }
  if (close(file) != 0 && !error) error = last_disk_error();
  return error;
}

void sync_name(const std::filesystem::path& path) {
  const int folder = open((path.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

FileLock::FileLock(const std::filesystem::path& path, std::string_view if_taken)
    : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (handle_ < 0) {
    const std::error_code cause = last_disk_error();
    throw InputError("cannot open " + quote(path.string()) + ": " + cause.message());
  }
  const int file = static_cast<int>(handle_);
  // The children of a program that was just killed may hold its lock for a moment longer.
  for (int tries = 0; flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries) {
    if (tries == 20) {
      close(file);
      throw InputError(std::string(if_taken));
    }
    usleep(10'000);
  }
}

FileLock::~FileLock() { close(static_cast<int>(handle_)); }

}  // namespace amazons
