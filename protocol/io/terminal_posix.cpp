#include <pthread.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>

#include "protocol/io/screen_codes.hpp"
#include "protocol/io/terminal.hpp"

namespace amazons {
namespace {

// xterm's modes: 1049 is the second screen, 1000 reports clicks, and 1006 does so in decimal.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?1000h\x1b[?1006h";
constexpr std::string_view kLeaveScreen = "\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?1049l";

// In one piece, so that it cannot land inside what the line editor writes.
void send_to_terminal(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent = write(STDOUT_FILENO, text.data(), text.size());
    if (sent < 0 && errno == EINTR) continue;
    if (sent <= 0) return;
    text.remove_prefix(static_cast<std::size_t>(sent));
  }
}

}  // namespace

struct FullScreen::State {
  termios normal{};
  sigset_t watched{};
  sigset_t old_mask{};
  std::mutex mutex;  // guards the terminal and the frame
  std::string frame;
  std::atomic<bool> closing = false;
  pthread_t owner = pthread_self();
  std::thread watcher;

  void enter() const {
    termios raw = normal;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    send_to_terminal(kEnterScreen);
  }

  void leave() const {
    send_to_terminal(kLeaveScreen);
    // Unread clicks are dropped, or the shell would get them as text.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &normal);
  }

  void paint() const { send_to_terminal(frame_codes(frame)); }

  // A thread that waits for the signals needs no global, and may do what a handler may not.
  void watch_signals() {
    for (int signal = 0; sigwait(&watched, &signal) == 0 && !closing;) {
      const std::lock_guard lock(mutex);
      leave();
      sigset_t just_this;
      sigemptyset(&just_this);
      sigaddset(&just_this, signal);
      pthread_sigmask(SIG_UNBLOCK, &just_this, nullptr);
      std::raise(signal);  // returns only if the program was stopped and now goes on
      pthread_sigmask(SIG_BLOCK, &just_this, nullptr);
      enter();
      paint();
      pthread_kill(owner, SIGWINCH);  // for a LineEditor to draw its line again
    }
  }
};

FullScreen::FullScreen() : state_(std::make_unique<State>()) {
  tcgetattr(STDIN_FILENO, &state_->normal);
  sigemptyset(&state_->watched);
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP}) {
    sigaddset(&state_->watched, signal);
  }
  pthread_sigmask(SIG_BLOCK, &state_->watched, &state_->old_mask);
  const std::lock_guard lock(state_->mutex);
  state_->watcher = std::thread(&State::watch_signals, state_.get());
  state_->enter();
}

FullScreen::~FullScreen() {
  state_->closing = true;
  pthread_kill(state_->watcher.native_handle(), SIGINT);
  state_->watcher.join();
  state_->leave();
  pthread_sigmask(SIG_SETMASK, &state_->old_mask, nullptr);
}

void FullScreen::show(std::string_view frame) {
  const std::lock_guard lock(state_->mutex);
  state_->frame = frame;
  state_->paint();
}

void FullScreen::overlay(ScreenCell cell, std::string_view text) {
  const std::lock_guard lock(state_->mutex);
  send_to_terminal(overlay_codes(cell, text));
}

}  // namespace amazons
