#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/fen.hpp"
#include "engine/support/text.hpp"
#include "tests/protocol/conversation.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

std::string from_sau_line(const std::string& line) {
  BOOST_TEST_REQUIRE((line.starts_with("move ") && line.size() >= 11), line);
  return move_text(
      [&](int step) { return std::pair(line[5 + 2 * step] - 'A', 'J' - line[6 + 2 * step]); });
}

std::string to_sau_line(const std::string& move) {
  std::string line = "move ";
  for (int step = 0; step < 3; ++step) {
    const auto [file, rank] = square_in(move, step);
    line += {static_cast<char>('A' + file), static_cast<char>('J' - rank)};
  }
  return line + "\r\n";
}

// Returns the move, or an empty string if the game is over.
std::string play_at_random(ReferenceBoard& board, Random& random) {
  if (board.moves().empty()) return "";
  std::string move = random.pick(board.moves());
  BOOST_TEST_REQUIRE(board.play(move));
  return move;
}

BOOST_AUTO_TEST_SUITE(sau)

BOOST_AUTO_TEST_CASE(one_process_plays_whole_games_on_both_sides) {
  Random random(3);
  std::optional<ReferenceBoard> board;
  int games = 0;
  converse(quick_settings(), [&](const std::string& output) -> std::string {
    if (!board) {
      board.emplace();
      return "name?\nnew black\n";
    }
    const Lines lines = lines_of(output);
    if (!lines.empty()) BOOST_TEST_REQUIRE(board->play(from_sau_line(lines.back())));
    const std::string move = play_at_random(*board, random);
    if (!move.empty()) return to_sau_line(move);
    if (++games == 2) return "";
    board.emplace();
    return "end black\nnew white\n";
  });
  BOOST_TEST(games == 2);
}

BOOST_AUTO_TEST_CASE(nothing_but_replies_is_written) {
  BOOST_TEST(
      talk("name?\nnew white\nmove AAAAAA\nmove DJ\nerror\nnew red\nwhat\nend\nquit\nname?") ==
      "name Amazons\n");
  Session session(quick_settings(Protocol::kSau));
  talk(session, "new white\nmove DJDDGD\n");
  BOOST_TEST(to_fen(session.game().position_before(1)) ==
             "3q2q3/10/10/q2Q2*2q/10/10/Q8Q/10/10/6Q3 b");
}

BOOST_AUTO_TEST_CASE(a_refused_move_is_replaced_by_another) {
  const Lines lines = lines_of(talk("name?\nnew black\nerror\nerror\n"));
  BOOST_TEST_REQUIRE(lines.size() == 4U);
  BOOST_TEST((lines[1] != lines[2] && lines[2] != lines[3] && lines[1] != lines[3]));
  for (int i = 1; i < 4; ++i) BOOST_TEST(ReferenceBoard().play(from_sau_line(lines[i])));
}

BOOST_AUTO_TEST_CASE(the_loser_sends_nothing) {
  Session session(quick_settings(Protocol::kSau));
  session.set_game(Game(diagram("W.B")));
  BOOST_TEST(talk(session, "move AJBJAJ\nend\n").empty());
}

BOOST_AUTO_TEST_CASE(a_move_that_the_judge_would_count_as_a_loss_is_avoided) {
  // After White's move, Black can stay free or shut herself in, which the judge punishes at once.
  Settings settings = quick_settings(Protocol::kSau);
  settings.player = PlayerKind::kRandom;
  for (settings.seed = 0; settings.seed < 20; ++settings.seed) {
    Session session(settings);
    session.set_game(Game(diagram("W...#B..")));
    BOOST_TEST(talk(session, "move AJBJAJ\n").starts_with("move "));
    BOOST_TEST(session.position().can_move(Color::kBlack));
  }
}

BOOST_AUTO_TEST_SUITE_END()

constexpr const char* kKeepRunning = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
constexpr const char* kBotzoneStart = "2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 b";

std::string to_botzone_text(const std::string& move, bool as_json) {
  std::ostringstream text;
  for (int step = 0; step < 3; ++step) {
    const auto [file, rank] = move.empty() ? std::pair(-1, 8) : square_in(move, step);
    if (as_json) {
      text << (step > 0 ? ",\"y" : "{\"y") << step << "\":" << 7 - rank << ",\"x" << step
           << "\":" << file;
    } else {
      text << file << ' ' << 7 - rank << ' ';
    }
  }
  return text.str() + (as_json ? "}" : "");
}

