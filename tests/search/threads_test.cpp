#include <boost/test/unit_test.hpp>
#include <stdexcept>
#include <thread>

#include "search/hash_table.hpp"
#include "search/players.hpp"
#include "search/thread_pool.hpp"
#include "tests/search/small_player.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

PlayerSettings with_threads(int threads) {
  PlayerSettings settings = small_player();
  settings.threads = threads;
  return settings;
}

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(several_threads_play_a_legal_game) {
  const auto player = make_player(with_threads(3));
  Limits limits;
  limits.nodes = 6000;
  for (Game game(Position::start(8)); !game.position().is_over();) {
    BOOST_REQUIRE_NO_THROW(game.play(player->think(game.position(), limits, {}).best_move()));
  }
}

BOOST_AUTO_TEST_CASE(several_threads_without_pruning_find_the_value_that_one_does) {
  Random random(10);
  const Position position = random_game(Position::start(6), random, 8).position();
  Limits limits;
  limits.depth = 3;
  const auto value = [&](int threads) {
    PlayerSettings settings = with_threads(threads);
    settings.tuning.selective = 0;
    return make_player(settings)->think(position, limits, {}).lines[0].score.hundredths();
  };
  BOOST_TEST(value(4) == value(1));
}

BOOST_AUTO_TEST_CASE(another_thread_can_stop_an_endless_search) {
  std::atomic<bool> started = false;
  std::atomic<bool> stop = false;
  std::thread stopper([&] {
    started.wait(false);
    stop = true;
  });
  Limits limits;
  limits.stop = &stop;
  const Report report =
      make_player(with_threads(2))->think(Position::start(), limits, [&](const Report&) {
        started = true;
        started.notify_one();
      });
  stopper.join();
  BOOST_TEST(Position::start().is_legal(report.best_move()));
}

BOOST_AUTO_TEST_CASE(the_same_threads_run_each_task_once) {
  ThreadPool pool(3);
  std::array<std::vector<std::thread::id>, 3> runs;
  for (int task = 0; task < 20; ++task) {
    pool.start([&](std::size_t number) { runs[number].push_back(std::this_thread::get_id()); });
    pool.wait();
  }
  for (const auto& ids : runs) BOOST_TEST(std::ranges::count(ids, ids.at(0)) == 20);
  BOOST_CHECK(runs[0][0] != runs[1][0] && runs[0][0] != std::this_thread::get_id());
}

BOOST_AUTO_TEST_CASE(a_player_survives_a_listener_that_throws) {
  const auto player = make_player(with_threads(3));
  const auto fail = [](const Report&) { throw std::runtime_error("gone"); };
  BOOST_CHECK_THROW(player->think(Position::start(), {}, fail), std::runtime_error);
  Limits limits;
  limits.nodes = 500;
  BOOST_TEST(Position::start().is_legal(player->think(Position::start(), limits, {}).best_move()));
}

BOOST_AUTO_TEST_CASE(a_cleared_table_stays_empty_when_its_eras_wrap_round) {
  HashTable table(64);
  table.clear();
  table.store(7, {Move(), Bound::kExact, Score(1), 100});
  BOOST_TEST(table.find(7).has_value());
  int found = 0;
  for (int i = 0; i < 70'000; ++i) {
    table.clear();
    found += static_cast<int>(table.find(7).has_value());
  }
  BOOST_TEST(found == 0);
}

BOOST_AUTO_TEST_CASE(racing_writers_never_mix_two_hash_entries) {
  HashTable table(4096);
  std::atomic<int> wrong = 0;
  std::atomic<int> found = 0;
  const auto race = [&](std::uint64_t seed) {
    Random random(seed);
    for (int i = 0; i < 100'000; ++i) {
      // Small keys all share the first bucket.
      const int key = 1 + static_cast<int>(random.below(8));
      if (const auto entry = table.find(key)) ++(entry->score == Score(key) ? found : wrong);
      table.store(key, {Move(), Bound::kExact, Score(key), i % 1000});
    }
  };
  std::thread other(race, 1);
  race(2);
  other.join();
  BOOST_TEST(found > 0);
  BOOST_TEST(wrong == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
