#pragma once

#include <exception>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "tools/match/engines/connection.hpp"
#include "tools/match/engines/transcript.hpp"
#include "tools/match/os/child.hpp"

namespace amazons::match {

// Thrown by whatever is waiting for an engine when the match is told to stop.
class Stopped : public std::exception {};

// A child program, spoken to in lines. Calls that wait may also throw Stopped.
class Process final : public Connection {
 public:
  // The transcript must outlive it. Throws std::system_error if the program cannot be run.
  Process(const std::vector<std::string>& words, const std::filesystem::path& directory,
          Transcript& transcript, std::stop_token stop);

  void send(std::string_view text, Deadline deadline) override;
  void close_input() override { child_.close_input(); }
  void await(std::string_view command) override;
  std::optional<std::string> next_line(Deadline deadline) override;
  bool quit(std::string_view command) override;
  void suspend() override { child_.suspend(); }
  void resume() override { child_.resume(); }

 private:
  bool read_more(Deadline deadline);
  [[noreturn]] void give_up();
  std::string describe_exit() override;

  Transcript& transcript_;
  std::stop_token stop_;
  std::string received_;
  std::size_t consumed_ = 0;  // of received_
  Deadline sent_at_ = std::chrono::steady_clock::now();
  std::string awaited_;
  std::string heard_;        // the end of what has come in answer to that
  std::string last_errors_;  // belongs to the child's thread until it has exited
  Child child_;
};

}  // namespace amazons::match
