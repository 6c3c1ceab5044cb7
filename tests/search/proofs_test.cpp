#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <map>
#include <set>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "search/players.hpp"
#include "search/root_proofs.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/search/small_player.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

// The winner hurries and the loser holds out, so an odd number is a win for the side to move.
int slow_plies_left(const Position& position, std::map<std::uint64_t, int>& known) {
  if (const auto found = known.find(position.hash()); found != known.end()) return found->second;
  int quickest_win = 0;
  int longest_loss = 0;
  for_each_move(position, [&](Move move) {
    const int plies = 1 + slow_plies_left(position.after(move), known);
    if (plies % 2 == 0) longest_loss = std::max(longest_loss, plies);
    if (plies % 2 == 1 && (quickest_win == 0 || plies < quickest_win)) quickest_win = plies;
  });
  return known[position.hash()] = quickest_win > 0 ? quickest_win : longest_loss;
}

// One question about a small ending, with the answers of brute force.
struct SmallEnding {
  explicit SmallEnding(Random& random) {
    do {
      position = random_patch(
          random, 4 + static_cast<int>(random.below(4)),
          {1 + static_cast<int>(random.below(2)), 1 + static_cast<int>(random.below(2))});
    } while (position.is_over());
    limits.lines = random.pick(std::array{1, 1, 2, 4, 50});
    const double share = random.pick(std::array{0.0, 0.0, 0.15, 0.6, 0.95});
    for (const Move move : legal_moves(position)) {
      if (random.fraction() < share) limits.root_moves.push_back(move);
    }
    allowed = limits.root_moves.empty() ? legal_moves(position) : limits.root_moves;
    for (const Move move : allowed) margins.push_back(margin_of(move));
    std::ranges::sort(margins, std::greater());
  }

  Score margin_of(Move move) { return -truth.margin(position.after(move)); }

  // What holds of every report, however little was proved.
  void check(const Report& report) {
    std::set<std::string> seen;
    for (const Line& line : report.lines) {
      const Move move = line.moves.front();
      const Score margin = margin_of(move);
      BOOST_REQUIRE(std::ranges::count(allowed, move) == 1 && seen.insert(to_string(move)).second);
      BOOST_REQUIRE(line.lower <= margin && margin <= line.upper);
      BOOST_REQUIRE(line.lower <= line.score && line.score <= line.upper);
      BOOST_REQUIRE(!line.proved || line.score == margin);
      BOOST_REQUIRE(line.depth == report.lines.front().depth);
      BOOST_REQUIRE(!line.is_proved_win() || report.lines.front().is_proved_win());
      BOOST_REQUIRE(line.is_proved_loss() || !report.lines.front().is_proved_loss());
      if (!line.plies_to_end) continue;
      ++lengths_checked;
      BOOST_REQUIRE(*line.plies_to_end == 1 + slow_plies_left(position.after(move), lengths));
    }
    BOOST_REQUIRE(std::ranges::is_sorted(report.lines, std::greater(), &Line::score));
  }

  Position position = Position::start();
  Limits limits;
  std::vector<Move> allowed;
  std::vector<Score> margins;  // of the allowed moves, the best first
  BruteForce truth;
  std::map<std::uint64_t, int> lengths;
  int lengths_checked = 0;
};

Report think_afresh(std::string_view fen, const Limits& limits) {
  return make_player(small_player())->think(parse_fen(fen), limits, {});
}

BOOST_AUTO_TEST_SUITE(proofs)

BOOST_AUTO_TEST_CASE(with_time_enough_every_line_is_that_of_brute_force) {
  Random random(21);
  const auto player = make_player(small_player());
  int lengths_checked = 0;
  for (int i = 0; i < 150; ++i) {
    SmallEnding ending(random);
    BOOST_TEST_INFO_SCOPE(to_fen(ending.position));
    const Report report = player->think(ending.position, ending.limits, {});
    ending.check(report);
    ending.margins.resize(std::min<std::size_t>(ending.margins.size(), ending.limits.lines));
    BOOST_REQUIRE(std::ranges::all_of(report.lines, &Line::proved));
    BOOST_REQUIRE(std::ranges::equal(report.lines, ending.margins, {}, &Line::score));
    lengths_checked += ending.lengths_checked;
  }
  BOOST_TEST(lengths_checked > 100);
}

