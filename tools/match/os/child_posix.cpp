#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "tools/match/os/child.hpp"
#include "tools/match/os/spawn_posix.hpp"

namespace amazons::match {
namespace {

using Block = std::array<char, 64 * 1024>;

// False if the deadline passes first, or if `alarm` is closed at its other end.
bool wait_for(const Descriptor& descriptor, short event, const Descriptor& alarm,
              Deadline deadline) {
  std::array<pollfd, 2> watched{{{descriptor.get(), event, 0}, {alarm.get(), POLLIN, 0}}};
  while (watched[0].revents == 0) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return false;
    const int timeout = static_cast<int>(std::min<std::int64_t>(left.count(), 60'000));
    if (poll(watched.data(), watched.size(), timeout) < 0 && errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "poll");
    }
    if (watched[1].revents != 0) return false;
  }
  return true;
}

// Reads once more after the alarm, which catches the last words of a child that has just died.
void drain(const Descriptor& errors, const Descriptor& alarm, const Child::OnErrors& on_errors) {
  std::array<pollfd, 2> watched{{{errors.get(), POLLIN, 0}, {alarm.get(), POLLIN, 0}}};
  Block block;
  while (watched[1].revents == 0) {
    if (poll(watched.data(), watched.size(), -1) < 0 || watched[0].revents == 0) continue;
    const ssize_t size = read(errors.get(), block.data(), block.size());
    if (size <= 0) return;
    on_errors({block.data(), static_cast<std::size_t>(size)});
  }
}

}  // namespace

// Its leader is a watchdog, which kills the group once a pipe from the runner closes.
class ProcessGroup {
 public:
  ProcessGroup()
      : watchdog_(spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, {},
                        {lifeline_.reader.get(), -1, -1}, 0)) {
    lifeline_.reader.close();
  }
  ~ProcessGroup() {
    kill(-watchdog_, SIGKILL);
    reap(watchdog_);
  }

  pid_t id() const { return watchdog_; }

 private:
  Pipe lifeline_;
  pid_t watchdog_;
};

struct Child::State {
  using OnStop = std::optional<std::stop_callback<std::function<void()>>>;

  ProcessGroup group;
  std::optional<pid_t> id;  // until it is reaped
  Pipe input;
  Pipe output;
  Pipe errors;
  Pipe alarm;  // closed to end every wait
  OnStop on_stop;
  std::jthread drainer;

  void stop_draining() {
    on_stop.reset();
    alarm.writer.close();
    drainer = {};
  }
};

Child::Child(const std::vector<std::string>& words, const std::filesystem::path& directory,
             const std::stop_token& stop, OnErrors on_errors)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.id = spawn(words, directory,
                   {state.input.reader.get(), state.output.writer.get(), state.errors.writer.get()},
                   state.group.id());
  state.input.reader.close();
  state.output.writer.close();
  state.errors.writer.close();
  fcntl(state.input.writer.get(), F_SETFL, O_NONBLOCK);
  state.on_stop.emplace(stop, [&state] { state.alarm.writer.close(); });
  state.drainer = std::jthread(drain, std::cref(state.errors.reader), std::cref(state.alarm.reader),
                               std::move(on_errors));
}

Child::~Child() {
  kill(-state_->group.id(), SIGKILL);
  if (state_->id) {
    kill(*state_->id, SIGKILL);  // in case it has left the group
    reap(*state_->id);
  }
  state_->stop_draining();
}

Transfer Child::write(std::string_view text, Deadline deadline) {
  const Descriptor& input = state_->input.writer;
  while (!text.empty()) {
    if (const ssize_t written = ::write(input.get(), text.data(), text.size()); written >= 0) {
      text.remove_prefix(written);
    } else if (errno != EAGAIN && errno != EINTR) {
      return Transfer::kClosed;
    } else if (!wait_for(input, POLLOUT, state_->alarm.reader, deadline)) {
      return Transfer::kGaveUp;
    }
  }
  return Transfer::kDone;
}

void Child::close_input() { state_->input.writer.close(); }

Transfer Child::read(std::string& text, Deadline deadline) {
  const Descriptor& output = state_->output.reader;
  if (!wait_for(output, POLLIN, state_->alarm.reader, deadline)) return Transfer::kGaveUp;
  Block block;
  const ssize_t size = ::read(output.get(), block.data(), block.size());
  if (size <= 0) return Transfer::kClosed;
  text.append(block.data(), size);
  return Transfer::kDone;
}

std::optional<std::string> Child::wait_for_exit() {
  std::optional<std::string> ending;
  // The pipe closes slightly before the exit status is there.
  for (int tries = 0; state_->id && tries < 1000; ++tries) {
    if (int status = 0; waitpid(*state_->id, &status, WNOHANG) == *state_->id) {
      state_->id.reset();
      ending = WIFSIGNALED(status) ? "was killed by signal " + std::to_string(WTERMSIG(status))
                                   : "exited with status " + std::to_string(WEXITSTATUS(status));
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  state_->stop_draining();
  return ending;
}

void Child::suspend() {
  kill(-state_->group.id(), SIGSTOP);
  kill(state_->group.id(), SIGCONT);  // the watchdog stays awake
}

void Child::resume() { kill(-state_->group.id(), SIGCONT); }

void prepare_for_children() {
  std::signal(SIGPIPE, SIG_IGN);
  // A game holds a dozen descriptors, so a large machine outgrows the usual soft limit.
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16384));
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

}  // namespace amazons::match
