#include "tests/match/harness.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <csignal>
#include <thread>
#include <utility>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tests/support/reference_board.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {

MatchProgram::MatchProgram(const std::string& arguments, const std::string& prelude) {
  const std::string script = prelude + "exec" + word(AMAZONS_MATCH_PROGRAM) + ' ' + arguments +
                             " >" + word(scratch_ / "output") + " 2>&1";
  id_ = fork();
  if (id_ == 0) {
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  BOOST_REQUIRE(id_ > 0);
}

MatchProgram::~MatchProgram() {
  if (id_ == 0) return;
  send_signal(SIGKILL);
  wait();
}

void MatchProgram::send_signal(int number) const { kill(id_, number); }

int MatchProgram::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::string run_ok(const std::string& arguments) { return run_failing(0, arguments); }

std::string run_ok_in(const std::filesystem::path& directory, const std::string& arguments) {
  return run_failing(0, arguments, "cd" + word(directory) + " && ");
}

std::string run_failing(int status, const std::string& arguments, const std::string& prelude) {
  MatchProgram program(arguments, prelude);
  const int actual = program.wait();
  BOOST_TEST(actual == status, arguments << " gave " << actual << ": " << program.output());
  return program.output();
}

std::string mock(const std::string& arguments) {
  return " --engine \"" + std::string(split_words(arguments)[0]) + ':' + word(AMAZONS_MOCK_ENGINE) +
         ' ' + arguments + '"';
}

std::string word(const std::filesystem::path& path) { return " '" + path.string() + "'"; }

std::vector<GameResult> games_in(const std::filesystem::path& folder) {
  std::vector<GameResult> games;
  const Settings settings = read_settings(folder);
  ResultsFile(folder).read_all(
      Schedule(settings), Plies::kRead,
      [&](const GameResult& game, std::uintmax_t /*offset*/) { games.push_back(game); });
  std::ranges::sort(games, {}, &GameResult::index);
  return games;
}

std::vector<std::string> transcripts(const std::vector<std::filesystem::path>& folders) {
  std::vector<std::string> lines;
  for (const std::filesystem::path& folder : folders) {
    for (const GameResult& game : games_in(folder)) {
      lines.push_back(std::to_string(game.index) + to_string(game.winner) +
                      format_opening(game.game));
    }
  }
  std::ranges::sort(lines);
  return lines;
}

void check_played_out(const GameResult& result) {
  BOOST_TEST(name_of(result.reason) == "no-moves", result.detail);
  testing::ReferenceBoard board(to_fen(result.game.start()));
  for (const Turn& turn : result.game.turns()) BOOST_REQUIRE(board.play(to_string(turn.move)));
  BOOST_TEST(board.moves().empty());
  BOOST_TEST(board.white_to_move() == (result.winner == Color::kBlack));
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 12'000 && !condition(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return condition();
}

bool contains(const std::string& text, std::string_view part) { return count_of(text, part) > 0; }

int count_of(const std::string& text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

}  // namespace amazons::match
