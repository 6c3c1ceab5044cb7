#include <sys/wait.h>

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <iostream>

#include "engine/support/text.hpp"
#include "tests/protocol/conversation.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

// Quarry checks no moves, so only a replay of what it saved shows that the game was sound.
BOOST_AUTO_TEST_CASE(a_whole_game_in_the_real_quarry) {
  constexpr int kMissingProgram = 77;
  const TempFolder folder;
  // Through the environment, no path is ever read by the shell as syntax.
  setenv("QUARRY_SCRIPT", source_path("tests/protocol/play_in_quarry.sh").c_str(), 1);
  setenv("QUARRY_FOLDER", (folder / "").c_str(), 1);
  const int status = std::system(R"(bash "$QUARRY_SCRIPT" "$AMAZONS_ENGINE" "$QUARRY_FOLDER")");
  if (WEXITSTATUS(status) == kMissingProgram) {
    std::cout << "SKIPPED: it needs quarry, Xvfb, openbox and xdotool\n";
    return;
  }
  BOOST_TEST_REQUIRE(status == 0);

  const std::string sgf = file_text(folder / "game.sgf");
  ReferenceBoard board("1q2q1/q4q/6/6/Q4Q/1Q2Q1 w");
  for (const std::string_view node : split(sgf, ';')) {
    if (!node.starts_with("W[") && !node.starts_with("B[")) continue;
    BOOST_TEST(board.white_to_move() == node.starts_with('W'));
    const std::string move = move_text(
        [&](int step) { return std::pair(node[2 + 2 * step] - 'a', 'f' - node[3 + 2 * step]); });
    BOOST_TEST_REQUIRE(board.play(move), move << " in " << sgf);
  }
  BOOST_TEST(board.moves().empty(), sgf);
  BOOST_TEST(has(sgf, board.white_to_move() ? "RE[B+]" : "RE[W+]"), sgf);
}

}  // namespace
}  // namespace amazons::testing
