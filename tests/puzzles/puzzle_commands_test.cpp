#include "protocol/gtp/puzzle_commands.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/support/text.hpp"
#include "tests/puzzles/oracles.hpp"
#include "tests/support/outside.hpp"

namespace amazons::testing {
namespace {

using nlohmann::json;

// As GTP would show it: a failure starts with "? ".
std::string puzzle_reply(std::string_view line, const PuzzleBudget& budget = {}) {
  const std::vector<std::string_view> words = split_words(line);
  const auto arguments = std::span(words).subspan(1);
  try {
    if (words[0] == "checkers") return puzzle_checkers(arguments, budget);
    if (words[0] == "rooks") return puzzle_rooks(arguments);
    return words[0] == "crag" ? puzzle_crag(arguments) : puzzle_crag_optimal(arguments);
  } catch (const InputError& error) {
    return std::string("? ") + error.what();
  }
}

// From [[1,2],[3,4]] to " 1,2 3,4".
std::string tuple_words(const json& tuples) {
  std::string words;
  for (const json& tuple : tuples) {
    const std::string text = tuple.dump();
    words += ' ' + text.substr(1, text.size() - 2);
  }
  return words;
}

CheckersBoard checkers_case(const json& input) {
  CheckersBoard board{input["n"], {input["x"], input["y"]}, {}};
  for (const json& man : input["pieces"]) board.men.push_back({man[0], man[1]});
  return board;
}

std::string checkers_line(const CheckersBoard& board) {
  std::string line = "checkers " + std::to_string(board.side) + ' ' + to_string(board.king);
  for (const puzzles::Cell man : board.men) line += ' ' + to_string(man);
  return line;
}

// Each replay_ function checks the working in the reply, and returns the stated answer.
std::int64_t replay_checkers(const CheckersBoard& board, const std::string& text) {
  std::istringstream reply(text);
  int captures = -1;
  reply >> captures;
  std::vector<puzzles::Cell> landings;
  char comma = 0;
  for (puzzles::Cell cell; reply >> cell.x >> comma >> cell.y;) landings.push_back(cell);
  BOOST_TEST(is_legal_chain(board, landings));
  BOOST_TEST(std::ssize(landings) == captures);
  return captures;
}

std::int64_t replay_crag(const puzzles::Roll& roll) {
  const std::string reply = puzzle_reply("crag " + std::to_string(roll[0]) + ' ' +
                                         std::to_string(roll[1]) + ' ' + std::to_string(roll[2]));
  BOOST_TEST(crag_score(roll, split_words(reply).at(1)) == std::stoi(reply));
  return std::stoi(reply);
}

std::int64_t replay_sheet(const json& rolls) {
  const std::string reply = puzzle_reply("crag-optimal" + tuple_words(rolls));
  const std::vector<std::string_view> lines = split(reply, '\n');
  BOOST_TEST_REQUIRE(lines.size() == 1 + rolls.size());
  int total = 0;
  std::set<std::string_view> used;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    const std::vector<std::string_view> words = split_words(lines[i + 1]);
    const int score = crag_score(rolls[i].get<puzzles::Roll>(), words.at(1));
    BOOST_TEST('[' + std::string(words[0]) + ']' == rolls[i].dump());
    BOOST_TEST(used.insert(words[1]).second);
    BOOST_TEST(words.at(2) == std::to_string(score));
    total += score;
  }
  BOOST_TEST(lines[0] == std::to_string(total));
  return total;
}

std::int64_t replay_case(const std::string& puzzle, const json& input) {
  if (puzzle == "crag") return replay_crag(input["dice"].get<puzzles::Roll>());
  if (puzzle == "crag_optimal") return replay_sheet(input["rolls"]);
  if (puzzle == "rooks") {
    return std::stoll(puzzle_reply("rooks " + input["n"].dump() + " friends" +
                                   tuple_words(input["friends"]) + " enemies" +
                                   tuple_words(input["enemies"])));
  }
  const CheckersBoard board = checkers_case(input);
  return replay_checkers(board, puzzle_reply(checkers_line(board), {std::chrono::hours(1)}));
}

// The two numbers of "at least L and at most U captures".
std::pair<int, int> stated_bounds(const std::string& reply) {
  return {std::stoi(reply.substr(reply.find("at least ") + 9)),
          std::stoi(reply.substr(reply.find("at most ") + 8))};
}

void check_case_file(const std::filesystem::path& path) {
  std::istringstream lines(file_text(path));
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    const json entry = json::parse(line);
    BOOST_TEST_CONTEXT(path << ':' << ++number) {
      BOOST_TEST(replay_case(entry["puzzle"], entry["input"]) ==
                 entry["answer"].get<std::int64_t>());
    }
  }
  BOOST_TEST(number > 0);
}

