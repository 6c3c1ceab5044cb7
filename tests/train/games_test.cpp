#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/support/samples.hpp"
#include "tools/train/calibration.hpp"
#include "tools/train/export.hpp"
#include "tools/train/in_order.hpp"
#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

using testing::error_of;
using testing::file_text;
using testing::source_path;

struct Playground {
  testing::TempFolder folder;
  std::ostringstream progress;

  SelfPlaySettings quick_games(std::string_view name, std::uint64_t games) const {
    SelfPlaySettings settings;
    settings.run.side = 6;
    settings.run.nodes = 100;
    settings.games = games;
    settings.out = folder / name;
    return settings;
  }
};

// White wins by 2.5. Black's move is a stray one.
TrainingGame game_with_a_stray_move() {
  const Move first = parse_move("d1-d7/g7");
  const Move third = parse_move("g1-g2/g1");
  return {{{first, first, Score(100)},
           {parse_move("a7-a6/a7"), parse_move("a7-a8/a7"), Score(-300)},
           {third, third, Score(200)}},
          Score(-250)};
}

BOOST_FIXTURE_TEST_SUITE(training_games, Playground)

BOOST_AUTO_TEST_CASE(shards_play_the_games_of_an_unsharded_run) {
  self_play(quick_games("whole", 5), progress);
  const std::vector<TrainingGame> whole = load_games(folder / "whole").games;
  SelfPlaySettings second = quick_games("second", 5);
  second.run.shard = second.run.shards = 2;
  self_play(second, progress);
  BOOST_TEST(whole.size() == 5U);
  BOOST_CHECK(load_games(second.out).games == (std::vector{whole[1], whole[3]}));
}

BOOST_AUTO_TEST_CASE(self_play_resumes_after_a_cut_and_never_overwrites) {
  SelfPlaySettings settings = quick_games("games", 4);
  self_play(settings, progress);
  const std::string whole = file_text(settings.out);
  BOOST_TEST(
      error_of([&] { self_play(settings, progress); }).ends_with("use --resume to add to it"));
  settings.resume = true;
  for (const std::size_t lost : {1, 9, 200}) {
    std::filesystem::resize_file(settings.out, whole.size() - lost);
    self_play(settings, progress);
    BOOST_CHECK(file_text(settings.out) == whole);
  }
  settings.run.seed = 1;
  BOOST_TEST(error_of([&] { self_play(settings, progress); }).ends_with("was made with --seed 0"));
  BOOST_CHECK(file_text(settings.out) == whole);
}

BOOST_AUTO_TEST_CASE(damage_to_any_byte_of_a_game_is_noticed) {
  self_play(quick_games("games", 1), progress);
  const std::string good = file_text(folder / "games");
  for (std::size_t offset = games_header_bytes({}).size(); offset < good.size(); ++offset) {
    std::string bytes = good;
    bytes[offset] ^= '\x80';
    BOOST_REQUIRE(error_of([&] { read_games(bytes); }).starts_with("game 1: "));
  }
}

BOOST_AUTO_TEST_CASE(damage_to_any_byte_of_the_header_is_noticed) {
  const std::string good = games_header_bytes({});
  for (std::size_t offset = 0; offset < good.size(); ++offset) {
    std::string bytes = good;
    bytes[offset] ^= 4;
    BOOST_REQUIRE(error_of([&] { read_games(bytes); }) != "no error");
  }
}

BOOST_AUTO_TEST_CASE(any_number_of_threads_writes_the_same_file) {
  self_play(quick_games("one", 12), progress);
  SelfPlaySettings settings = quick_games("four", 12);
  settings.threads = 4;
  self_play(settings, [](std::uint64_t done, std::uint64_t) { return done == 0; });
  settings.resume = true;
  self_play(settings, progress);
  BOOST_CHECK(file_text(settings.out) == file_text(folder / "one"));
}

BOOST_AUTO_TEST_CASE(a_failure_on_one_thread_reaches_the_caller) {
  const auto make_worker = [] {
    return [](std::uint64_t number) { return number != 50 ? number : throw InputError("fifty"); };
  };
  std::uint64_t next = 0;
  const auto take = [&](std::span<const std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers) BOOST_REQUIRE(number == next++);
    return true;
  };
  BOOST_TEST(error_of([&] { run_in_order(0, 1000, 3, make_worker, take); }) == "fifty");
}

BOOST_AUTO_TEST_CASE(a_file_has_one_writer_at_a_time) {
  const GamesWriter first(folder / "games", {}, false);
  BOOST_TEST(error_of([&] { GamesWriter(folder / "games", {}, true); }).starts_with("another"));
}

