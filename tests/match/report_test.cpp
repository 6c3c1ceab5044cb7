#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>
#include <regex>

#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/match/harness.hpp"
#include "tools/match/report/html.hpp"
#include "tools/match/report/ranking.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

// Three engines, of which the second always loses.
struct Cup {
  Cup() {
    run_ok(mock("gtp lists=name,version,amazons-clock,amazons-last-search version=2.5") +
           " --name '=SUM(A1)'" + mock("uci fault=resign version=7") + " --name 'Lo, \"ser\"'" +
           mock("uci seed=1") + " --name 棋手 --event 'Cup <1>' --size 5 --tc 40/15:00+1" +
           " --games 4 --out" + word(out));
  }

  std::string report(const std::string& flags = "") const {
    return run_ok("report" + word(out) + ' ' + flags);
  }

  void keep_first_games(int count) const {
    const std::string lines = testing::file_text(out / "results.jsonl");
    std::size_t end = 0;
    while (count-- > 0) end = lines.find('\n', end) + 1;
    write_file(out / "results.jsonl", lines.substr(0, end));
  }

  testing::TempFolder temp;
  std::filesystem::path out = temp / "out";
};

bool shows_no_number(const std::string& text) {
  for (const char* mark : {" inf", "-inf", ">inf", ",inf", "nan"}) {
    if (contains(text, mark)) return true;
  }
  return false;
}

std::string ranks_of(const WinMatrix& wins) {
  std::string text;
  for (const Placing& placing : rank_by_points(wins)) {
    text += static_cast<char>('A' + placing.engine);
    text += placing.rank ? std::to_string(*placing.rank) : "-";
  }
  return text;
}

BOOST_AUTO_TEST_SUITE(reports)

BOOST_AUTO_TEST_CASE(ties_go_by_mutual_points_then_by_sonneborn_berger) {
  // A and B have 3 points, and B won their match although A beat the better third engine.
  BOOST_TEST(ranks_of({{0, 0, 3, 0}, {1, 0, 0, 2}, {0, 0, 0, 2}, {0, 0, 0, 0}}) == "B1A2C3D4");
  // They have 2 points and drew; B's other point is from C, who has one, and A's from D.
  BOOST_TEST(ranks_of({{0, 1, 0, 1}, {1, 0, 1, 0}, {0, 0, 0, 1}, {0, 0, 0, 0}}) == "B1A2C3D4");
  BOOST_TEST(ranks_of({{0, 0, 0, 0}, {0, 0, 1, 1}, {0, 1, 0, 1}, {0, 0, 0, 0}}) == "B1C1D3A-");
}

BOOST_FIXTURE_TEST_CASE(every_form_gives_the_same_standings_and_facts, Cup) {
  const std::vector<GameResult> games = games_in(out);
  const auto json = nlohmann::json::parse(report("--json"));
  BOOST_TEST(!std::filesystem::exists(out / "report.html"));
  BOOST_TEST(json["event"] == "Cup <1>");
  BOOST_TEST(json["time_control"] == "40/900+1");
  BOOST_TEST(json["date"].get<std::string>().starts_with(day_of(games[0])));
  BOOST_TEST(std::regex_match(games[0].date, std::regex(R"(20\d\d-\d\d-\d\dT\d\d:\d\d:\d\dZ)")));
  BOOST_TEST(json["games_to_play"] == 0);
  BOOST_TEST(json["standings"][2]["name"] == "Lo, \"ser\"");
  BOOST_TEST(json["standings"][2]["rank"] == 3);
  BOOST_TEST(json["engines"][2]["version"] == "Mock 7");
  BOOST_TEST(json["engines"][2]["resign"] == 8);
  BOOST_TEST(json["crosstable"][0]["vs Lo, \"ser\""] == 4);
  BOOST_TEST(json["pairings"][0]["elo"].is_null());
  BOOST_REQUIRE(json["games"].size() == 12);
  for (const auto& row : json["standings"]) {
    const auto is_won = [&](const auto& game) {
      return game[game["winner"].template get<std::string>()] == row["name"];
    };
    BOOST_TEST(row["points"] == std::count_if(json["games"].begin(), json["games"].end(), is_won));
  }

  const std::string csv = report("--csv");
  BOOST_TEST(csv.starts_with("rank,name,points,lost,games,percent,sonneborn_berger,elo,error\n"));
  for (const char* part : {"\n3,\"Lo, \"\"ser\"\"\",0,8,8,0,0,-", "\nevent,Cup <1>\n",
                           "\n12,1,2,棋手,\"Lo, \"\"ser\"\"\",white,,resign,,3\n", ",'=SUM(A1),"}) {
    CHECK_CONTAINS(csv, part);
  }
  BOOST_TEST((!contains(csv, ",=") && !contains(csv, "\n=")));

  const std::string text = report();
  const std::string page = testing::file_text(out / "report.html");
  for (const std::string& form : {text, page}) {
    for (const char* part : {"Cup ", "40/900+1", "Mock 2.5", "12 played, 0 still to play",
                             "Sonneborn-Berger", "Crosstable", "4-0", "above "}) {
      CHECK_CONTAINS(form, part);
    }
  }
  for (const std::string& form : {text, csv, page.substr(0, page.find("<script"))}) {
    BOOST_TEST(!shows_no_number(form), form);
  }
  BOOST_TEST(count_of(page, "<tr data-fen='1q1q1/q3q/5/Q3Q/1Q1Q1 w' data-moves='") == 12);
  BOOST_TEST(nlohmann::json::parse(report("--json --event Other"))["event"] == "Other");
  CHECK_CONTAINS(run_failing(2, "report --json --csv" + word(out)), "not both");
}

