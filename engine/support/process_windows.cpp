#include <iostream>
#include <mutex>
#include <utility>

#include "engine/support/handle_windows.hpp"
#include "engine/support/process.hpp"

namespace amazons {
namespace {

HANDLE handle_of(const std::ios& stream) {
  if (&stream == &std::cin) return GetStdHandle(STD_INPUT_HANDLE);
  if (&stream == &std::cout) return GetStdHandle(STD_OUTPUT_HANDLE);
  return &stream == &std::cerr ? GetStdHandle(STD_ERROR_HANDLE) : INVALID_HANDLE_VALUE;
}

// There is one for the process, because Windows gives a console's handler no argument of ours.
class InterruptHandler {
 public:
  static InterruptHandler& instance() {
    static InterruptHandler handler;
    return handler;
  }

  // Waits for a call that is under way.
  std::function<void()> exchange(std::function<void()> action) {
    const std::lock_guard lock(mutex_);
    return std::exchange(action_, std::move(action));
  }

  // Windows calls this on a new thread.
  static BOOL WINAPI handle(DWORD event) {
    InterruptHandler& handler = instance();
    const std::lock_guard lock(handler.mutex_);
    if (!handler.action_ || (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)) return FALSE;
    handler.action_();
    return TRUE;
  }

 private:
  std::mutex mutex_;
  std::function<void()> action_;
};

}  // namespace

struct InterruptWatcher::State {
  std::function<void()> earlier_action;
};

InterruptWatcher::InterruptWatcher(std::function<void()> on_interrupt)
    : state_(std::make_unique<State>()) {
  state_->earlier_action = InterruptHandler::instance().exchange(std::move(on_interrupt));
  SetConsoleCtrlHandler(InterruptHandler::handle, TRUE);
}

InterruptWatcher::~InterruptWatcher() {
  SetConsoleCtrlHandler(InterruptHandler::handle, FALSE);
  InterruptHandler::instance().exchange(std::move(state_->earlier_action));
}

// Not std::clock, which here is the time on the wall.
std::chrono::milliseconds processor_time() {
  FILETIME created{}, ended{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  const auto ticks = [](FILETIME time) {  // of 100 ns
    return static_cast<long long>(time.dwHighDateTime) << 32 | time.dwLowDateTime;
  };
  return std::chrono::milliseconds((ticks(kernel) + ticks(user)) / 10'000);
}

// Not _isatty, which takes NUL for a terminal.
bool is_terminal(const std::ios& stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

int terminal_width(const std::ios& stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace amazons
