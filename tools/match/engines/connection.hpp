#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tools/match/model/result.hpp"
#include "tools/match/os/child.hpp"

namespace amazons::match {

// A running program, spoken to in lines. Calls that wait throw a Forfeit on time once their
// deadline has passed. Destroying the connection kills the program.
class Connection {
 public:
  virtual ~Connection() = default;

  // Text for a program that has closed its input is dropped; the next read tells what happened.
  virtual void send(std::string_view text, Deadline deadline) = 0;
  virtual void close_input() = 0;

  // Names the command that the unread lines answer, for a Forfeit to tell. Until then it is the
  // last line sent.
  virtual void await(std::string_view /*command*/) {}

  // Without its line ending, and cut short if it is enormous. Nothing once the output has ended.
  virtual std::optional<std::string> next_line(Deadline deadline) = 0;

  // The same, but the end of the output is a Forfeit by crash.
  std::string read_line(Deadline deadline) {
    if (std::optional<std::string> line = next_line(deadline)) return std::move(*line);
    throw Forfeit(Reason::kCrash, describe_exit());
  }

  // Sends a last command, and says whether the program took its moment to exit by itself.
  virtual bool quit(std::string_view command) = 0;

  virtual void suspend() = 0;
  virtual void resume() = 0;

 private:
  virtual std::string describe_exit() = 0;
};

// Runs an engine's program, afresh at each call.
using Launcher = std::function<std::unique_ptr<Connection>()>;

}  // namespace amazons::match