BOOST_AUTO_TEST_CASE(with_little_time_nothing_wrong_is_proved_and_no_proved_win_is_lost) {
  Random random(22);
  const auto player = make_player(small_player());
  int partial_proofs = 0;
  for (int i = 0; i < 300; ++i) {
    SmallEnding ending(random);
    ending.limits.nodes = 5 << random.below(8);
    BOOST_TEST_INFO_SCOPE(to_fen(ending.position) + " " + std::to_string(*ending.limits.nodes));
    player->new_game();
    const Report report = player->think(ending.position, ending.limits,
                                        [&](const Report& progress) { ending.check(progress); });
    ending.check(report);
    const Line& best = report.lines.front();
    if (!best.proved && (best.is_proved_win() || best.is_proved_loss())) ++partial_proofs;
    if (!ending.limits.root_moves.empty()) continue;
    const bool is_tried = is_worth_solving(ending.position, *ending.limits.nodes);
    if (is_tried &&
        Solver().solve_margin(ending.position, {*ending.limits.nodes}).lower > Score()) {
      BOOST_REQUIRE(best.is_proved_win());
    }
  }
  BOOST_TEST(partial_proofs > 0);
}

BOOST_AUTO_TEST_CASE(a_proved_win_beats_an_estimate_however_high) {
  const Position position = parse_fen("2q2/1q2Q b");
  const RootMoves first_only(position, {parse_move("c2-d2/d1")});
  RootProofs proofs(first_only, 1);
  Solver solver;
  proofs.solve(solver, Evaluator(), {});
  const std::vector<Line> lines = proofs.best_lines({{{parse_move("b1-a1/a2")}, Score(9000), 3}});
  BOOST_TEST(to_string(lines.at(0).moves[0]) == "c2-d2/d1");
  BOOST_TEST(lines[0].is_proved_win());
}

BOOST_AUTO_TEST_CASE(a_long_list_of_root_moves_keeps_the_win) {
  constexpr std::string_view kFen = "q*1**q/2**Q*/******/1*1**q/QqQ*Q*/3*2 w";
  const Line free = think_afresh(kFen, {}).lines.at(0);
  BOOST_REQUIRE(free.is_proved_win());
  for (const Move left_out : legal_moves(parse_fen(kFen))) {
    if (left_out == free.moves[0]) continue;
    Limits limits;
    limits.root_moves = legal_moves(parse_fen(kFen));
    std::erase(limits.root_moves, left_out);
    BOOST_REQUIRE(think_afresh(kFen, limits).lines.at(0).score == free.score);
  }
}

BOOST_AUTO_TEST_CASE(a_second_line_does_not_switch_the_solver_off) {
  Limits limits;
  limits.lines = 2;
  const Report report = think_afresh("Q3q w", limits);
  BOOST_TEST((report.lines.at(0).proved && report.lines.at(1).proved));
  BOOST_TEST(to_string(report.lines[0].score) == "2.50");
  BOOST_TEST(report.lines[0].plies_to_end.value_or(0) == 1);
}

BOOST_AUTO_TEST_CASE(a_proved_loss_never_shows_a_lead) {
  Limits limits;
  limits.nodes = 3000;
  const Line line =
      think_afresh("3*1*2/1*1*1*2/**q*1*1*/1qQ**Q**/1**1**q1/*1**Q*1*/1Q*q***1/2***3 w", limits)
          .lines.at(0);
  BOOST_TEST(line.is_proved_loss());
  BOOST_CHECK(line.score < Score());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