// Returns the captures, which must lie within the bounds of a search that had no time.
std::int64_t prove_in_little_memory(const CheckersBoard& board) {
  const std::string line = checkers_line(board);
  const std::int64_t captures =
      replay_checkers(board, puzzle_reply(line, {std::chrono::hours(1), 8}));
  const auto [lower, upper] = stated_bounds(puzzle_reply(line, {std::chrono::milliseconds(0)}));
  BOOST_TEST((lower <= captures && captures <= upper));
  return captures;
}

BOOST_AUTO_TEST_SUITE(puzzle_commands)

BOOST_AUTO_TEST_CASE(replies_show_their_working) {
  BOOST_TEST(puzzle_reply("checkers 8 0,0 1,1 3,3 5,3 1,3") == "3\n2,2 4,4 6,2");
  BOOST_TEST(puzzle_reply("rooks 4 friends 1,2 enemies 1,1") == "10");
  BOOST_TEST(puzzle_reply("rooks 4 enemies 1,1 1,1 friends 1,2") == "10");
  BOOST_TEST(puzzle_reply("crag 6 1 6") == "50 crag");
  for (const char* roll : {"crag 1 1 6", "crag 1,1,6", "crag 1, 1, 6"})
    BOOST_TEST(puzzle_reply(roll) == "6 sixes");
  BOOST_TEST(puzzle_reply("crag-optimal 1,6,6 1,6,6") == "76\n1,6,6 crag 50\n1,6,6 thirteen 26");
}

BOOST_AUTO_TEST_CASE(empty_lists_are_fine) {
  BOOST_TEST(puzzle_reply("checkers 1 0,0") == "0");
  BOOST_TEST(puzzle_reply("rooks 1000000000") == "1000000000000000000");
  BOOST_TEST(puzzle_reply("rooks 3 friends enemies") == "9");
  BOOST_TEST(puzzle_reply("crag-optimal") == "0");
}

BOOST_AUTO_TEST_CASE(a_perfect_crag_sheet_is_worth_244) {
  const json rolls = json::parse(
      "[[1,1,1],[2,2,2],[3,3,3],[4,4,4],[5,5,5],[6,6,6],[6,6,6],"
      "[1,2,3],[4,5,6],[1,3,5],[2,4,6],[4,4,5],[2,5,6]]");
  BOOST_TEST(replay_sheet(rolls) == 244);
}

