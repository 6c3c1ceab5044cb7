#include <boost/test/unit_test.hpp>
#include <set>
#include <sstream>

#include "engine/support/text.hpp"
#include "protocol/gtp/katago.hpp"
#include "tests/protocol/conversation.hpp"
#include "tests/support/samples.hpp"

// What GoGui and the GUIs of KataGo need beyond playing.
namespace amazons::testing {
namespace {

using namespace std::chrono_literals;

// Black has five squares to White's one.
const std::string kBlackLeads = "amazons-setup q2*1/3*Q b\n";

struct Shown {
  std::string square;
  long visits = 0;
  double winrate = 0;
};

// The candidates of a reply's last info line.
std::vector<Shown> shown_in(const std::string& reply) {
  std::vector<Shown> shown;
  std::istringstream words(
      starting_with("info ", reply).at(starting_with("info ", reply).size() - 1));
  for (std::string word; words >> word;) {
    if (word == "move") words >> shown.emplace_back().square;
    if (word == "visits") words >> shown.back().visits;
    if (word == "winrate") words >> shown.back().winrate;
  }
  return shown;
}

std::set<std::string> squares_in(const std::string& reply) {
  std::set<std::string> squares;
  for (const Shown& candidate : shown_in(reply)) squares.insert(candidate.square);
  return squares;
}

std::string ask_katago(const std::string& commands) {
  return ask(commands, quick_settings(Protocol::kGtpKataGo));
}

BOOST_AUTO_TEST_SUITE(guis)

BOOST_AUTO_TEST_CASE(gogui_can_run_every_analyze_command) {
  const Settings settings = quick_settings(Protocol::kGtpSteps);
  for (const std::string& entry : lines_of(ask("gogui-analyze_commands", settings).substr(2))) {
    const std::vector<std::string_view> parts = split(entry, '/');
    BOOST_TEST_REQUIRE(parts.size() == 3U);
    BOOST_TEST(ask(kBlackLeads + std::string(parts[2]), settings).starts_with("= "), entry);
  }
  BOOST_TEST(ask("play b A7\namazons-gfx-best", settings).find("TEXT black wins") !=
             std::string::npos);
  BOOST_TEST(has(ask(kBlackLeads + "amazons-gfx-territory", settings), " E2 -"));
}

BOOST_AUTO_TEST_CASE(gogui_interrupts_a_search_with_a_comment) {
  Settings settings = quick_settings(Protocol::kGtpSteps);
  settings.depth = 0;
  settings.move_milliseconds = 3'600'000;
  for (const std::string command :
       {"genmove b", "reg_genmove b", "amazons-analyze 3600000", "amazons-solve 3600000"}) {
    const Lines replies =
        gtp_replies(talk("gogui-interrupt\n1 " + command + "\n\n# interrupt\n2 name\n", settings));
    BOOST_TEST_REQUIRE(replies.size() == 3U);
    BOOST_TEST((replies[1].starts_with("=1 ") && replies[1].size() > 4), replies[1]);
    BOOST_TEST(replies[2] == "=2 Amazons");
  }
  // One that comes too late leaves the next search alone.
  BOOST_TEST(has(ask("amazons-set depth 3\n# interrupt\ngenmove b\namazons-last-search", settings),
                 " depth 3 "));
}

BOOST_AUTO_TEST_CASE(each_step_has_candidates_and_the_one_played_leads) {
  const Lines replies =
      gtp_replies(talk("kata-genmove_analyze b\nkata-genmove_analyze w\nkata-genmove_analyze b\n",
                       quick_settings(Protocol::kGtpKataGo)));
  BOOST_TEST_REQUIRE(replies.size() == 3U);
  for (const std::string& reply : replies) {
    const std::vector<Shown> shown = shown_in(reply);
    BOOST_TEST_REQUIRE(squares_in(reply).size() >= 4U);
    BOOST_TEST(reply.ends_with("\nplay " + shown[0].square));
    for (std::size_t i = 1; i < shown.size(); ++i) {
      BOOST_TEST(
          (shown[i].visits < shown[i - 1].visits && shown[i].winrate <= shown[i - 1].winrate));
    }
  }
}

// As in KataGo for Amazons, whatever colour the command names.
BOOST_AUTO_TEST_CASE(all_three_steps_report_for_the_side_whose_turn_it_is) {
  std::string commands = kBlackLeads;
  for (const char* color : {"b", "w", "b"}) {
    commands += std::string("kata-genmove_analyze ") + color + '\n';
    BOOST_TEST(shown_in(ask_katago(commands))[0].winrate > 0.5);
  }
  BOOST_TEST(shown_in(ask_katago(commands + "kata-genmove_analyze w"))[0].winrate < 0.5);
}

BOOST_AUTO_TEST_CASE(analysis_obeys_its_keys) {
  using Squares = std::set<std::string>;
  for (const std::string command : {"kata-analyze B interval 10 ", "lz-genmove_analyze b 0.5 "}) {
    BOOST_CHECK(squares_in(ask_katago(command + "allow B A7 1")) == Squares{"A7"});
    BOOST_CHECK(squares_in(ask_katago(command + "avoid b A7,d10 1 avoid b G10 1")) ==
                Squares{"K7"});
    BOOST_TEST(squares_in(ask_katago(command + "avoid w A7 1 pvVisits true")).size() == 4U);
    BOOST_TEST(squares_in(ask_katago(command + "maxmoves 2")).size() == 2U);
    BOOST_TEST(squares_in(ask_katago("play A7\n" + command + "minmoves 12")).size() == 12U);
    BOOST_CHECK(squares_in(ask_katago("play A7\n" + command + "allow w A6 1")) == Squares{"A6"});
    for (const char* bad :
         {"allow b A1 1", "allow b A7", "avoid b I7 1", "minmoves x", "speed 3"}) {
      BOOST_TEST(ask_katago(command + bad).starts_with("? "), bad);
    }
  }
  const std::string line = lines_of(ask_katago(kBlackLeads + "kata-analyze ownership true")).back();
  BOOST_TEST(split_words(line.substr(line.find(" ownership "))).size() == 1U + 10);
}

BOOST_AUTO_TEST_CASE(analysis_repeats_until_stop) {
  const Lines replies = gtp_replies(talk_live(
      quick_settings(Protocol::kGtpKataGo),
      {{"kata-analyze 1\n", "info move"}, {"", "\ninfo move"}, {"stop\nclear_cache\n", ""}}));
  BOOST_TEST_REQUIRE(replies.size() == 3U);
  BOOST_TEST((lines_of(replies[0]).size() > 2 && replies[1] == "= " && replies[2] == "= "));
}

BOOST_AUTO_TEST_CASE(parameters_are_our_options) {
  Session session(quick_settings(Protocol::kGtpKataGo));
  BOOST_TEST(ask(session, "kata-set-param maxVisits 120\nkata-get-param maxVisits") == "= 120");
  BOOST_TEST(ask(session, "kata-set-param maxTime 0.25\nkata-get-param maxTime") == "= 0.25");
  BOOST_TEST((session.settings().nodes == 120 && session.settings().move_milliseconds == 250));
  const std::string names = ask(session, "kata-list-params").substr(2);
  for (const std::string_view name : split_words(names)) {
    BOOST_TEST(ask(session, "kata-get-param " + std::string(name)).starts_with("= "));
  }
  BOOST_TEST(has(ask(session, "kata-set-param maxVisits -1"), "? maxVisits"));
  BOOST_TEST(has(ask(session, "kata-set-param speed 1"), "? unknown parameter"));
  BOOST_TEST(ask(session, "kata-set-rules chinese\nkata-get-rules") == R"(= {"tax":"NONE"})");
}

BOOST_AUTO_TEST_CASE(a_settings_file_of_katago_is_read) {
  KataGoSettings settings;
  settings.read(
      "# maxTime = 3\nlogDir = logs\n MAXVISITS = 120 # fast\nmaxPlayouts=500\n"
      "numSearchThreads = 20\nreportAnalysisWinratesAs = WHITE\n");
  Settings expected;
  expected.nodes = 120;
  BOOST_CHECK(settings.engine == expected && settings.viewpoint == Color::kWhite);
  BOOST_TEST(has(error_of([&] { settings.read("maxVisits = many"); }), "maxVisits"));
}

BOOST_AUTO_TEST_CASE(kgs_clocks_are_understood) {
  Session session(quick_settings(Protocol::kGtpKataGo));
  const auto control_after = [&](const std::string& arguments) {
    BOOST_TEST(ask(session, "kgs-time_settings " + arguments) == "= ");
    return session.clock_of(Color::kBlack).value().control();
  };
  BOOST_CHECK(control_after("absolute 90.5").main_time == 90'500ms);
  BOOST_CHECK(control_after("canadian 60 30 5").period_moves == 5);
  const TimeControl byoyomi = control_after("byoyomi 60 30 5");
  BOOST_CHECK(byoyomi.period == 30s && byoyomi.period_moves == 1);
  ask(session, "time_left b 30 5");
  BOOST_TEST(session.clock_of(Color::kBlack)->moves_due() == 1);
  BOOST_TEST(ask(session, "kgs-time_settings absolute").starts_with("? syntax error"));
  ask(session, "kgs-time_settings none");
  BOOST_CHECK(!session.clock_of(Color::kBlack));
}

BOOST_AUTO_TEST_CASE(a_half_turn_is_finished_by_the_chosen_player) {
  std::set<std::string> arrows;
  for (int seed = 0; seed < 12; ++seed) {
    arrows.insert(ask_katago("amazons-set player random\namazons-set seed " + std::to_string(seed) +
                             "\nplay D10\nplay D4\ngenmove"));
  }
  BOOST_TEST(arrows.size() > 4U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
