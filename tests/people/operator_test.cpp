#include <boost/test/unit_test.hpp>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/ccgc.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "protocol/play/table.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

PlaySettings operator_settings(std::string_view human) {
  PlaySettings settings;
  settings.human = parse_human_colors(human);
  settings.player.hash_megabytes = 1;
  settings.caps.depth = 1;
  return settings;
}

// The last message. The computer moves whenever it is due.
std::string type_at(Table& table, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) {
    table.enter(line);
    while (table.engine_is_due()) table.play_engine_move();
  }
  return table.message();
}

std::string fen_on(const Table& table) { return to_fen(table.view().position); }

BOOST_AUTO_TEST_CASE(the_computer_answers_in_the_spelling_that_was_typed) {
  for (const auto& [typed, answer] : {std::pair("ADDDAD", " (BHBGBH)."),
                                      {"move adddad", " (BHBGBH)."},
                                      {"0 3 3 3 0 3", " (1 7 1 6 1 7)."},
                                      {"ａ７ｄ７（ａ７）", "."}}) {
    const TempFolder folder;
    PlaySettings settings = operator_settings("black");
    // White has only one move.
    write_file(settings.load_path = folder / "start.fen",
               "10/10/10/q9/10/***7/*1*7/*Q*7/***7/10 b");
    Table table(settings);
    const std::string message = type_at(table, {typed});
    BOOST_TEST(message.starts_with("White plays b3-b4/b3" + std::string(answer)), message);
  }
}

BOOST_AUTO_TEST_CASE(redo_and_goto_walk_the_game_until_another_move_is_made) {
  Table table(operator_settings("white"));
  type_at(table, {"d1 d2 d1"});
  const std::string after_two = fen_on(table);
  type_at(table, {"hint"});
  type_at(table, {table.message().substr(6, table.message().find(" (") - 6)});
  const std::string after_four = fen_on(table);
  type_at(table, {"undo", "undo", "redo"});
  BOOST_TEST(fen_on(table) == after_two);
  BOOST_TEST(type_at(table, {"goto 1"}).starts_with("Move 1 of 4."));
  BOOST_TEST(table.prompt() == "Black to move > ");
  BOOST_TEST(type_at(table, {"goto 5"}).ends_with("from 0 to 4, not '5'"));
  type_at(table, {"goto 4"});
  BOOST_TEST(fen_on(table) == after_four);
  BOOST_TEST(type_at(table, {"goto 1", "go"}).starts_with("Black plays"));
  BOOST_TEST(type_at(table, {"redo"}) == "there is no move to redo");
}

BOOST_AUTO_TEST_CASE(clocks_are_shown_corrected_and_charged) {
  PlaySettings settings = operator_settings("white");
  settings.engine.game_milliseconds = 900'000;
  settings.engine.overhead_milliseconds = 60'000;
  Table table(settings);
  BOOST_TEST(table.summary(12).at(1) == "B   15:00  Computer");
  BOOST_TEST(type_at(table, {"time black 12:30"}).ends_with("Black has 12:30."));
  for (const char* bad : {"time black 12", "time 1:00 x", "time red 1:00", "time 1:00"}) {
    table.enter(bad);
    BOOST_TEST(table.clocks().reading(Color::kBlack) == "12:30");
    BOOST_TEST((table.clocks().left(Color::kWhite) > minutes(1)));
  }
  type_at(table, {"d1 d7 g7", "undo"});
  BOOST_TEST((table.clocks().left(Color::kBlack) < minutes(11) + seconds(30)));
}

