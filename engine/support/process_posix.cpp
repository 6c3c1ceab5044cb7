#include <pthread.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <iostream>
#include <thread>

#include "engine/support/process.hpp"

namespace amazons {
namespace {

int descriptor_of(const std::ios& stream) {
  if (&stream == &std::cin) return STDIN_FILENO;
  if (&stream == &std::cout) return STDOUT_FILENO;
  return &stream == &std::cerr ? STDERR_FILENO : -1;
}

}  // namespace

// A thread that waits for the signals needs no global, and may do what a handler may not.
struct InterruptWatcher::State {
  sigset_t watched{};
  sigset_t old_mask{};
  std::atomic<bool> closing = false;
  std::thread thread;
};

InterruptWatcher::InterruptWatcher(std::function<void()> on_interrupt)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  sigemptyset(&state.watched);
  sigaddset(&state.watched, SIGINT);
  sigaddset(&state.watched, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &state.watched, &state.old_mask);
  state.thread = std::thread([&state, call = std::move(on_interrupt)] {
    for (int signal = 0; sigwait(&state.watched, &signal) == 0 && !state.closing;) call();
  });
}

InterruptWatcher::~InterruptWatcher() {
  state_->closing = true;
  pthread_kill(state_->thread.native_handle(), SIGINT);
  state_->thread.join();
  pthread_sigmask(SIG_SETMASK, &state_->old_mask, nullptr);
}

std::chrono::milliseconds processor_time() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::milliseconds(time.tv_nsec / 1'000'000);
}

bool is_terminal(const std::ios& stream) { return isatty(descriptor_of(stream)) != 0; }

int terminal_width(const std::ios& stream) {
  winsize size{};
  if (ioctl(descriptor_of(stream), TIOCGWINSZ, &size) != 0) return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace amazons
