#include <boost/test/unit_test.hpp>
#include <map>
#include <set>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tests/match/harness.hpp"
#include "tests/support/reference_board.hpp"
#include "tools/match/engines/dialects.hpp"
#include "tools/match/engines/transcript.hpp"
#include "tools/match/model/openings.hpp"
#include "tools/match/os/command.hpp"
#include "tools/match/play/progress.hpp"

namespace amazons::match {
namespace {

int reference_lead(const Position& position, int stride) {
  const testing::ReferenceBoard board(to_fen(position));
  const auto white = board.distances('Q', stride);
  const auto black = board.distances('q', stride);
  int lead = 0;
  for (const Square square : position.empty()) {
    const int gap = black[square.rank()][square.file()] - white[square.rank()][square.file()];
    lead += std::clamp(gap, -1, 1);
  }
  return lead;
}

BOOST_AUTO_TEST_SUITE(parts)

BOOST_AUTO_TEST_CASE(commands_split_as_in_a_shell_but_expand_nothing) {
  const std::vector<std::string> expected{"a b", "c d", "", "e\"\\n", "$HOME;", "f g", "h\\i"};
  BOOST_TEST(split_command(R"( 'a b' c" "d '' "e\"\n"  $HOME; f\ g 'h\i')") == expected);
}

BOOST_AUTO_TEST_CASE(the_margin_is_granted_once_a_game) {
  Clock clock({.base = Milliseconds(500), .increment = Milliseconds(100)}, {});
  BOOST_TEST(clock.allowance().count() == 1'500'000);
  clock.charge(Milliseconds(1000));
  BOOST_TEST(clock.allowance().count() == 600'000);
  BOOST_TEST(clock.left().count() == 1);

  Clock each_move({.movetime = Milliseconds(100)}, {});
  each_move.charge(Milliseconds(1000));
  BOOST_TEST(each_move.allowance().count() == 1'100'000);
}

BOOST_AUTO_TEST_CASE(random_openings_are_balanced_and_differ_by_seed_and_round) {
  std::set<std::string> seen;
  for (int i = 0; i < 100; ++i) {
    const Game opening = balanced_opening(10, 2, Random(i / 10, i % 10));
    BOOST_TEST(opening.turns().size() == 2);
    BOOST_TEST(std::abs(reference_lead(opening.position(), 1)) +
                   std::abs(reference_lead(opening.position(), 10)) <=
               4);
    seen.insert(format_opening(opening));
    BOOST_TEST(!balanced_opening(4, kMostOpeningPlies, Random(i)).position().is_over());
  }
  BOOST_TEST(seen.size() == 100);
}

// Resuming and sharding depend on it.
BOOST_AUTO_TEST_CASE(a_seed_keeps_its_openings) {
  BOOST_TEST(
      format_opening(balanced_opening(10, 2, Random(1, 0))).ends_with("moves j4-j3/i4 a7-a9/a8"));
}

BOOST_AUTO_TEST_CASE(a_period_grants_the_base_time_again) {
  Clock clock({.base = Milliseconds(1000), .period_moves = 2}, {});
  for (const auto& [left, to_go] : {std::pair(1000, 2), {700, 1}, {1400, 2}, {1100, 1}}) {
    BOOST_TEST(clock.left().count() == left);
    BOOST_TEST(clock.moves_to_go() == to_go);
    clock.charge(Milliseconds(300));
  }
}

BOOST_AUTO_TEST_CASE(search_figures_are_read_or_passed_over) {
  const auto score_in = [](std::string_view text, Color side) {
    Ply ply;
    read_search_figures(split_words(text), side, ply);
    return ply.score ? to_string(*ply.score) : "none";
  };
  const std::map<std::string, std::string> scores{
      {"score -0.25", "-0.25"},     {"score +3", "3.00"},         {"score .5 proved", "0.50"},
      {"score 1.239", "1.24"},      {"score cp -31", "-0.31"},    {"score mate 3", "100.00"},
      {"score mate -2", "-100.00"}, {"score cp 32000", "100.00"}, {"score", "none"},
      {"score cp x", "none"},       {"score nan", "none"},        {"score 1e99", "none"},
      {"score -", "none"},          {"string score 1", "none"},   {"score cp 5 multipv 2", "none"}};
  for (const auto& [text, score] : scores) BOOST_TEST(score_in(text, Color::kWhite) == score, text);
  BOOST_TEST(score_in("score cp 31", Color::kBlack) == "-0.31");

  Ply ply;
  read_search_figures(split_words("depth -1 nodes 99999999999999999999999"), Color::kWhite, ply);
  BOOST_TEST((!ply.depth && !ply.nodes));
}

BOOST_AUTO_TEST_CASE(a_transcript_joins_pieces_of_stderr_and_keeps_the_newest_lines) {
  Transcript transcript;
  transcript.add(Transcript::Kind::kSent, "genmove white\n");
  transcript.add(Transcript::Kind::kErrors, "out of ");
  transcript.add(Transcript::Kind::kErrors,
                 "\x1b"
                 "cheese\nredo");
  CHECK_CONTAINS(format_entries(transcript.entries("white")), " white ! out of ?cheese\n");

  for (int i = 0; i < 10'000; ++i) {
    transcript.add(Transcript::Kind::kErrors, "line " + std::to_string(i) + '\n');
  }
  const std::string log = format_entries(transcript.entries("white"));
  for (const char* kept : {"> genmove white\n", "earlier lines of stderr", "! line 9999\n"}) {
    CHECK_CONTAINS(log, kept);
  }
  BOOST_TEST(log.size() < Transcript::kMostErrorBytes + 200);
}

BOOST_AUTO_TEST_CASE(only_a_terminal_gets_a_redrawn_line_with_the_time_left) {
  Settings settings;
  settings.engines.resize(2);
  for (const int width : {0, 80}) {
    std::ostringstream out;
    Standings standings(settings);
    Progress progress(out, width, out);
    progress.start(standings);
    standings.add(GameDigest(GameResult()));
    progress.show(GameResult(), {}, standings);
    CHECK_CONTAINS(out.str(), "1/100, score 1-0");
    BOOST_TEST(contains(out.str(), " left") == (width > 0));
    BOOST_TEST(contains(out.str(), "\r") == (width > 0));
    BOOST_TEST(contains(out.str(), "\n") == (width == 0));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