std::string from_botzone_text(const std::string& line) {
  const auto number = [&](char axis, int step) {
    if (line[0] != '{') return line[4 * step + (axis == 'y' ? 2 : 0)] - '0';
    return line[line.find(axis + std::to_string(step)) + 4] - '0';
  };
  return move_text([&](int step) { return std::pair(number('x', step), 7 - number('y', step)); });
}

// `moves` alternates requests and responses.
std::string botzone_history(const Lines& moves, bool as_json) {
  std::array<std::string, 2> lists;
  std::string simple = std::to_string(moves.size() / 2 + 1) + '\n';
  for (std::size_t i = 0; i < moves.size(); ++i) {
    lists[i % 2] += (i < 2 ? "" : ",") + to_botzone_text(moves[i], true);
    simple += to_botzone_text(moves[i], false) + '\n';
  }
  if (!as_json) return simple + "stored data\n\n";
  return R"({"data":"","responses":[)" + lists[1] + R"(],"requests":[)" + lists[0] + "]}\n";
}

BOOST_AUTO_TEST_SUITE(botzone)

BOOST_AUTO_TEST_CASE(whole_games_with_a_process_for_each_move) {
  Settings settings = quick_settings(Protocol::kBotzone);
  settings.one_shot = true;
  for (const bool as_json : {false, true}) {
    Random random(4);
    ReferenceBoard board(kBotzoneStart);
    for (Lines moves{""}; !board.moves().empty(); moves.push_back(play_at_random(board, random))) {
      const Lines lines = lines_of(talk(botzone_history(moves, as_json), settings));
      BOOST_TEST_REQUIRE(lines.size() == 1U);
      moves.push_back(from_botzone_text(lines[0]));
      BOOST_TEST_REQUIRE(board.play(moves.back()), lines[0]);
    }
  }
}

BOOST_AUTO_TEST_CASE(whole_games_that_keep_running) {
  for (const bool as_json : {false, true}) {
    Random random(5);
    ReferenceBoard board(kBotzoneStart);
    converse(quick_settings(Protocol::kBotzone), [&](const std::string& output) -> std::string {
      if (board.fen() == kBotzoneStart) {
        return botzone_history({play_at_random(board, random)}, as_json);
      }
      if (board.moves().empty()) return "";
      const Lines lines = lines_of(output);
      BOOST_TEST_REQUIRE((lines.size() == 2 && lines[1] == kKeepRunning), output);
      BOOST_TEST_REQUIRE(board.play(from_botzone_text(lines[0])), lines[0]);
      const std::string move = play_at_random(board, random);
      return move.empty() ? "" : to_botzone_text(move, as_json) + '\n';
    });
    BOOST_TEST(board.moves().empty());
  }
}

BOOST_AUTO_TEST_CASE(the_sites_example_and_its_time_limit) {
  Settings settings = quick_settings(Protocol::kBotzone);
  settings.depth = 0;
  settings.player = PlayerKind::kGreedy;
  Session session(settings);
  talk(session, "1\n5 0 3 2 6 5");
  BOOST_TEST(to_fen(session.game().position_before(1)) == "2q5/8/q2q3q/8/8/Q5*Q/8/2Q2Q2 w");
  BOOST_CHECK(session.limits_for(session.position()).max_time <= std::chrono::milliseconds(900));
}

BOOST_AUTO_TEST_CASE(a_bad_request_gets_one_reply_that_names_the_cause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1\n0 0 1 1 2 2\n", "no black amazon on a8"},
      {"2\n-1 -1 -1 -1 -1 -1\n5 0 3 2 6 8\n0 5 4 5 3 4\n", "a coordinate"},
      {"2\n5 0 3 2 6 5\n", "input ends"},
      {"0\n", "turn number"},
      {"1\n5 0 3 2 6 -1\n", "from 0 to 7"},
      {"{\"requests\":[\xff", "not a JSON object"},
      {R"({"requests":[],"responses":[]})", "one longer"},
      {R"({"requests":[7]})", "x0"},
      {"{\"requests\":" + std::string(1 << 20, '['), "too long"},
  };
  for (const auto& [input, cause] : cases) {
    const std::string output = talk(input, quick_settings(Protocol::kBotzone));
    BOOST_TEST((has(output, "-1") && has(output, cause)), output);
    BOOST_TEST(output.find(kKeepRunning) == output.rfind(kKeepRunning));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
