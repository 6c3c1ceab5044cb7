#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <csignal>

#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "tests/match/harness.hpp"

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
    BOOST_TEST(std::distance(std::filesystem::directory_iterator(out / "games"), {}) == 30);
  }

  void copy_version_1() const {
    std::filesystem::copy(testing::source_path("tests/match/data/v1"), out,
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
  MatchProgram program(command(out) + " --concurrency 2", "ulimit -f 8; ");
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
  BOOST_TEST(count_of(page, "<svg") == 2);
  CHECK_CONTAINS(page, "&#60;script&#62;");
  for (const char* absent : {"<script", "src=", "href=", "nan"})
    BOOST_TEST(!contains(page, absent));
}

BOOST_AUTO_TEST_CASE(a_version_1_folder_still_reads) {
  copy_version_1();
  const std::string report = run_ok("report" + word(out));
  CHECK_CONTAINS(report, "greedy vs random: 2-2");
  for (const GameResult& game : games_in(out)) check_played_out(game);
}

BOOST_AUTO_TEST_CASE(a_page_is_written_through_a_link) {
  copy_version_1();
  write_file(temp / "page", "old");
  std::filesystem::create_symlink(temp / "page", out / "report.html");
  run_ok("report" + word(out));
  CHECK_CONTAINS(testing::file_text(temp / "page"), "<svg");
}

BOOST_AUTO_TEST_CASE(a_damaged_folder_is_refused_with_the_place) {
  CHECK_CONTAINS(run_failing(2, "report" + word(out)), "is not a match folder");
  copy_version_1();
  const std::string sound = results();
  const std::string first_line = sound.substr(0, sound.find('\n') + 1);
  for (const std::string& line :
       {first_line, std::string("{}\n"), std::string("\xff\n"), std::string(99999, '[') + '\n'}) {
    write_file(out / "results.jsonl", sound + line);
    CHECK_CONTAINS(run_failing(2, "report" + word(out)), "line 5: ");
  }
  write_file(out / "match.json", R"({"version": 2})");
  CHECK_CONTAINS(run_failing(2, "report" + word(out)), "its version is '2'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::match
