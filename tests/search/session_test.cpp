#include "protocol/session/session.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using namespace std::chrono_literals;

Settings few_nodes() {
  Settings settings;
  settings.nodes = 1500;
  settings.hash_megabytes = 1;
  return settings;
}

std::string answer(Session& session, const Position& position) {
  const Report report = session.think(position, search_caps(session.settings()));
  std::string text = std::to_string(report.nodes) + ' ' + to_string(report.lines.at(0).score);
  for (const Move move : report.lines[0].moves) text += ' ' + to_string(move);
  return text;
}

BOOST_AUTO_TEST_SUITE(session)

BOOST_AUTO_TEST_CASE(after_forgetting_an_answer_depends_on_the_question_alone) {
  for (const int skill : {kMaxSkill, 8}) {
    Settings settings = few_nodes();
    settings.skill = skill;
    Session used(settings);
    Random random(31);
    const Game game = random_game(Position::start(8), random);
    for (std::size_t turn = 0; turn < game.turns().size(); turn += 3) {
      const Position position = game.position_before(turn);
      answer(used, position);
      used.solve_winner(position, search_caps(settings));
      used.forget_searches();
      Session fresh(settings);
      BOOST_TEST(answer(used, position) == answer(fresh, position));
    }
  }
}

BOOST_AUTO_TEST_CASE(nothing_leaks_between_board_sizes) {
  const Position walled =
      parse_fen("**********/**********/2q2q2**/8**/q6q**/8**/8**/Q6Q**/8**/2Q2Q2** w");
  BOOST_REQUIRE(walled.hash() == Position::start(8).hash());
  Session used(few_nodes());
  Session fresh(few_nodes());
  answer(used, walled);
  BOOST_TEST(answer(used, Position::start(8)) == answer(fresh, Position::start(8)));
}

BOOST_AUTO_TEST_CASE(preparing_keeps_what_was_learned) {
  Session prepared(few_nodes());
  Session plain(few_nodes());
  BOOST_TEST(answer(prepared, Position::start()) == answer(plain, Position::start()));
  prepared.prepare_in_background();
  prepared.prepare();
  BOOST_TEST(answer(prepared, Position::start()) == answer(plain, Position::start()));
}

BOOST_AUTO_TEST_CASE(a_move_chosen_afresh_neither_uses_nor_changes_the_tables) {
  Session asked(few_nodes());
  Session plain(few_nodes());
  const Move first = plain.choose_move(Color::kWhite);
  asked.choose_move(Color::kWhite);
  for (int i = 0; i < 2; ++i) BOOST_CHECK(asked.choose_move_afresh(Color::kWhite) == first);
  BOOST_TEST(answer(asked, Position::start()) == answer(plain, Position::start()));
}

BOOST_AUTO_TEST_CASE(time_runs_from_the_start_in_the_limits) {
  Session session(few_nodes());
  session.set_clock(Color::kWhite, GameClock({.main_time = 10h}));
  Limits caps;
  caps.max_time = 1min;
  caps.start = std::chrono::steady_clock::now() - 2min;
  const Report report = session.think_on_clock(Color::kWhite, caps);
  BOOST_TEST(report.nodes < 100U);
  BOOST_CHECK(report.elapsed >= 2min && session.clock_of(Color::kWhite)->left() <= 10h - 2min);
}

BOOST_AUTO_TEST_CASE(the_player_and_the_commands_share_a_solver) {
  const Position ending = parse_fen("q3/4/4/3Q w");
  Session session(few_nodes());
  const std::uint64_t alone = session.solve_margin(ending, {}).steps;
  session.forget_searches();
  BOOST_REQUIRE(session.think(ending, {}).lines.at(0).proved);
  BOOST_TEST(session.solve_margin(ending, {}).steps < alone / 2);
}

BOOST_AUTO_TEST_CASE(a_stop_token_ends_a_proof) {
  std::stop_source source;
  source.request_stop();
  Limits limits;
  limits.stop_token = source.get_token();
  BOOST_TEST(!Session(few_nodes()).solve_winner(Position::start(), limits).winner);
}

BOOST_AUTO_TEST_CASE(refused_settings_change_nothing) {
  Session session(few_nodes());
  Settings wanted = few_nodes();
  wanted.skill = 3;
  wanted.player = PlayerKind::kGreedy;
  BOOST_TEST(error_of([&] { session.set_settings(wanted); }) ==
             "the random and greedy players have no levels of skill");
  wanted.player = PlayerKind::kAlphaBeta;
  wanted.log_path = (TempFolder() / "gone").string();
  BOOST_TEST(error_of([&] { session.set_settings(wanted); }).starts_with("cannot write the log"));
  Session fresh(few_nodes());
  BOOST_CHECK(session.settings() == few_nodes());
  BOOST_TEST(answer(session, Position::start()) == answer(fresh, Position::start()));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(settings_text)

BOOST_AUTO_TEST_CASE(any_line_end_will_do) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string text;
    for (const char* line : {"# mine", "hash = 64", "", "Depth=3 # shallow"}) text += line + end;
    const Settings settings = with_settings_text({}, text);
    BOOST_TEST((settings.hash_megabytes == 64 && settings.depth == 3));
    BOOST_TEST(error_of([&] { with_settings_text({}, text + "luck = 1"); }) ==
               "line 5: unknown option 'luck'");
  }
}

BOOST_AUTO_TEST_CASE(values_may_be_quoted) {
  const auto log_of = [](const std::string& value) {
    return with_settings_text({}, "log = " + value).log_path;
  };
  BOOST_TEST(log_of(R"("C:\my logs\no #1.txt"  # here)") == R"(C:\my logs\no #1.txt)");
  BOOST_TEST(log_of("'a = b'") == "a = b");
  BOOST_TEST(log_of("it's#1") == "it's#1");
  BOOST_TEST(log_of("\"\"").empty());
  BOOST_TEST(log_of("# none").empty());
  BOOST_TEST(with_settings_text({}, "hash=\"8\"").hash_megabytes == 8);
  BOOST_TEST(error_of([&] { log_of("\"a"); }).ends_with("lacks its closing quote"));
  BOOST_TEST(error_of([&] { log_of("\"a\" b"); }) == "line 1: 'b' follows the closing quote");
}

BOOST_AUTO_TEST_CASE(undecoded_utf16_is_named) {
  BOOST_TEST(error_of([] { with_settings_text({}, std::string("\xff\xfe#\0", 4)); }) ==
             "line 1: this is not UTF-8 text");
}

BOOST_AUTO_TEST_CASE(variety_is_a_decimal_number_of_squares) {
  const auto hundredths = [](const std::string& value) {
    return with_settings_text({}, "variety = " + value).variety.hundredths();
  };
  BOOST_TEST(hundredths("2") == 200);
  BOOST_TEST(hundredths(".5") == 50);
  BOOST_TEST(hundredths("1,257") == 125);
  for (const std::string bad : {"", ".", "-1", "100.01", "1e2", "1.2.3", "99999999999"}) {
    BOOST_TEST(error_of([&] { hundredths(bad); }).starts_with("line 1: variety must be a number"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
