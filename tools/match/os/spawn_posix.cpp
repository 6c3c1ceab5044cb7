#include "tools/match/os/spawn_posix.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <shared_mutex>
#include <system_error>
#include <utility>

#include "engine/support/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace amazons::match {
namespace {

// Not every system has pipe2(), and no child may start between pipe() and the marking of its ends.
// The table of descriptors belongs to the whole process, and so must its lock.
std::shared_mutex& descriptor_table() {
  static std::shared_mutex mutex;
  return mutex;
}

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Pipe::Pipe() {
  const std::lock_guard lock(descriptor_table());
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reader.number_ = ends[0];
  writer.number_ = ends[1];
}

pid_t spawn(std::vector<std::string> words, const std::filesystem::path& directory,
            std::array<int, 3> streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 3; ++target) {
    if (streams[target] < 0) {
      posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    }
  }
  if (!directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());

  // The child must not inherit the signals that the runner blocks or ignores.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  const std::shared_lock lock(descriptor_table());
  const int error = posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot run " + quote(words[0]));
  }
  return child;
}

void reap(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace amazons::match
