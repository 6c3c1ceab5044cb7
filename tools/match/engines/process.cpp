#include "tools/match/engines/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kLongestLine = 256 * 1024;  // Botzone allows 200 KB of data in one line
constexpr std::size_t kErrorsKept = 1024;
constexpr std::size_t kPipeCapacity = 64 * 1024;
constexpr std::chrono::milliseconds kTimeToExit{1000};

// `streams` become stdin, stdout and stderr, with -1 for /dev/null. Group 0 is a new group.
pid_t spawn(std::vector<std::string> words, std::array<int, 3> streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 3; ++target) {
    if (streams[target] < 0) {
      posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    }
  }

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

}  // namespace

ProcessGroup::ProcessGroup() {
  Pipe pipe;
  watchdog_ = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"},
                    {pipe.reader.get(), -1, -1}, 0);
  lifeline_ = std::move(pipe.writer);
}

ProcessGroup::~ProcessGroup() {
  kill();
  reap(watchdog_);
}

void ProcessGroup::kill() const { ::kill(-watchdog_, SIGKILL); }

void ProcessGroup::suspend() const {
  ::kill(-watchdog_, SIGSTOP);
  ::kill(watchdog_, SIGCONT);
}

void ProcessGroup::resume() const { ::kill(-watchdog_, SIGCONT); }

Process::Process(const std::vector<std::string>& words, const StopSignal& stop) : stop_(stop) {
  Pipe input;
  Pipe output;
  Pipe errors;
  child_ =
      spawn(words, {input.reader.get(), output.writer.get(), errors.writer.get()}, group_.id());
  input_ = std::move(input.writer);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  fcntl(input_.get(), F_SETFL, O_NONBLOCK);
  drainer_ = std::thread(&Process::drain_errors, this);
}

Process::~Process() {
  group_.kill();
  if (child_) {
    kill(*child_, SIGKILL);  // in case it has left the group
    reap(*child_);
  }
  stop_draining();
}

void Process::send(std::string_view text, Deadline deadline) {
  while (!text.empty() && input_.is_open()) {
    const ssize_t written = write(input_.get(), text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN || errno == EINTR) {
      wait_for(input_, POLLOUT, deadline);
    } else {
      close_input();
    }
  }
}

std::optional<std::string> Process::next_line(Deadline deadline) {
  std::size_t end = received_.find('\n', consumed_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(consumed_, 0));
    const std::size_t searched = std::min(received_.size(), kLongestLine);
    received_.resize(searched);
    if (!read_more(deadline)) {
      if (received_.empty()) return std::nullopt;
      received_ += '\n';
    }
    end = received_.find('\n', searched);
  }
  std::string line = received_.substr(consumed_, end - consumed_);
  consumed_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

void Process::quit(std::string_view command) {
  const Deadline deadline = std::chrono::steady_clock::now() + kTimeToExit;
  try {
    send(command, deadline);
    close_input();
    while (next_line(deadline)) continue;
  } catch (const Forfeit&) {
    group_.kill();
  }
}

void Process::wait_for(const Descriptor& descriptor, short event, Deadline deadline) const {
  std::array<pollfd, 2> watched{{{descriptor.get(), event, 0}, {stop_.descriptor(), POLLIN, 0}}};
  while (watched[0].revents == 0) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) throw Forfeit(Reason::kTime, "did not answer in time");
    const int timeout = static_cast<int>(std::min<std::int64_t>(left.count(), 60'000));
    if (poll(watched.data(), watched.size(), timeout) < 0 && errno != EINTR) throw_errno("poll");
    if (stop_.is_raised()) throw Stopped();
  }
}

bool Process::read_more(Deadline deadline) {
  wait_for(output_, POLLIN, deadline);
  std::array<char, kPipeCapacity> block;
  const ssize_t size = read(output_.get(), block.data(), block.size());
  if (size > 0) received_.append(block.data(), size);
  return size > 0;
}

// On a thread of its own, because an engine may write while its opponent is being waited for.
void Process::drain_errors() {
  std::array<pollfd, 2> watched{
      {{errors_.get(), POLLIN, 0}, {drainer_stop_.descriptor(), POLLIN, 0}}};
  std::array<char, kPipeCapacity> block;
  while (watched[1].revents == 0) {
    if (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) continue;
    const ssize_t size = read(errors_.get(), block.data(), block.size());
    if (size <= 0) return;
    last_errors_.append(block.data(), size);
    if (last_errors_.size() > kErrorsKept) last_errors_.erase(0, last_errors_.size() - kErrorsKept);
  }
}

void Process::stop_draining() {
  drainer_stop_.raise();
  if (drainer_.joinable()) drainer_.join();
}

std::string Process::describe_exit() {
  std::string text = "closed its output";
  // The pipe closes slightly before the exit status is there.
  for (int tries = 0; child_ && tries < 250; ++tries) {
    if (int status = 0; waitpid(*child_, &status, WNOHANG) == *child_) {
      child_.reset();
      text = WIFSIGNALED(status) ? "was killed by signal " + std::to_string(WTERMSIG(status))
                                 : "exited with status " + std::to_string(WEXITSTATUS(status));
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  stop_draining();
  const std::string_view last_words = split(trim(last_errors_), '\n').back();
  return last_words.empty() ? text : text + " after writing " + quote(last_words);
}

}  // namespace amazons::match
