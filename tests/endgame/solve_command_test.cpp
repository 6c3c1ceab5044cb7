#include <boost/test/unit_test.hpp>
#include <set>
#include <sstream>
#include <string>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "protocol/solve/answer.hpp"
#include "protocol/solve/solve.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

struct SolveOutput {
  std::string answer;
  std::multiset<std::string> rest;
  std::string progress;
};

SolveOutput solve_output(Session& session, const SolveRequest& request) {
  std::stringstream out;
  std::ostringstream progress;
  run_solve(session, request, out, progress);
  SolveOutput output{"", {}, progress.str()};
  std::getline(out, output.answer);
  for (std::string line; std::getline(out, line);) output.rest.insert(line);
  return output;
}

BOOST_AUTO_TEST_SUITE(solve_command)

BOOST_AUTO_TEST_CASE(the_move_has_the_best_margin) {
  Session session;
  const Position reported = parse_fen("2q2/1q2Q b");
  const Move move = solve_for_best_move(session, reported, {}).move;
  BOOST_TEST(BruteForce().margin(reported.after(move)).hundredths() == -450);

  Random random(9);
  for (int round = 0; round < 100; ++round) {
    const Position position = random_patch(random, 7, {1, 2});
    if (position.is_over()) continue;
    BruteForce brute;
    const Move best = solve_for_best_move(session, position, {}).move;
    BOOST_TEST((-brute.margin(position.after(best)) == brute.margin(position)), to_fen(position));
  }
}

BOOST_AUTO_TEST_CASE(all_lists_just_the_winning_moves) {
  Session session;
  Random random(10);
  for (int round = 0; round < 60; ++round) {
    const Position position = random_patch(random, 7, {2, 2});
    BruteForce brute;
    std::multiset<std::string> wins;
    for_each_move(position, [&](Move move) {
      if (!brute.wins(position.after(move))) wins.insert("win " + to_string(move));
    });
    const Color mover = position.side_to_move();
    const SolveOutput output = solve_output(session, {position, {}, true});
    BOOST_TEST(output.answer.starts_with(to_string(wins.empty() ? opponent(mover) : mover)));
    BOOST_TEST(output.rest == wins, to_fen(position));
    BOOST_TEST(solve_output(session, {position, {}, false}).rest.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_proof_that_is_cut_short_says_how_far_it_got) {
  Session session;
  const Position start = parse_fen("1qq1/q2q/4/Q2Q/1QQ1 w");
  SolveRequest request{start, {}};
  request.limits.nodes = 300'000;
  const SolveOutput output = solve_output(session, request);
  BOOST_TEST(output.answer == "unknown");
  std::size_t losses = 0;
  for_each_move(start, [&](Move move) { losses += output.rest.count("loss " + to_string(move)); });
  const auto moves = static_cast<std::size_t>(count_moves(start));
  const std::string total = " of " + std::to_string(moves) + " moves";
  BOOST_TEST((losses > 0 && output.rest.size() == losses + 1));
  BOOST_TEST(output.rest.count("unproved " + std::to_string(moves - losses) + total) == 1U);
  BOOST_TEST(output.progress.find(total + " proved, trying ") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
