#include <boost/test/unit_test.hpp>
#include <thread>

#include "search/hash_table.hpp"
#include "search/players.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

PlayerSettings with_threads(int threads) {
  PlayerSettings settings;
  settings.evaluator = Evaluator::with_networks();
  settings.threads = threads;
  settings.hash_megabytes = 1;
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
