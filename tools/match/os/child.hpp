#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace amazons::match {

using Deadline = std::chrono::steady_clock::time_point;

enum class Transfer : std::uint8_t {
  kDone,
  kClosed,  // the child has closed its end
  kGaveUp,  // the deadline passed, or a stop was requested
};

// A child program with pipes for its three streams. It dies with this object, with all that it has
// started, and so it does if the runner is killed. It is deaf to the terminal's Ctrl-C.
//
// Boost.Process would save little of this: its groups outlive a killed parent on POSIX and cannot
// be suspended, its pipes leak into children that other threads start, and a deadline needs Asio.
class Child {
 public:
  // Gets pieces of stderr on another thread, so that the child never blocks on writing there.
  using OnErrors = std::function<void(std::string_view)>;

  // `words` are the program, which is looked for on the PATH or from `directory`, and its
  // arguments. An empty directory is the runner's. Throws std::system_error, "cannot run 'WORD'".
  Child(const std::vector<std::string>& words, const std::filesystem::path& directory,
        const std::stop_token& stop, OnErrors on_errors);
  ~Child();

  Transfer write(std::string_view text, Deadline deadline);
  void close_input();

  // Appends at least one byte of stdout, and at most 64 KiB.
  Transfer read(std::string& text, Deadline deadline);

  // Waits a moment for the end, and for the last of stderr. Returns such as "exited with status 3",
  // or nothing if the child lives on. It may not be spoken to afterwards.
  std::optional<std::string> wait_for_exit();

  void suspend();
  void resume();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Call it once, before the first child: it lifts the limits and signals that would end the runner.
void prepare_for_children();

}  // namespace amazons::match
