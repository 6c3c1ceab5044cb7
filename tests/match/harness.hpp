#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tests/support/samples.hpp"
#include "tools/match/model/result.hpp"

namespace amazons::match {

// amazons-match, run as a user would run it. `arguments` and `prelude` are shell text.
class MatchProgram {
 public:
  explicit MatchProgram(const std::string& arguments, const std::string& prelude = "");
  ~MatchProgram();

  void send_signal(int number) const;

  // The exit status, or minus the signal that killed it.
  int wait();

  // Both stdout and stderr.
  std::string output() const { return testing::file_text(scratch_ / "output"); }

 private:
  testing::TempFolder scratch_;
  pid_t id_;
};

// Both return the output, and check the exit status.
std::string run_ok(const std::string& arguments);
std::string run_failing(int status, const std::string& arguments, const std::string& prelude = "");

// Runs it in another working folder.
std::string run_ok_in(const std::filesystem::path& directory, const std::string& arguments);

// " --engine ..." for mock-engine with these arguments, of which the first is its protocol.
std::string mock(const std::string& arguments);

// " PATH", quoted for the shell.
std::string word(const std::filesystem::path& path);

// By index.
std::vector<GameResult> games_in(const std::filesystem::path& folder);

// Each game's number, winner and moves, in order: what two runs of a match should share.
std::vector<std::string> transcripts(const std::vector<std::filesystem::path>& folders);

// Replays the game on the reference board, where the loser must end up without a move.
void check_played_out(const GameResult& result);

// Waits, but not for ever.
bool eventually(const std::function<bool()>& condition);

bool contains(const std::string& text, std::string_view part);
int count_of(const std::string& text, std::string_view part);

}  // namespace amazons::match

#define CHECK_CONTAINS(text, part)                                                         \
  do {                                                                                     \
    const std::string& whole = (text);                                                     \
    BOOST_TEST(amazons::match::contains(whole, (part)), (part) << " is not in " << whole); \
  } while (false)
