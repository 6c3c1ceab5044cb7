#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <csignal>

#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "tests/match/harness.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

struct StoredMatch {
  std::string command(const std::filesystem::path& folder) const {
    return mock("gtp delay=1") + " --name A" + mock("gtp seed=1") + " --name B" +
           " --size 6 --games 30 --out" + word(folder);
  }

  std::string results() const { return testing::file_text(out / "results.jsonl"); }

  void wait_for_games(int count) const {
    BOOST_REQUIRE(eventually([&] {
      return std::filesystem::exists(out / "results.jsonl") && count_of(results(), "\n") >= count;
    }));
  }

  void check_equals_an_unbroken_run() const {
    run_ok(command(temp / "unbroken") + " --concurrency 4");
    BOOST_TEST(count_of(results(), "\n") == 30);
    BOOST_TEST(transcripts({out}) == transcripts({temp / "unbroken"}));
    BOOST_TEST(std::ranges::count(std::filesystem::directory_iterator(out / "games"), ".sgf",
                                  [](const auto& file) { return file.path().extension(); }) == 30);
  }

  void copy_version(int version) const {
    std::filesystem::copy(testing::source_path("tests/match/data/v" + std::to_string(version)), out,
                          std::filesystem::copy_options::recursive);
  }

  testing::TempFolder temp;
  std::filesystem::path out = temp / "out";
};

BOOST_FIXTURE_TEST_SUITE(folders, StoredMatch)

BOOST_AUTO_TEST_CASE(a_killed_match_resumes_with_no_game_lost_or_doubled) {
  int games = 0;
  for (const int number : {SIGKILL, SIGINT, SIGKILL}) {
    MatchProgram program(command(out) + " --concurrency 2 --resume");
    wait_for_games(games += 5);
    program.send_signal(number);
    program.wait();
  }
  const std::string before = results().substr(0, results().rfind('\n'));
  run_ok(command(out) + " --resume");
  BOOST_TEST(results().starts_with(before));
  check_equals_an_unbroken_run();
}

BOOST_AUTO_TEST_CASE(a_half_written_line_is_played_again) {
  run_ok(command(out));
  std::filesystem::resize_file(out / "results.jsonl", results().size() - 20);
  CHECK_CONTAINS(run_ok("report" + word(out)), "Incomplete: 1 more");
  CHECK_CONTAINS(run_ok("--resume --out" + word(out)), "Resuming after 29 games");
  check_equals_an_unbroken_run();
}

BOOST_AUTO_TEST_CASE(a_full_disk_stops_the_match_and_leaves_whole_lines) {
  MatchProgram program(command(out) + " --concurrency 2", "ulimit -f 16; ");
  BOOST_TEST(program.wait() == 1);
  CHECK_CONTAINS(program.output(), "cannot write");
  BOOST_TEST(results().ends_with("}\n"));
  run_ok(command(out) + " --resume");
  check_equals_an_unbroken_run();
}

BOOST_AUTO_TEST_CASE(results_are_never_overwritten_or_mixed) {
  run_ok(command(out));
  const std::string before = results();
  CHECK_CONTAINS(run_failing(2, command(out)), "already holds results");
  CHECK_CONTAINS(run_failing(2, command(out) + " --resume --seed 2"), "seed is '1' there, not '2'");
  CHECK_CONTAINS(run_failing(2, command(out) + " --resume --movetime 9"), "engines/0/movetime_ms");
  CHECK_CONTAINS(run_failing(2, command(out) + " --resume --sprt 0,5"), "sprt");
  CHECK_CONTAINS(run_failing(2, "report" + word(out) + " --html" + word(out / "results.jsonl")),
                 "will not write over");
  run_ok(command(out) + " --resume");
  BOOST_TEST(results() == before);
}

BOOST_AUTO_TEST_CASE(no_child_outlives_the_runner_and_no_second_runner_joins_it) {
  const std::filesystem::path lock = temp / "lock";
  const auto is_unlocked = [&] {
    const int file = open(lock.c_str(), O_RDONLY);
    const bool is_free = flock(file, LOCK_EX | LOCK_NB) == 0;
    close(file);
    return is_free;
  };
  for (const int number : {SIGKILL, SIGINT, SIGTERM}) {
    std::filesystem::remove_all(out);
    const std::string stalling = mock("gtp fault=stall lock=" + word(lock).substr(1)) +
                                 mock("gtp") + " --timeout 500 --resume --out" + word(out);
    MatchProgram program(stalling);
    wait_for_games(0);
    BOOST_TEST(!is_unlocked());
    CHECK_CONTAINS(run_failing(2, stalling), "another match is running");
    program.send_signal(number);
    BOOST_TEST(program.wait() == (number == SIGKILL ? -SIGKILL : 130));
    BOOST_TEST(eventually(is_unlocked));
    BOOST_TEST(results().empty());
  }
}

