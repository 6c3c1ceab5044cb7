#include "search/time_budget.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using namespace std::chrono_literals;

constexpr Duration kOverhead = 10ms;
constexpr Duration kLag = 2ms;  // what each move really loses outside the search

enum class Reading : std::uint8_t { kNever, kExact, kNearest, kRoundedUp, kRoundedDown };

constexpr std::array kReadings{Reading::kNever, Reading::kExact, Reading::kNearest,
                               Reading::kRoundedUp, Reading::kRoundedDown};

// The controller's side of a clock, written apart from GameClock so that it can judge it.
struct JudgeClock {
  TimeControl control;
  Duration left = control.main_time > 0s ? control.main_time : control.period;
  int due = control.main_time > 0s ? 0 : control.period_moves;

  // Returns false when the flag falls.
  bool run(Duration time) {
    left -= time;
    if (left < 0s && due == 0 && control.period_moves > 0) {
      left += control.period;
      due = control.period_moves;
    }
    if (left <= 0s && control.period_moves == 0) return false;
    if (left < 0s) return false;
    left += control.increment;
    if (due == 1) left = control.period;
    if (due > 0) due = due == 1 ? control.period_moves : due - 1;
    return true;
  }
};

void report_time(GameClock& clock, const JudgeClock& judge, Reading reading) {
  using std::chrono::seconds;
  if (reading == Reading::kNearest) clock.correct(floor<seconds>(judge.left + 500ms), judge.due);
  if (reading == Reading::kRoundedUp) clock.correct(ceil<seconds>(judge.left), judge.due);
  if (reading == Reading::kRoundedDown) clock.correct(floor<seconds>(judge.left), judge.due);
  if (reading == Reading::kExact && judge.control.period_moves == 0) {
    clock = GameClock({.main_time = judge.left, .increment = judge.control.increment});
  }
}

// White's thinking time over a game, or nothing if its flag falls.
std::optional<Duration> simulate(const Game& game, const TimeControl& control, Reading reading,
                                 bool always_to_the_limit, Duration lag = kLag) {
  JudgeClock judge{control};
  GameClock clock(control);
  Duration total{};
  for (std::size_t turn = 0; turn < game.turns().size(); turn += 2) {
    report_time(clock, judge, reading);
    const Limits limits = plan_time(clock, game.position_before(turn), kOverhead);
    const Duration most = limits.max_time.value();
    const Duration spent = always_to_the_limit ? most : limits.target_time.value_or(most);
    if (spent < 0s || spent > most || !judge.run(spent + lag)) return std::nullopt;
    clock.charge(spent + kOverhead);
    total += spent;
  }
  return total;
}

template <typename Check>
void for_each_game_and_reading(Check check) {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Game game = random_game(Position::start(round % 2 == 0 ? 10 : 8), random);
    for (const Reading reading : kReadings) check(game, reading);
  }
}

BOOST_AUTO_TEST_CASE(the_flag_never_falls) {
  const std::vector<TimeControl> controls{
      {.main_time = 1s},
      {.main_time = 2s},
      {.main_time = 8s},
      {.main_time = 900s},
      {.main_time = 1s, .increment = 10ms},
      {.main_time = 1s, .increment = 5s},
      {.main_time = 1s, .increment = 20ms},
      {.period = 1s, .period_moves = 1},
      {.period = 20s, .period_moves = 1},
      {.period = 2s, .period_moves = 25},
      {.main_time = 2s, .period = 30s, .period_moves = 5},
      {.main_time = 200s, .period = 20s, .period_moves = 1},
  };
  for_each_game_and_reading([&](const Game& game, Reading reading) {
    for (const TimeControl& control : controls) {
      for (const bool to_the_limit : {false, true}) {
        BOOST_TEST(
            simulate(game, control, reading, to_the_limit).has_value(),
            "control " << &control - controls.data() << ", reading " << static_cast<int>(reading));
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(a_busy_machine_may_cost_more_than_the_increment) {
  for_each_game_and_reading([](const Game& game, Reading) {
    BOOST_TEST(simulate(game, {.main_time = 1s, .increment = 10ms}, Reading::kExact, false, 16ms)
                   .has_value());
  });
}

BOOST_AUTO_TEST_CASE(over_half_of_a_longer_clock_is_used) {
  for_each_game_and_reading([](const Game& game, Reading reading) {
    for (const Duration time : {8s, 60s, 900s}) {
      BOOST_TEST(simulate(game, {.main_time = time}, reading, false).value().count() >
                 time.count() / 2);
    }
  });
}

BOOST_AUTO_TEST_CASE(a_fixed_time_is_nearly_all_used) {
  const Limits limits =
      plan_time(GameClock({.period = 20s, .period_moves = 1}), Position::start(), 1s);
  BOOST_CHECK(limits.max_time > 17s && limits.max_time < 19s && !limits.target_time);
}

BOOST_AUTO_TEST_CASE(separated_sides_spend_little) {
  for (const TimeControl& control : {TimeControl{.main_time = 60s, .increment = 1s},
                                     TimeControl{.period = 10s, .period_moves = 1}}) {
    const auto most = [&](std::string_view rows) {
      return plan_time(GameClock(control), diagram(rows), kOverhead).max_time.value().count();
    };
    BOOST_TEST(3 * most("W..#...|...#..B") < most("W..#...|......B"));
  }
}

BOOST_AUTO_TEST_CASE(a_clock_with_only_an_increment_is_used_from_the_first_move) {
  Random random(4);
  const Game game = random_game(Position::start(), random);
  GameClock clock({.increment = 50ms});
  BOOST_CHECK(clock.left() == 50ms);
  for (std::size_t turn = 0; turn < 20; turn += 2) {
    const Duration most = plan_time(clock, game.position_before(turn), kOverhead).max_time.value();
    BOOST_CHECK(most >= 20ms && most + kOverhead < clock.left());
    clock.charge(most + kOverhead);
  }
}

BOOST_AUTO_TEST_CASE(an_empty_clock_plans_no_time) {
  GameClock clock({.main_time = 5s});
  clock.correct(0s, 0);
  BOOST_CHECK(plan_time(clock, Position::start(), kOverhead).max_time == 0s);
}

}  // namespace
}  // namespace amazons::testing
