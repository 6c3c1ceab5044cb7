#include "protocol/play/play.hpp"

#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/records.hpp"
#include "engine/support/files.hpp"
#include "protocol/io/mouse.hpp"
#include "protocol/play/table.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

PlaySettings play_settings(std::string_view human, int size = kMaxSide) {
  PlaySettings settings;
  settings.human = parse_human_colors(human);
  settings.size = size;
  settings.player.kind = PlayerKind::kGreedy;
  settings.player.hash_megabytes = 1;
  settings.caps.depth = 1;
  return settings;
}

std::string play_transcript(const PlaySettings& settings, const std::string& typed) {
  std::istringstream in(typed);
  std::ostringstream out;
  run_play(settings, in, out);
  return out.str();
}

std::string last_move_on(const Table& table) { return to_string(table.view().last); }

BOOST_AUTO_TEST_CASE(a_piped_game_is_plain_text) {
  BOOST_TEST(play_transcript(play_settings("both", 4), "b1 b3 d1\n")
                 .ends_with("\n    0  1  2  3       W  Human\n"
                            " 4  .  B  B  .  0    B  Human\n"
                            " 3  B  W  .  B  1\n"
                            " 2  W  .  .  W  2     1. W b1-b3/d1\n"
                            " 1  .  .  W  #  3\n"
                            "    a  b  c  d\n\n"
                            "Black to move > \n"));
}

BOOST_AUTO_TEST_CASE(a_move_may_be_squares_or_six_numbers) {
  // Botzone's own example, on its 8x8 board.
  for (const char* line : {"5 0 3 2 6 5", "(5,0) (3,2) (6,5)", "F8 D6 G3", "f8-d6/g3"}) {
    PlaySettings settings = play_settings("both", 8);
    Table table(settings);
    table.enter("c1 c2 c1");
    table.enter(line);
    BOOST_TEST(last_move_on(table) == "f8-d6/g3");
  }
}

BOOST_AUTO_TEST_CASE(bad_input_is_explained_and_changes_nothing) {
  Table table(play_settings("white"));
  for (const auto& [line, reason] : std::vector<std::pair<std::string, std::string>>{
           {"d1 e3 e4", "is not a straight line"},
           {"d10 d8 d7", "no white amazon on d10"},
           {"d1 d7", "it needs three squares"},
           {"3 9 3 3 6", "a move is six numbers"},
           {"3 9 3 3 6 10", "a row must be a whole number from 0 to 9"},
           {"banana", "neither a move nor a command"},
           {"undo", "no move of yours"},
           {"save", "the form is: save FILE"},
           {"save /no/such/folder/x", "No such file"},
           {"load /no/such/file", "No such file"},
           {"new 11", "from 4 to 10"},
           {"level 7", "from 1 to 6"},
           {"colour red", "white, black or both"}}) {
    table.enter(line);
    BOOST_TEST(table.message().find(reason) != std::string::npos, table.message());
    BOOST_TEST((table.view().position == Position::start()));
    BOOST_TEST(!table.engine_is_due());
  }
}

BOOST_AUTO_TEST_CASE(undo_goes_back_to_the_persons_turn) {
  Table table(play_settings("black"));
  table.play_engine_move();
  BOOST_TEST(table.message() == "White plays d1-d3/b1.");
  const Position before = table.view().position;
  table.enter("a7 b7 c7");
  table.play_engine_move();
  table.enter("resign");
  BOOST_TEST(table.prompt().starts_with("Black resigns. White wins."));
  for (int i = 0; i < 3; ++i) table.enter("undo");
  BOOST_TEST((table.view().position == before));
}

BOOST_AUTO_TEST_CASE(following_hints_finishes_a_legal_game_at_each_quick_level) {
  const TempFolder folder;
  for (int level = 1; level <= 4; ++level) {
    PlaySettings settings = play_settings("white", 6);
    settings.level = level;
    Table table(settings);
    ReferenceBoard board(to_fen(Position::start(6)));
    while (!board.moves().empty()) {
      if (table.engine_is_due()) {
        table.play_engine_move();
      } else {
        table.enter("hint");
        table.enter(table.message().substr(6, 8));
      }
      BOOST_REQUIRE(board.play(last_move_on(table)));
    }
    BOOST_TEST(table.prompt().find(board.white_to_move() ? "Black wins" : "White wins") !=
               std::string::npos);
    const std::string path =
        folder / ("my game " + std::to_string(level) + (level % 2 == 0 ? ".pgn" : ".sgf"));
    table.enter("save " + path);
    BOOST_TEST(file_text(path).starts_with(level % 2 == 0 ? "[Event" : "(;GM[18]"));
    table.enter("new 10");
    table.enter("load \"" + path + '"');
    BOOST_TEST(to_fen(table.view().position) == board.fen());
  }
}

BOOST_AUTO_TEST_CASE(save_asks_before_it_replaces_a_file) {
  const TempFolder folder;
  const std::string path = folder / "old.sgf";
  write_file(path, "precious");
  Table table(play_settings("both"));
  table.enter("save " + path);
  BOOST_TEST(file_text(path) == "precious");
  table.enter("save " + path);
  BOOST_TEST((load_records(path)[0].game == Game()));
}

BOOST_AUTO_TEST_CASE(clicks_land_on_the_square_that_is_drawn_there) {
  Random random(4);
  for (int i = 0; i < 50; ++i) {
    const Position position = random_setup(random);
    const std::vector<std::string> lines = draw_board({position, {}, {}, {}}, false);
    Bitboard white;
    for (int row = 0; row < static_cast<int>(lines.size()); ++row) {
      for (int column = 0; column < static_cast<int>(lines[row].size()); ++column) {
        const std::optional<Square> square = square_at(position.size(), {column, row});
        if (lines[row][column] == 'W') white |= Bitboard(square.value());
        if (std::isdigit(lines[row][column]) != 0) BOOST_TEST(!square);
      }
    }
    BOOST_TEST((white == position.amazons(Color::kWhite)));
  }
}

BOOST_AUTO_TEST_CASE(three_clicks_make_a_move_and_wrong_ones_are_explained) {
  Table table(play_settings("both"));
  const auto click = [&](const char* square) {
    table.click(parse_square(square));
    return table.message();
  };
  BOOST_TEST(click("d10") == "first click a white amazon");
  for (const char* square : {"g1", "d1"}) BOOST_TEST(click(square) == "");
  BOOST_TEST(table.view().choices.count() == 20);
  BOOST_TEST(click("e3").ends_with("is not a straight line"));
  for (const char* square : {"d5", "d5", "d7"}) BOOST_TEST(click(square) == "");
  BOOST_TEST(click("j7").ends_with("which is taken"));
  BOOST_TEST(click("d1") == "");
  BOOST_TEST(last_move_on(table) == "d1-d7/d1");
}

BOOST_AUTO_TEST_CASE(both_forms_of_mouse_report_are_decoded) {
  const auto clicked = [](const char* report) -> std::string {
    std::istringstream in(report);
    const std::optional<TerminalInput> click =
        read_mouse_report(in.get(), [&] { return in.get(); });
    return click ? to_string(square_at({}, click->cell).value()) : "";
  };
  for (const char* report : {"<0;14;11M", "M .+"}) BOOST_TEST(clicked(report) == "d1");
  for (const char* report : {"<0;14;11m", "<64;1;1M", "<0;99999999999;1M", "<0;1", "M"}) {
    BOOST_TEST(clicked(report) == "");
  }
}

}  // namespace
}  // namespace amazons::testing
