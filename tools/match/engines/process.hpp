#pragma once

#include <sys/types.h>

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "tools/match/engines/connection.hpp"
#include "tools/match/posix.hpp"

namespace amazons::match {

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

// A child program. The caller must ignore SIGPIPE. Calls that wait may also throw Stopped.
class Process final : public Connection {
 public:
  // Throws std::system_error if the program cannot be run.
  Process(const std::vector<std::string>& words, const StopSignal& stop);
  ~Process() override;

  void send(std::string_view text, Deadline deadline) override;
  void close_input() override { input_.close(); }
  std::optional<std::string> next_line(Deadline deadline) override;
  void quit(std::string_view command) override;
  void suspend() override { group_.suspend(); }
  void resume() override { group_.resume(); }

 private:
  void wait_for(const Descriptor& descriptor, short event, Deadline deadline) const;
  bool read_more(Deadline deadline);
  void drain_errors();
  void stop_draining();
  std::string describe_exit() override;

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