BOOST_AUTO_TEST_CASE(shards_hold_the_games_of_the_whole_and_report_merges_them) {
  run_ok(command(out));
  std::vector<std::filesystem::path> shards;
  for (const std::string part : {"1", "2", "3"}) {
    shards.push_back(temp / part);
    run_ok(command(shards.back()) + " --shard " + part + "/3");
    BOOST_TEST(games_in(shards.back()).size() == 10);
  }
  BOOST_TEST(transcripts(shards) == transcripts({out}));

  const auto statistics = [](const std::string& report) {
    return report.substr(report.find("\nElo"), report.find("Wrote") - report.find("\nElo"));
  };
  const std::string two = "report" + word(shards[2]) + word(shards[0]);
  BOOST_TEST(statistics(run_ok(two + word(shards[1]))) == statistics(run_ok("report" + word(out))));
  CHECK_CONTAINS(run_ok(two), "Incomplete: 10 more");
  CHECK_CONTAINS(run_failing(2, two + word(out)), "two folders hold game 1");
  run_ok(command(temp / "other") + " --restart");
  CHECK_CONTAINS(run_failing(2, two + word(temp / "other")), "is of another match: restart");
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_every_file) {
  const std::string name = "<script>\"]\\ $HOME";
  run_ok(mock("gtp") + " --name '" + name + "'" + mock("gtp fault=garbage ply=6") +
         " --size 6 --games 2 --out" + word(out));
  CHECK_CONTAINS(results(), "\"white\":\"<script>\\\"]\\\\ $HOME\"");

  const Record record = load_records(out / "games/00001.sgf").at(0);
  BOOST_TEST(record.players.white == name);
  BOOST_TEST(record.result == "W+Forfeit");
  BOOST_TEST((record.game == games_in(out)[0].game));

  CHECK_CONTAINS(run_ok("report" + word(out)), name);
  const std::string page = testing::file_text(out / "report.html");
  BOOST_TEST(count_of(page, "<svg class='plot'") == 2);
  CHECK_CONTAINS(page, "&#60;script&#62;");
  for (const char* absent : {"<script>", "<b>", "src=", "href=", "nan"}) {
    BOOST_TEST(!contains(page, absent), absent);
  }
}

// The figures are those that release 1.0.0 printed.
BOOST_AUTO_TEST_CASE(a_version_1_folder_gives_its_figures_resumes_and_extends) {
  copy_version(1);
  const std::string report = run_ok("report" + word(out));
  for (const char* figures : {"greedy vs random: 2-2\n", "Pairs 0 won, 2 split, 0 lost\n",
                              "\nElo 0.00 +/- 426.52 (95%: -426.52 to 426.52)\n", "\nLLR -0.00\n",
                              "Mean margin 0.25 squares", "White won 0 of 4 games"}) {
    CHECK_CONTAINS(report, figures);
  }

  const std::string before = results();
  const std::string settings = testing::file_text(out / "match.json");
  const std::string with_engine =
      "PATH=" + word(std::filesystem::path(AMAZONS_ENGINE).parent_path()).substr(1) + ":$PATH; ";
  run_failing(0, "--resume --out" + word(out), with_engine);
  BOOST_TEST(testing::file_text(out / "match.json") == settings);
  run_failing(0, "--resume --games 6 --out" + word(out), with_engine);
  BOOST_TEST(results().starts_with(before));
  const std::vector<GameResult> games = games_in(out);
  BOOST_REQUIRE(games.size() == 6);
  for (const GameResult& game : games) check_played_out(game);
  BOOST_TEST(games[4].plies.size() == games[4].game.turns().size());
  run_ok("report" + word(out) + " --pgn" + word(temp / "all.pgn"));
  BOOST_TEST(load_records(temp / "all.pgn").size() == 6);
}

BOOST_AUTO_TEST_CASE(a_version_2_folder_reads_whole) {
  copy_version(2);
  const Settings settings = read_settings(out);
  BOOST_TEST(settings.event == "Sample Cup");
  BOOST_TEST(settings.engines[0].time.period_moves == 40);
  BOOST_TEST(settings.engines[0].introduction.version == "Amazons 1.1.0");
  std::string written;
  for (const GameResult& game : games_in(out)) written += format_result(game, Schedule(settings));
  BOOST_TEST(written == results());
}

