#pragma once

#include <sys/types.h>

#include <chrono>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "tools/match/posix.hpp"

namespace amazons::match {

using Deadline = std::chrono::steady_clock::time_point;

// Thrown by whatever is waiting for an engine when the match's StopSignal is raised.
class Stopped : public std::exception {};

// A process group that is killed with this object, and also if the runner itself is killed: its
// leader is a watchdog that waits for a pipe from the runner to close.
class ProcessGroup {
 public:
  ProcessGroup();
  ~ProcessGroup();

  pid_t id() const { return watchdog_; }
  void kill() const;
  void suspend() const;
  void resume() const;

 private:
  Descriptor lifeline_;
  pid_t watchdog_;
};

// A child program, spoken to in lines. The caller must ignore SIGPIPE. Calls that wait throw
// Stopped, or a Forfeit on time once their deadline has passed.
class Process {
 public:
  // Throws std::system_error if the program cannot be run.
  Process(const std::vector<std::string>& words, const StopSignal& stop);
  ~Process();

  // Text for a program that has closed its input is dropped; the next read tells what happened.
  void send(std::string_view text, Deadline deadline);
  void close_input() { input_.close(); }

  // Without its line ending, and cut short if it is enormous. Nothing once the output has ended.
  std::optional<std::string> next_line(Deadline deadline);

  // The same, but the end of the output is a Forfeit by crash.
  std::string read_line(Deadline deadline);

  // Sends a last command and gives the program a moment to exit by itself.
  void quit(std::string_view command);

  const ProcessGroup& group() const { return group_; }

 private:
  void wait_for(const Descriptor& descriptor, short event, Deadline deadline) const;
  bool read_more(Deadline deadline);
  void drain_errors();
  void stop_draining();
  std::string describe_exit();

  const StopSignal& stop_;
  ProcessGroup group_;
  std::optional<pid_t> child_;  // until it is reaped
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string received_;
  std::size_t consumed_ = 0;  // of received_
  std::string last_errors_;   // belongs to drainer_ while that runs
  StopSignal drainer_stop_;
  std::thread drainer_;
};

}  // namespace amazons::match