BOOST_AUTO_TEST_CASE(a_file_of_each_version_loads_and_goes_on_in_that_version) {
  for (const std::uint32_t version : {1, 2}) {
    const auto path = source_path("tests/train/data/v" + std::to_string(version) + ".games");
    const std::string whole = file_text(path);
    const GamesFile file = load_games(path);
    BOOST_TEST(file.version == version);
    BOOST_TEST(file.whole_bytes == whole.size());
    BOOST_TEST(to_fen(file.games.at(0).start) ==
               (version == 1 ? to_fen(Position::start()) : "1q1q1/5/2*2/2Q2 b"));

    write_file(folder / "games", whole.substr(0, whole.size() - 3));
    SelfPlayRun run = file.run;
    if (version == 1) ++run.network;  // as after an upgrade
    GamesWriter(folder / "games", run, true).append(std::span(file.games).last(1));
    BOOST_CHECK(file_text(folder / "games") == whole);
  }
}

BOOST_AUTO_TEST_CASE(games_take_their_openings_in_turn_on_any_board) {
  Random random(5);
  SelfPlaySettings settings = quick_games("games", 10);
  settings.run.nodes = 10;
  while (settings.scripts.size() < 7) {
    const Position start = testing::random_setup(random);
    if (!start.is_separated()) settings.scripts.push_back({start});
  }
  self_play(settings, progress);
  const std::vector<TrainingGame> games = load_games(settings.out).games;
  BOOST_TEST_REQUIRE(games.size() == 10U);
  for (std::size_t i = 0; i < games.size(); ++i) {
    Game replay(settings.scripts[i % 7].start);
    BOOST_CHECK(games[i].start == replay.start());
    for (const SearchedTurn& turn : games[i].turns) replay.play(turn.played);
    BOOST_TEST(replay.position().is_separated());
  }
  settings.resume = true;
  settings.scripts.pop_back();
  BOOST_TEST(error_of([&] { self_play(settings, progress); }).ends_with("openings or records"));
}

BOOST_AUTO_TEST_CASE(an_opening_is_a_records_end_or_its_first_moves) {
  Random random(1);
  Record record;
  record.game = testing::random_game(Position::start(6), random);
  BOOST_CHECK(opening_script(record, 3).start == record.game.position_before(3));
  BOOST_TEST(error_of([&] { opening_script(record, {}); }).starts_with("the sides are separated"));
  while (record.game.turns().size() > 2) record.game.undo();
  BOOST_CHECK(opening_script(record, {}).start == record.game.position());
  BOOST_CHECK(opening_script(record, 3).start == record.game.position());
}

BOOST_AUTO_TEST_CASE(a_labelled_record_keeps_its_moves_and_is_played_out) {
  Random random(2);
  Record record;
  record.game = testing::random_game(Position::start(6), random, 5);
  SelfPlaySettings settings = quick_games("games", 1);
  settings.run.stray_percent = 0;
  settings.scripts = {labelling_script(record)};
  self_play(settings, progress);
  const std::vector<SearchedTurn> turns = load_games(settings.out).games.at(0).turns;
  BOOST_TEST_REQUIRE(turns.size() > 5U);
  for (std::size_t ply = 0; ply < turns.size(); ++ply)
    BOOST_CHECK(turns[ply].played == (ply < 5 ? record.game.turns()[ply].move : turns[ply].best));

  record.game = Game();
  record.game.play(Color::kBlack, parse_move("a7-a6/a7"));
  BOOST_CHECK(labelling_script(record).start.side_to_move() == Color::kBlack);
  record.game.play(Color::kBlack, parse_move("a6-a5/a6"));
  BOOST_TEST(error_of([&] { labelling_script(record); }).starts_with("move 2 is by the side"));
}

BOOST_AUTO_TEST_CASE(exported_scores_are_whites) {
  const std::string text = export_lines(game_with_a_stray_move(), 7, 0.5F);
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  BOOST_TEST_REQUIRE(lines.size() == 4U);
  BOOST_TEST(lines[1] ==
             R"({"game":7,"ply":1,"fen":"3q2q3/10/10/q2Q2*2q/10/10/Q8Q/10/10/6Q3 b",)"
             R"("played":"a7-a6/a7","best":"a7-a8/a7","score":3.00,"target":3.000,"outcome":2.5})");
  BOOST_TEST(lines[2].ends_with(R"("score":2.00,"target":2.250,"outcome":2.5})"));
  BOOST_TEST(lines[3].ends_with(
      R"("played":null,"best":null,"score":2.50,"target":2.500,"outcome":2.5})"));
}

BOOST_AUTO_TEST_CASE(calibration_counts_the_positions_after_the_last_stray_move) {
  TrainingGame game = game_with_a_stray_move();
  game.turns[2].score = Score(9000);
  Calibration calibration;
  for (int copy = 0; copy < 200; ++copy) {
    game.outcome = Score(copy < 150 ? -50 : 50);  // for Black
    calibration.add(game);
  }
  BOOST_TEST(calibration.cell(9, 2).positions == 200);
  BOOST_TEST(calibration.cell(9, 2).wins == 150);
  BOOST_TEST(calibration.table().ends_with(
      "200 positions of 200 games; largest gap in a cell of 200 or more: 0.250\n"));

  game.turns[1] = {game.turns[1].played, game.turns[1].played, Score(-9000)};
  calibration.add(game);
  BOOST_TEST(calibration.cell(0, 1).positions == 1);
  BOOST_TEST(calibration.cell(0, 1).wins == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::train