BOOST_FIXTURE_TEST_CASE(an_engine_that_has_not_played_has_no_rank, Cup) {
  keep_first_games(2);
  const auto json = nlohmann::json::parse(report("--json"));
  BOOST_TEST(json["games_to_play"] == 10);
  BOOST_TEST(json["standings"][1]["rank"] == 2);
  BOOST_TEST(json["standings"][2]["name"] == "棋手");
  BOOST_TEST((json["standings"][2]["rank"].is_null() && json["standings"][2]["elo"].is_null()));
  CHECK_CONTAINS(report(), "\n   -  棋手     ");
  BOOST_TEST(!shows_no_number(report()));

  keep_first_games(0);
  CHECK_CONTAINS(report(), "0 played, 12 still to play");
  BOOST_TEST(
      !shows_no_number(report() + report("--csv") + testing::file_text(out / "report.html")));
}

// Ten wins have a chance of 2.5% at a score of 0.025^(1/10) = 0.6915.
BOOST_AUTO_TEST_CASE(a_perfect_score_gives_a_bound) {
  CHECK_CONTAINS(run_ok("stats --score 10,0"), "Elo above 140.22\n");
  CHECK_CONTAINS(run_ok("stats --score 0,10"), "Elo below -140.22\n");
  for (const char* score : {"1,1", "3,1", "1,0"}) {
    BOOST_TEST(!shows_no_number(run_ok(std::string("stats --score ") + score)));
  }
}

BOOST_FIXTURE_TEST_CASE(sgf_and_pgn_carry_the_plies_and_the_circumstances, Cup) {
  report("--pgn" + word(temp / "all.pgn"));
  const std::vector<GameResult> games = games_in(out);
  const std::vector<Record> all = load_records(temp / "all.pgn");
  BOOST_REQUIRE(all.size() == 12);
  for (std::size_t i = 0; i < all.size(); ++i) BOOST_TEST((all[i].game == games[i].game));
  CHECK_CONTAINS(all[0].comment, "Black resigned");

  const GameResult& game = games[8];
  for (const Record& record : {all[8], load_records(out / "games/00009.sgf").at(0)}) {
    BOOST_TEST(record.players.black == "棋手");
    BOOST_TEST(record.event == "Cup <1>");
    BOOST_TEST(record.date == day_of(game));
    BOOST_TEST(record.round == "2");
    BOOST_TEST(record.time_control == "40/900+1");
    BOOST_TEST(record.opening_plies == 2);
    BOOST_TEST(record.termination == "normal");
    CHECK_CONTAINS(record.comment, "has no move");
    BOOST_REQUIRE(record.notes.size() == game.plies.size());
    for (std::size_t i = 2; i < game.plies.size(); ++i) {
      const MoveNote& note = record.notes[i];
      BOOST_TEST(std::abs((note.time.value() - game.plies[i].time).count()) <= 1000);
      BOOST_TEST((note.score == game.plies[i].score && note.depth == 3 && note.nodes == i + 1));
    }
  }
  CHECK_CONTAINS(run_failing(2, "report" + word(out) + " --pgn" + word(out / "match.json")),
                 "will not write over");
}

BOOST_AUTO_TEST_CASE(a_long_list_of_games_goes_into_parts_beside_the_page) {
  const testing::TempFolder temp;
  MergedMatch match;
  match.settings.engines = {parse_engine_command("a"), parse_engine_command("b")};
  match.settings.engines[0].name = "`${alert(1)}\\";
  Standings standings(match.settings);
  for (GameResult game; game.index < 2001; ++game.index) {
    standings.add(match.games.emplace_back(game, 0).digest);
  }
  write_html_report(temp / "page.html", summarize(standings, 0), match);
  BOOST_TEST(count_of(testing::file_text(temp / "page.html"), "<tr data-fen") == 1000);
  BOOST_TEST(count_of(testing::file_text(temp / "page-games/2.js"), "<tr data-fen") == 1000);
  const std::string last = testing::file_text(temp / "page-games/3.js");
  CHECK_CONTAINS(last, "<td class=n>2001</td>");
  BOOST_TEST((count_of(last, "`") == 2 && !contains(last, "$") && !contains(last, "\\")));
}

BOOST_AUTO_TEST_CASE(skipping_the_plies_changes_nothing_else) {
  const std::string head =
      R"({"game":1,"winner":"white","reason":"crash","time_ms":{"white":1,"black":2},"fen":"Q2q w",)";
  for (
      const char* rest :
      {R"("opening_plies":0,"detail":"\"plies\":[x]","moves":["a1-b1/a1"],"plies":[{"ms":1}]})",
       R"("plies": [{"ms": 1}], "opening_plies":0,"detail":"]","moves":["a1-b1/a1"]})",
       R"("plies":[{"ms":1,"pv":["a"]}],"opening_plies":0,"detail":"plies","moves":["a1-b1/a1"]})"}) {
    const GameResult whole = parse_result(head + rest);
    const GameResult quick = parse_result(head + rest, Plies::kSkip);
    BOOST_TEST(
        (whole.plies.size() == 1 && quick.game == whole.game && quick.detail == whole.detail));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
