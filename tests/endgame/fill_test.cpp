#include "search/endgame/fill.hpp"

#include <boost/test/unit_test.hpp>
#include <set>

#include "engine/notation/fen.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using Cells = std::vector<std::pair<int, int>>;

// The least of the eight images, moved into the corner. The first `marked` cells keep their places.
Cells canonical(Cells cells, int marked = 0) {
  Cells least;
  for (int image = 0; image < 8; ++image) {
    for (auto& [x, y] : cells) image % 2 == 0 ? std::swap(x, y) : void(x = -x);
    const int left = std::ranges::min(cells).first;
    const int bottom = std::ranges::min(cells, {}, &Cells::value_type::second).second;
    for (auto& cell : cells) cell = {cell.first - left, cell.second - bottom};
    std::sort(cells.begin() + marked, cells.end());
    if (least.empty() || cells < least) least = cells;
  }
  return least;
}

std::set<Cells> grown_by_one(const std::set<Cells>& shapes) {
  std::set<Cells> grown;
  for (const Cells& shape : shapes) {
    for (const auto& [x, y] : shape) {
      for (int around = 0; around < 9; ++around) {
        const std::pair cell(x + around % 3 - 1, y + around / 3 - 1);
        if (std::ranges::count(shape, cell) != 0) continue;
        Cells larger = shape;
        larger.push_back(cell);
        grown.insert(canonical(larger));
      }
    }
  }
  return grown;
}

// How many placings of one amazon, up to symmetry, waste one, two and three squares.
std::vector<int> count_defects(const std::set<Cells>& shapes) {
  std::set<Cells> placings;  // the amazon comes first
  for (Cells shape : shapes) {
    for (auto& cell : shape) {
      std::swap(cell, shape.front());
      placings.insert(canonical(shape, 1));
    }
  }
  Filler filler;
  std::vector<int> counts(3);
  for (const Cells& placing : placings) {
    Bitboard squares;
    for (const auto& [x, y] : placing) squares |= Bitboard(Square(x, y));
    const Bitboard amazon(Square(placing[0].first, placing[0].second));
    const Position position({}, {amazon, {}}, kFrame.without(squares), Color::kWhite);
    const MoveBounds fill = filler.fill(position, Color::kWhite);
    BOOST_REQUIRE(fill.is_exact());
    if (const int waste = position.empty().count() - fill.lower; waste > 0) ++counts.at(waste - 1);
  }
  return counts;
}

Position random_territory(Random& random, int most_empty) {
  const int empty = 1 + static_cast<int>(random.below(most_empty));
  return random_patch(random, empty, {1 + static_cast<int>(random.below(3)), 0})
      .with_side_to_move(Color::kWhite);
}

BOOST_AUTO_TEST_SUITE(filling)

// Mueller and Tegos, "Experiments in Computer Amazons", figures 8 and 10.
BOOST_AUTO_TEST_CASE(published_defective_territories) {
  for (const char* rows : {"#W#|.#.", ".W#|##.", "#.#|#W#|.#.", "#####.|WWWWW#|#####."}) {
    const MoveBounds fill = Filler().fill(diagram(rows), Color::kWhite);
    BOOST_TEST((fill.lower == 1 && fill.upper == 1), rows);
  }
}

// The same paper, tables 1 and 2.
BOOST_AUTO_TEST_CASE(published_census_of_defects) {
  const std::vector<std::pair<std::size_t, std::vector<int>>> census{
      {2, {0, 0, 0}},   {5, {2, 0, 0}},      {22, {2, 1, 0}},
      {94, {37, 0, 0}}, {524, {236, 23, 0}}, {3031, {2238, 101, 5}}};
  std::set<Cells> shapes{Cells{{0, 0}}};
  for (const auto& [shape_count, defects] : census) {
    shapes = grown_by_one(shapes);
    BOOST_TEST(shapes.size() == shape_count);
    BOOST_TEST(count_defects(shapes) == defects, boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(bounds_and_move_agree_with_brute_force_under_any_budget) {
  Random random(1);
  Filler filler;
  for (int round = 0; round < 600; ++round) {
    const Position position = random_territory(random, 11);
    BruteForce brute;
    const int most = brute.fill(position, Color::kWhite);
    BOOST_TEST_CONTEXT(to_fen(position)) {
      for (const Budget& budget : {Budget{.steps = 0}, Budget{.steps = 40}, Budget{}}) {
        const MoveBounds fill = filler.fill(position, Color::kWhite, budget);
        BOOST_REQUIRE(fill.lower <= most && most <= fill.upper);
        BOOST_REQUIRE_EQUAL(fill.move.exists(), most > 0);
        if (most == 0) continue;
        BOOST_REQUIRE(position.is_legal(fill.move));
        BOOST_REQUIRE_GE(1 + brute.fill(position.after(fill.move), Color::kWhite), fill.lower);
      }
      BOOST_REQUIRE(filler.fill(position, Color::kWhite).is_exact());
    }
  }
}

BOOST_AUTO_TEST_CASE(dead_ends_never_claim_too_much_waste) {
  Random random(2);
  DeadEnds dead_ends(64);
  int claims = 0;
  for (int round = 0; round < 10'000; ++round) {
    const Position position = random_territory(random, 12);
    int waste = 0;
    Meter meter({});
    for_each_part(open_region(position, Color::kWhite),
                  [&](const Region& part) { waste += dead_ends.least_waste(part, meter); });
    if (waste == 0) continue;
    ++claims;
    BOOST_TEST(BruteForce().fill(position, Color::kWhite) + waste <= position.empty().count(),
               to_fen(position));
  }
  BOOST_TEST(claims > 30);
}

BOOST_AUTO_TEST_CASE(the_whole_board_fills) {
  const MoveBounds fill = Filler().fill(Position::start(), Color::kBlack, {.steps = 100'000});
  BOOST_TEST(fill.lower == 92);
}

BOOST_AUTO_TEST_CASE(the_estimate_counts_defects) {
  BOOST_TEST(Filler().estimate_lead(diagram("#W##B...|.#.#####")) == 1 - 3);
  BOOST_TEST(Filler().estimate_lead(diagram("#W##B...|.#.#####", Color::kBlack)) == 3 - 1);
}

BOOST_AUTO_TEST_CASE(the_estimate_ignores_earlier_calls) {
  Random random(3);
  Filler used;
  for (int round = 0; round < 200; ++round) {
    const Position position = random_territory(random, 30);
    used.fill(position, Color::kWhite, {.steps = 2000});
    const int expected = Filler().estimate_lead(position);
    BOOST_REQUIRE_EQUAL(used.estimate_lead(position), expected);
    BOOST_REQUIRE_EQUAL(used.estimate_lead(position), expected);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
