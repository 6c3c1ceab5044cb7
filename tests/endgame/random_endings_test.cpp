#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <string>

#include "engine/notation/fen.hpp"
#include "search/endgame/solver.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

// AMAZONS_ENDINGS sets how many endings the cases below check between them.
int share_of_endings(int percent) {
  const char* const wanted = std::getenv("AMAZONS_ENDINGS");
  return (wanted != nullptr ? std::stoi(wanted) : 1000) / 100 * percent;
}

int up_to(Random& random, int most) { return 1 + static_cast<int>(random.below(most)); }

Position random_ending(Random& random) {
  const int empty = up_to(random, 9);
  return random_patch(random, empty, {up_to(random, empty < 8 ? 3 : 2), up_to(random, 2)});
}

// Patches that touch make guards, and those that do not make a sum.
Position random_sum(Random& random, int squares) {
  Position sum = random_patch(random, squares - 1 - up_to(random, 3), {1, 1});
  while (sum.empty().count() < squares && sum.amazons().count() < 7) {
    const Position more = random_patch(random, up_to(random, 4), {1, up_to(random, 4) > 1 ? 1 : 0});
    if ((sum.arrows() | more.arrows()) != kFrame) continue;
    sum = {{},
           {sum.amazons(Color::kWhite) | more.amazons(Color::kWhite),
            sum.amazons(Color::kBlack) | more.amazons(Color::kBlack)},
           sum.arrows() & more.arrows(),
           sum.side_to_move()};
  }
  return sum;
}

void check_margin(const Position& position, const Margin& margin, BruteForce& brute) {
  BOOST_REQUIRE(margin.lower <= brute.margin(position) && brute.margin(position) <= margin.upper);
  BOOST_REQUIRE_EQUAL(margin.move.exists(), !position.is_over());
  if (position.is_over()) return;
  BOOST_REQUIRE(position.is_legal(margin.move));
  BOOST_REQUIRE(-brute.margin(position.after(margin.move)) >= margin.lower);
}

void check_outcome(const Position& position, const Outcome& outcome, BruteForce& brute) {
  BOOST_REQUIRE(outcome.winner || !outcome.move.exists());
  if (!outcome.winner) return;
  const bool wins = brute.wins(position);
  BOOST_REQUIRE_EQUAL(outcome.winner == position.side_to_move(), wins);
  BOOST_REQUIRE(position.is_over() || position.is_legal(outcome.move));
  BOOST_REQUIRE(!wins || !brute.wins(position.after(outcome.move)));
}

enum class Question : std::uint8_t { kWinner, kMargin };

// One solver answers them all, so that each ending also tests what the others left in the table.
template <typename Make>
void check_endings(int percent, Question question, Make make) {
  Random random(percent);
  Solver solver(1);
  for (int round = 0; round < share_of_endings(percent); ++round) {
    const Position position = make(random);
    BruteForce brute;
    BOOST_TEST_CONTEXT(to_fen(position)) {
      for (const bool is_limited : {true, false}) {
        const Budget budget = is_limited ? Budget{.steps = random.below(300)} : Budget{};
        const Outcome outcome = solver.solve_winner(position, budget);
        BOOST_REQUIRE(is_limited || outcome.winner);
        check_outcome(position, outcome, brute);
        if (question == Question::kWinner) continue;
        const Margin margin = solver.solve_margin(position, budget);
        BOOST_REQUIRE(is_limited || margin.is_exact());
        check_margin(position, margin, brute);
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE(random_endings)

BOOST_AUTO_TEST_CASE(patches_with_guards_zugzwang_and_several_amazons_a_side) {
  check_endings(55, Question::kMargin, random_ending);
}

BOOST_AUTO_TEST_CASE(spare_moves_on_both_sides_cancel_in_the_margin) {
  check_endings(15, Question::kMargin, [](Random& random) {
    return random_game(diagram("W.W#..#.#B|..B##.#.#.|###.W.B##."), random, 5).position();
  });
}

BOOST_AUTO_TEST_CASE(crowded_boards) {
  check_endings(17, Question::kWinner, [](Random& random) {
    return random_game(diagram(".B.B.|B...B|W...W|.W.W."), random, 3 + up_to(random, 4)).position();
  });
}

BOOST_AUTO_TEST_CASE(sums_of_fights) {
  check_endings(10, Question::kWinner, [](Random& random) { return random_sum(random, 10); });
}

BOOST_AUTO_TEST_CASE(margins_of_sums) {
  check_endings(3, Question::kMargin, [](Random& random) { return random_sum(random, 6); });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
