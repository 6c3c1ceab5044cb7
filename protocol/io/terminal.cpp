#include "protocol/io/terminal.hpp"

#include <pthread.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace amazons {
namespace {

// xterm's modes: 1049 is the second screen, 1000 reports clicks, and 1006 does so in decimal.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?1000h\x1b[?1006h";
constexpr std::string_view kLeaveScreen = "\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?1049l";

std::string_view environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// Past std::cout, which reading from std::cin flushes on another thread.
void send_to_terminal(std::string_view text) {
  while (!text.empty()) {
    const ssize_t sent = write(STDOUT_FILENO, text.data(), text.size());
    if (sent <= 0) return;
    text.remove_prefix(static_cast<std::size_t>(sent));
  }
}

}  // namespace

bool wants_full_screen(const std::istream& in, const std::ostream& out) {
  return is_terminal(in) && is_terminal(out) && environment_value("NO_COLOR").empty() &&
         environment_value("TERM") != "dumb";
}

FullScreen::FullScreen() {
  tcgetattr(STDIN_FILENO, &normal_);
  // A thread that waits for the signals needs no global, and may do what a handler may not.
  sigemptyset(&watched_);
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGWINCH}) {
    sigaddset(&watched_, signal);
  }
  pthread_sigmask(SIG_BLOCK, &watched_, &old_mask_);
  const std::lock_guard lock(mutex_);
  watcher_ = std::thread(&FullScreen::watch_signals, this);
  enter();
}

FullScreen::~FullScreen() {
  closing_ = true;
  pthread_kill(watcher_.native_handle(), SIGWINCH);
  watcher_.join();
  leave();
  pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr);
}

void FullScreen::show(std::string_view frame) {
  const std::lock_guard lock(mutex_);
  frame_ = frame;
  paint();
}

void FullScreen::enter() {
  termios raw = normal_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  send_to_terminal(kEnterScreen);
}

void FullScreen::leave() {
  send_to_terminal(kLeaveScreen);
  // Unread clicks are dropped, or the shell would get them as text.
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &normal_);
}

// Overwrites and clears the rest of each line, since clearing first would flicker.
void FullScreen::paint() {
  std::string text = "\x1b[H";
  for (const char c : frame_) {
    if (c == '\n') text += "\x1b[K";
    text += c;
  }
  send_to_terminal(text + "\x1b[J");
}

void FullScreen::watch_signals() {
  for (int signal = 0; sigwait(&watched_, &signal) == 0 && !closing_;) {
    const std::lock_guard lock(mutex_);
    if (signal != SIGWINCH) {
      leave();
      sigset_t just_this;
      sigemptyset(&just_this);
      sigaddset(&just_this, signal);
      pthread_sigmask(SIG_UNBLOCK, &just_this, nullptr);
      std::raise(signal);  // returns only if the program was stopped and now goes on
      pthread_sigmask(SIG_BLOCK, &just_this, nullptr);
      enter();
    }
    paint();
  }
}

}  // namespace amazons
