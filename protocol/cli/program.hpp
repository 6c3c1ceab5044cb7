#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cli/flags.hpp"

// What the three programs share. Each is a table of subcommands, and runs in two phases: a plan
// judges the command line and changes nothing, then its job does the work.
namespace amazons::cli {

enum class ExitStatus : int {
  kSuccess = 0,
  kFailure = 1,   // the job threw
  kBadUsage = 2,  // the plan threw
  kInterrupted = 130,
};

// For a job that finds, before it has changed anything, that the command line cannot be met.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

struct FlagSpec {
  std::string_view name;
  std::string_view value_name;  // empty for a switch
  std::string help;
};

// The program's --help shows groups of the same title once.
struct FlagGroup {
  std::string_view title;
  std::vector<FlagSpec> flags;
};

// The arguments that belong to no flag.
using Words = std::vector<std::string>;

struct WordsSpec {
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  std::string_view usage{};  // FILE...
  std::size_t least = 0;
  std::size_t most = 0;
};

// Works on the standard streams.
using Job = std::function<ExitStatus()>;

struct Subcommand {
  std::string_view name;  // empty for what the program does when none is named
  WordsSpec words;
  std::string_view help;
  std::vector<FlagGroup> groups;
  std::function<Job(const Words&, const Flags&)> plan;
  bool may_lose_output = false;  // else a failed write to stdout fails the job
};

struct Program {
  std::string_view name;
  std::string_view summary;
  std::vector<Subcommand> subcommands;
};

// Answers --help and --version, or runs the subcommand. Reports any failure on stderr, and returns
// the exit status.
int run_program(const Program& program, const std::vector<std::string>& arguments);

}  // namespace amazons::cli