BOOST_AUTO_TEST_CASE(a_larger_number_of_games_extends_a_match) {
  run_ok(command(out) + " --games 5");
  CHECK_CONTAINS(run_ok(command(out) + " --games 12 --resume"), "Resuming after 5 games");
  CHECK_CONTAINS(run_failing(2, "--resume --games 11 --out" + word(out)), "can only extend");
  CHECK_CONTAINS(run_failing(2, "--resume --seed 2 --out" + word(out)),
                 "--seed would have no effect");
  run_ok("--resume --games 30 --out" + word(out));
  check_equals_an_unbroken_run();
}

BOOST_AUTO_TEST_CASE(a_match_resumes_from_any_folder) {
  namespace fs = std::filesystem;
  fs::create_directories(temp / "home/runs");
  fs::create_symlink(AMAZONS_MOCK_ENGINE, temp / "home/engine");
  const auto match = [](const std::string& program, int games) {
    const std::string engine = " --engine '" + program + " gtp'";
    return engine + engine + " --size 4 --resume --games " + std::to_string(games) + " --out ";
  };
  run_ok_in(temp / "home", match("./engine", 1) + "runs/a");
  run_ok_in(temp / "home", match("./engine", 1) + "b");
  run_ok_in("/", "--resume --games 2 --out" + word(temp / "home/runs/a"));
  run_ok_in(temp / "home/runs", match("./engine", 3) + "a");
  run_ok_in(temp / "home/runs", match("../engine", 4) + "a");
  BOOST_TEST(games_in(temp / "home/runs/a").size() == 4);

  fs::rename(temp / "home", temp / "moved");
  run_ok_in("/", "--resume --games 2 --out" + word(temp / "moved/b"));
  BOOST_TEST(games_in(temp / "moved/b").size() == 2);
}

BOOST_AUTO_TEST_CASE(an_engine_that_changes_between_runs_is_pointed_out) {
  const std::string match =
      mock("gtp lists=name,version") + mock("gtp") + " --size 4 --resume --out" + word(out);
  run_failing(0, match + " --games 1", "export MOCK_VERSION=1; ");
  const std::string output = run_failing(0, match + " --games 2", "export MOCK_VERSION=2; ");
  CHECK_CONTAINS(output, "was 'Mock 1' in the earlier games, and is 'Mock 2' now");
  CHECK_CONTAINS(run_ok("report" + word(out)), "Mock 1, then Mock 2");
}

BOOST_AUTO_TEST_CASE(runs_that_differ_in_their_number_of_games_merge) {
  run_ok(command(out) + " --games 5");
  run_ok(command(temp / "long") + " --games 8");
  const std::string both = "report" + word(out) + word(temp / "long");
  const std::string merged = run_ok(both);
  CHECK_CONTAINS(merged, "8 played, 0 still to play");
  CHECK_CONTAINS(merged, "5 games are in more than one folder");

  // As timed engines would, the short run plays its first pair otherwise.
  std::string lines = results();
  const std::size_t winner = lines.find(R"("winner":")") + 10;
  write_file(out / "results.jsonl",
             lines.replace(winner, 5, lines[winner] == 'w' ? "black" : "white"));
  CHECK_CONTAINS(run_ok(both), "10 played, 0 still to play");

  run_ok(command(temp / "other") + " --games 2 --seed 2");
  CHECK_CONTAINS(run_ok(both + word(temp / "other")), "12 played, 0 still to play");
}

BOOST_AUTO_TEST_CASE(a_page_is_written_through_a_link) {
  copy_version(1);
  write_file(temp / "page", "old");
  std::filesystem::create_symlink(temp / "page", out / "report.html");
  run_ok("report" + word(out));
  CHECK_CONTAINS(testing::file_text(temp / "page"), "<svg");
}

BOOST_AUTO_TEST_CASE(a_damaged_folder_is_refused_with_the_place) {
  CHECK_CONTAINS(run_failing(2, "report" + word(out)), "is not a match folder");
  copy_version(1);
  const std::string sound = results();
  const std::string first_line = sound.substr(0, sound.find('\n') + 1);
  for (const std::string& line :
       {first_line, std::string("{}\n"), std::string("\xff\n"), std::string(99999, '[') + '\n',
        std::string(2 << 20, ' ') + '\n'}) {
    write_file(out / "results.jsonl", sound + line);
    CHECK_CONTAINS(run_failing(2, "report" + word(out)), "line 5: ");
  }
  write_file(out / "match.json", R"({"version": 3})");
  CHECK_CONTAINS(run_failing(2, "report" + word(out)), "its version is '3'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