BOOST_AUTO_TEST_CASE(errors_name_the_argument_and_the_rule) {
  const std::string square = "a square is two numbers joined by a comma, such as 0,2";
  const std::string range = "a coordinate must be a whole number from 0 to 7, not ";
  const std::string side = "N must be a whole number from 1 to 1000000000, not ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"checkers 8", "expected the board's side N and the king's square X,Y"},
      {"checkers 0 0,0", side + "'0'"},
      {"checkers 8 0 0", "king '0': " + square},
      {"checkers 8 0,8", "king '0,8': " + range + "'8'"},
      {"checkers 8 0,0 1,1,1", "man '1,1,1': " + square},
      {"checkers 8 0,0 -1,1", "man '-1,1': " + range + "'-1'"},
      {"checkers 8 2,3 1,1 2,3", "man 2,3 cannot stand on the king's square"},
      {"rooks", "expected the board's side N"},
      {"rooks 1000000001", side + "'1000000001'"},
      {"rooks 8 1,1", "expected 'friends' or 'enemies' after N, not '1,1'"},
      {"rooks 8 friends 1,", "friend '1,': " + range + "''"},
      {"rooks 8 enemies 99999999999,0", "enemy '99999999999,0': " + range + "'99999999999'"},
      {"rooks 8 friends 1,2 1,2 enemies 1,2", "square 1,2 cannot be both friend and enemy"},
      {"crag 1 2", "a roll is three dice, not 2"},
      {"crag 1 7 2", "die 2 must be a whole number from 1 to 6, not '7'"},
      {"crag-optimal 1,2,3 1,2,3,4", "roll '1,2,3,4': a roll is three dice, not 4"},
      {"crag-optimal 0,2,3", "roll '0,2,3': die 1 must be a whole number from 1 to 6, not '0'"},
      {"crag-optimal" + tuple_words(json(14, json{1, 2, 3})),
       "at most 13 rolls are allowed, one for each category, not 14"}};
  for (const auto& [line, message] : cases) BOOST_TEST(puzzle_reply(line) == "? " + message);
}

BOOST_AUTO_TEST_CASE(the_piece_limit_is_exact) {
  std::vector<std::string_view> words(2 + puzzles::kMaxPieces, "1,1");
  const std::string refusal = "at most 1000000 pieces are allowed, not 1000001";
  words[0] = "3";
  words[1] = "0,0";
  BOOST_TEST(puzzle_checkers(words) == "1\n2,2");
  words[1] = "enemies";
  BOOST_TEST(puzzle_rooks(words) == "4");
  words.emplace_back("never read");
  BOOST_TEST(error_of([&] { puzzle_rooks(words); }) == refusal);
  BOOST_TEST(error_of([&] { puzzle_checkers(words); }) == refusal);
}

BOOST_AUTO_TEST_CASE(a_spent_budget_fails_with_its_name_and_both_bounds) {
  Random random(1);
  const std::string line = checkers_line(random_checkers(120, 0.9, random));
  const std::string hurried = puzzle_reply(line, {.time = std::chrono::milliseconds(0)});
  const std::string cramped = puzzle_reply(line, {std::chrono::hours(1), 1});
  BOOST_TEST(hurried.starts_with("? unproved within puzzle-time (0 ms): at least "), hurried);
  BOOST_TEST(cramped.starts_with("? unproved within puzzle-memory (1 MB): at least "), cramped);
  BOOST_TEST(stated_bounds(cramped).first < stated_bounds(cramped).second);
  BOOST_TEST(stated_bounds(cramped).first <= stated_bounds(hurried).second);
}

BOOST_AUTO_TEST_CASE(our_cases_are_right) {
  check_case_file(source_path("tests/puzzles/data/cases.jsonl"));
}

OUTSIDE_TEST_CASE(further_cases_are_right, "cases/puzzles.jsonl") {
  check_case_file(*shared_path("cases/puzzles.jsonl"));
}

OUTSIDE_TEST_CASE(published_cases_are_right, "cases/puzzles-published.jsonl") {
  check_case_file(*shared_path("cases/puzzles-published.jsonl"));
}

BOOST_AUTO_TEST_CASE(a_board_of_rooms_is_proved_in_little_memory) {
  const std::int64_t captures = prove_in_little_memory(
      checkers_case(json::parse(file_text(source_path("tests/puzzles/data/rooms.json")))));
  // Another program found a chain of 271 and proved a bound of 333.
  BOOST_TEST((271 <= captures && captures <= 333));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