// Were the clock ignored, this search would not end.
BOOST_AUTO_TEST_CASE(the_computer_keeps_to_its_clock_and_ponders_between_moves) {
  const TempFolder folder;
  PlaySettings settings = operator_settings("white");
  settings.caps.depth = kMaxDepth;
  settings.engine.game_milliseconds = 500;
  settings.engine.ponder = true;
  settings.engine.log_path = folder / "log.txt";
  Table table(settings);
  BOOST_TEST(type_at(table, {"d1 d7 g7", "undo", "d1 d7 g7"}).starts_with("Black plays"));
  const std::string log = file_text(settings.engine.log_path);
  BOOST_TEST(log.find("> undo\n") != std::string::npos);
  BOOST_TEST(log.find("< " + table.message()) != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_game_is_resumed_as_it_was_left) {
  const TempFolder folder;
  PlaySettings settings = operator_settings("both");
  settings.autosave_path = folder / "play.json";
  settings.names = {"甲队", "Bob"};
  settings.engine.threads = 3;
  {
    Table table(settings);
    type_at(table, {"d1 d7 g7", "a7 d4 a7", "time 9:00 8:00", "goto 1"});
    BOOST_TEST(error_of([&] { Table{settings}; }).starts_with("another game is being saved"));
  }
  BOOST_TEST(load_records(settings.autosave_path).at(0).game.turns().size() == 2);
  settings.names = {};
  settings.resumed = load_saved_game(settings.autosave_path);
  BOOST_TEST((settings.resumed->engine == settings.engine));
  BOOST_TEST(settings.resumed->clocks.reading(Color::kBlack) == "8:00");
  Table table(settings);
  BOOST_TEST(table.summary(12).at(0).ends_with("甲队"));
  BOOST_TEST(to_string(table.view().last) == "d1-d7/g7");
  type_at(table, {"redo", "resign"});
  BOOST_TEST(load_saved_game(settings.autosave_path).game.is_ended());

  type_at(table, {"new", "g1 g2 g3"});
  BOOST_TEST(load_saved_game(settings.autosave_path).game.length() == 1);
  BOOST_TEST(load_saved_game(settings.autosave_path + ".old").game.whole().result == "B+Resign");
}

BOOST_AUTO_TEST_CASE(version_1_of_the_saved_game_is_read_and_damage_is_named) {
  const std::string text = file_text(source_path("tests/people/data/play-version-1.json"));
  const SavedGame saved = parse_saved_game(text);
  BOOST_TEST((saved.game.place() == 1 && saved.game.length() == 3));
  BOOST_TEST((saved.human.black && !saved.human.white && saved.level == 3 && saved.engine.ponder));
  BOOST_TEST(saved.clocks.reading(Color::kWhite) == "1:04");
  const auto error_with = [&](std::string_view old, std::string_view fresh) {
    std::string changed = text;
    changed.replace(changed.find(old), old.size(), fresh);
    return error_of([&] { parse_saved_game(changed); });
  };
  BOOST_TEST(error_with("\"version\":1", "\"version\":2").ends_with("newer than this program"));
  BOOST_TEST(error_with("\"place\":1", "\"place\":4").starts_with("place must be"));
  BOOST_TEST(error_with("\"level\"", "\"lever\"").starts_with("it is damaged"));
  BOOST_TEST(error_with("a7-d4", "a7-e7").find("illegal move") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(autosave_never_replaces_another_file) {
  const TempFolder folder;
  PlaySettings settings = operator_settings("both");
  write_file(settings.autosave_path = folder / "notes.txt", "precious");
  BOOST_TEST(error_of([&] { Table{settings}; }).ends_with("other than a game that play saved"));
  settings.needs_autosave = false;
  Table table(settings);
  BOOST_TEST(table.message().find("This game is not saved") != std::string::npos);
  table.enter("d1 d7 g7");
  BOOST_TEST(file_text(settings.autosave_path) == "precious");
}

BOOST_AUTO_TEST_CASE(the_championships_record_has_the_given_heading) {
  const TempFolder folder;
  PlaySettings settings = operator_settings("both");
  settings.names = {"甲队", "乙/队"};
  settings.event = "CCGC";
  settings.date = "2018.08.03 14:00";
  settings.site = "合肥";
  Table table(settings);
  type_at(table, {"DJDDGD", "resign"});
  for (const std::string command : {"save ccgc ", "save "}) {
    const std::string path = folder / (command == "save " ? "a game.txt" : "a game.dat");
    table.enter(command + path);
    BOOST_TEST(
        file_text(path) ==
        encode_gbk("#[AM][甲队][乙/队][先手胜][2018.08.03 14:00 合肥][CCGC];\r\n1 d1d7(g7)\r\n"));
    BOOST_TEST(ccgc_file_name(load_records(path)[0]) ==
               "AM-甲队 vs 乙.队-先手胜-2018.08.03 14.00 合肥-CCGC.txt");
  }
}

// White has four moves left and Black one, and the side to move loses a tie.
BOOST_AUTO_TEST_CASE(a_decided_game_is_counted_out) {
  const TempFolder folder;
  for (const auto& [side, margin] : {std::pair("w", "2.5"), {"b", "3.5"}}) {
    PlaySettings settings = operator_settings("both");
    write_file(settings.load_path = folder / "end.fen", std::string("Q4*1q ") + side);
    Table table(settings);
    table.enter("count");
    BOOST_TEST(table.prompt() == std::string("Counted out. White wins by ") + margin + ". > ");
    const std::string path = folder / side;
    table.enter("save " + path);
    BOOST_TEST(load_records(path)[0].result == std::string("W+") + margin);
    table.enter("undo");
    BOOST_TEST(table.prompt().ends_with("to move > "));
  }
  Table table(operator_settings("both"));
  BOOST_TEST(type_at(table, {"count"}).ends_with("no win is proved"));
}

BOOST_AUTO_TEST_CASE(each_new_game_gets_other_luck) {
  PlaySettings settings = operator_settings("white");
  settings.level = 1;
  Table table(settings);
  const std::string first = type_at(table, {"d1 d7 g7"});
  BOOST_TEST(type_at(table, {"new", "d1 d7 g7"}) != first);
  Table again(settings);
  BOOST_TEST(type_at(again, {"d1 d7 g7"}) == first);
}

}  // namespace
}  // namespace amazons::testing
