#pragma once

#include <termios.h>

#include <atomic>
#include <csignal>
#include <iosfwd>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "engine/support/process.hpp"

namespace amazons {

// Whether a person sits at both streams, and neither NO_COLOR nor TERM asks for plain text.
bool wants_full_screen(const std::istream& in, const std::ostream& out);

// While it lives, the terminal shows a screen of its own and sends each key and click at once. The
// terminal is put back when a signal stops or ends the program, too. Make it before other threads.
class FullScreen {
 public:
  FullScreen();
  ~FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;

  // Draws from the top left, and leaves the cursor at the frame's end.
  void show(std::string_view frame);

 private:
  void enter();
  void leave();
  void paint();
  void watch_signals();

  termios normal_{};
  sigset_t watched_{};
  sigset_t old_mask_{};
  std::mutex mutex_;  // guards the terminal and frame_
  std::string frame_;
  std::atomic<bool> closing_ = false;
  std::thread watcher_;
};

}  // namespace amazons
