#include <boost/test/unit_test.hpp>

#include "eval/net/network.hpp"
#include "tests/support/samples.hpp"
#include "tools/train/games_file.hpp"
#include "tools/train/loop/folder.hpp"
#include "tools/train/loop/gate.hpp"
#include "tools/train/loop/report.hpp"

namespace amazons::train {
namespace {

using testing::error_of;
using testing::file_text;

BOOST_AUTO_TEST_SUITE(training_loop)

// 75% is 191 Elo, by 400 log10(3).
BOOST_AUTO_TEST_CASE(a_version_one_state_loads_and_gives_its_table) {
  const std::string text = file_text(testing::source_path("tests/train/data/v1.loop.json"));
  const LoopState state = parse_loop_state(text);
  BOOST_TEST(state.best_round() == 2);
  BOOST_TEST(state.settings.seed == UINT64_MAX);
  BOOST_TEST(rounds_table(state) ==
             "round\thours\tgames\twon\tlost\tpromoted\telo\tlowest\thighest\n"
             "1\t0.500\t4000\t90\t110\tno\t0\t0\t0\n"
             "2\t1.250\t8000\t160\t40\tyes\t191\t139\t251\n"
             "3\t2.000\t12000\t100\t100\tno\t191\t139\t251\n");
  BOOST_TEST(rounds_table(parse_loop_state(format_loop_state(state))) == rounds_table(state));
  BOOST_TEST(error_of([] { parse_loop_state(R"({"version": 2})"); }).starts_with("it has format"));
}

BOOST_AUTO_TEST_CASE(the_gate_passes_the_stronger_player_and_not_an_equal) {
  const Evaluator network = Evaluator::with_networks();
  const auto untrained = std::make_shared<Network>();
  untrained->side = 8;
  const Evaluator blind = Evaluator().with_network(untrained);
  const LoopSettings settings{.size = 8, .nodes = 50, .pairs = 3};
  const auto result = [&](const Evaluator& player, const Evaluator& rival) {
    return play_match(player, rival, settings, 1, 2, [](std::uint64_t) {});
  };
  BOOST_TEST(passes_gate(result(network, blind)));
  BOOST_TEST(!passes_gate(result(blind, network)));
  const match::Pentanomial even = result(network, network);
  BOOST_TEST(even[2] == 3);
  BOOST_TEST(!passes_gate(even));
}

BOOST_AUTO_TEST_CASE(a_fit_gets_the_newest_games_in_their_order) {
  const testing::TempFolder temporary;
  const LoopFolder folder(temporary / "");
  LoopState state = folder.begin({}, nullptr);
  folder.save(state);
  std::filesystem::create_directories(temporary / "games/old");
  const auto store = [&](const std::string& name, int first_outcome, int side = 10) {
    const std::vector<TrainingGame> games{{{}, Score(first_outcome), Position::start(side)},
                                          {{}, Score(first_outcome + 1), Position::start(side)}};
    GamesWriter(temporary / ("games/" + name), {}, false).append(games);
  };
  store("old/20000-1of1.games", 1);
  store("9999-1of1.games", 3);
  store("10000-1of1.games", 5);
  const auto gathered = [&](std::uint64_t window) {
    state.settings.window = window;
    folder.gather_games(state);
    std::vector<int> outcomes;
    for (const TrainingGame& game : load_games(folder.fitted_games(1)).games)
      outcomes.push_back(game.outcome.hundredths());
    return outcomes;
  };
  BOOST_TEST(gathered(100) == (std::vector{1, 2, 3, 4, 5, 6}));
  BOOST_TEST(gathered(3) == (std::vector{4, 5, 6}));
  store("small.games", 7, 8);
  BOOST_TEST(error_of([&] { gathered(100); }).ends_with("another board or other armies"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::train
