#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <memory>

// What a program needs from the system about its own process.
namespace amazons {

// While it lives, Ctrl-C and SIGTERM call `on_interrupt` instead of ending the program. The call
// comes from a thread of its own, so it may lock and allocate. Make the watcher before any other
// thread. A child process must be started with its signals unblocked.
class InterruptWatcher {
 public:
  explicit InterruptWatcher(std::function<void()> on_interrupt);
  ~InterruptWatcher();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// What all of its threads have used so far.
std::chrono::milliseconds processor_time();

// Whether this is one of the standard streams, and a terminal is at its other end.
bool is_terminal(const std::ios& stream);

// In columns; zero unless is_terminal(stream).
int terminal_width(const std::ios& stream);

}  // namespace amazons
