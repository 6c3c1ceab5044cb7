#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <set>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "protocol/json/query.hpp"
#include "protocol/session/session.hpp"
#include "tests/endgame/brute_force.hpp"
#include "tests/json/client.hpp"
#include "tests/support/reference_board.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_SUITE(answers)

using nlohmann::json;

// White is shut in with one square, and Black has the rest.
constexpr const char* kBlackLeads = "q5/6/6/6/***3/Q1*3";

double for_white(const Position& position, Score score) {
  return (position.side_to_move() == Color::kWhite ? score : -score).squares();
}

BOOST_AUTO_TEST_CASE(lines_are_legal_distinct_and_those_of_the_search) {
  const json answer = json_answer({{"moves", {"d1-d7/g7"}}, {"nodes", 1000}, {"lines", 3}});
  Game game;
  game.play(parse_move("d1-d7/g7"));
  Limits limits;
  limits.nodes = 1000;
  limits.lines = 3;
  const Report report = Session(json_settings()).think(game.position(), limits);

  BOOST_TEST(answer["id"] == "a");
  BOOST_TEST(answer["side"] == "black");
  BOOST_TEST(answer["nodes"] == report.nodes);
  BOOST_TEST_REQUIRE(answer["lines"].size() == 3);
  std::set<std::string> moves;
  for (const json& line : answer["lines"]) {
    BOOST_TEST(line["score"] == -report.lines[moves.size()].score.squares());
    BOOST_TEST((line["win"] > 0.5) == (line["score"] > 0));
    BOOST_TEST(line["proved"] == false);
    BOOST_TEST(line["pv"][0] == line["move"]);
    BOOST_TEST(moves.insert(line["move"].get<std::string>()).second);
    ReferenceBoard board(to_fen(game.position()));
    for (const json& move : line["pv"]) BOOST_TEST(board.play(move));
  }
}

BOOST_AUTO_TEST_CASE(scores_are_whites_whoever_is_to_move) {
  for (const char* const side : {" w", " b"}) {
    for (const int nodes : {0, 500}) {
      const json answer = json_answer({{"fen", kBlackLeads + std::string(side)}, {"nodes", nodes}});
      BOOST_TEST(answer["score"] < -10);
      BOOST_TEST(answer["win"] < 0.1);
    }
  }
}

BOOST_AUTO_TEST_CASE(no_nodes_means_the_static_score_and_spread) {
  const json answer = json_answer({{"size", 8}, {"nodes", 0}});
  BOOST_TEST(answer["score"] == Evaluator::with_networks().score(Position::start(8)).squares());
  BOOST_TEST(answer["spread"] > 0);
  BOOST_TEST(answer["nodes"] == 0);
  BOOST_TEST(!answer.contains("lines"));
}

BOOST_AUTO_TEST_CASE(the_policy_covers_the_legal_moves_on_any_board) {
  for (const int size : {5, 8, 10}) {
    const json answer =
        json_answer({{"size", size}, {"nodes", 0}, {"policy", true}, {"legal", true}});
    const std::vector<std::string> legal = ReferenceBoard(to_fen(Position::start(size))).moves();
    std::vector<std::string> listed = answer["legal"];
    std::ranges::sort(listed);
    BOOST_TEST(listed == legal);
    BOOST_TEST(answer["policy"].size() == legal.size());
    double total = 0;
    for (const std::string& move : legal) total += answer["policy"].at(move).get<double>();
    BOOST_TEST(total == 1.0, boost::test_tools::tolerance(1e-6));
  }
}

BOOST_AUTO_TEST_CASE(ownership_has_the_rows_from_the_top) {
  const json rows =
      json_answer({{"fen", "q2/***/***/1Q* b"}, {"nodes", 0}, {"ownership", true}}).at("ownership");
  BOOST_TEST_REQUIRE(rows.size() == 4);
  BOOST_TEST(rows[0].size() == 3);
  BOOST_TEST(rows[0][2] < -0.5);
  BOOST_TEST(rows[1][0] == 0);
  BOOST_TEST(rows[3][0] > 0.5);
}

BOOST_AUTO_TEST_CASE(the_root_can_be_restricted) {
  const json answer = json_answer(
      {{"root_moves", {"a4-a5/a6", "A4 A3 A2", "a4-a5/a6"}}, {"depth", 2}, {"lines", 5}});
  std::multiset<std::string> moves;
  for (const json& line : answer["lines"]) moves.insert(line["move"].get<std::string>());
  BOOST_TEST((moves == std::multiset<std::string>{"a4-a3/a2", "a4-a5/a6"}));
}

BOOST_AUTO_TEST_CASE(proofs_agree_with_brute_force) {
  Random random(18);
  for (int i = 0; i < 20; ++i) {
    const Position position = random_patch(random, 5, {1, 1});
    BruteForce oracle;
    const double margin = for_white(position, oracle.margin(position));
    const json answer = json_answer({{"fen", to_fen(position)}, {"solve", true}, {"nodes", 1e6}});
    BOOST_TEST(answer["proof"]["lower"] == margin);
    BOOST_TEST(answer["proof"]["upper"] == margin);
    BOOST_TEST(answer["proof"]["winner"] == (margin > 0 ? "white" : "black"));
    BOOST_TEST(answer["score"] == margin);
    BOOST_TEST(answer["win"] == (margin > 0 ? 1 : 0));
    if (position.is_over()) continue;
    const Position next = position.after(parse_move(answer["proof"]["move"].get<std::string>()));
    BOOST_TEST(for_white(next, oracle.margin(next)) == margin);
    BOOST_TEST(answer["lines"][0]["proved"] == true);
  }
}

BOOST_AUTO_TEST_CASE(reviews_of_endings_agree_with_brute_force) {
  Random random(19);
  int thrown_wins = 0;
  for (int i = 0; i < 40; ++i) {
    const Position position = random_patch(random, 5, {1, 1});
    if (position.is_over()) continue;
    BruteForce oracle;
    const auto margin_of = [&](const Position& each) {
      return for_white(each, oracle.margin(each));
    };
    const Move played = random.pick(legal_moves(position));
    const double best = margin_of(position);
    const double reached = margin_of(position.after(played));
    const json review = json_answer({{"fen", to_fen(position)},
                                     {"moves", {to_string(played)}},
                                     {"review", true},
                                     {"nodes", 1e5}})
                            .at("review");
    BOOST_TEST_INFO_SCOPE(to_fen(position) << ' ' << to_string(played) << ' ' << review);
    BOOST_TEST(review.at("proved") == true);
    BOOST_TEST(review.at("score") == reached);
    BOOST_TEST(review.at("win") == (reached > 0 ? 1 : 0));
    BOOST_TEST(review.at("loss") == std::abs(best - reached));
    BOOST_TEST(review.at("better").is_null() == (best == reached));
    BOOST_TEST(review.value("better_score", reached) == best);
    const bool throws_win = (best > 0) != (reached > 0);
    BOOST_TEST(review.at("fault") == (throws_win ? json("blunder") : json()));
    thrown_wins += throws_win ? 1 : 0;
  }
  BOOST_TEST(thrown_wins > 0);
}

BOOST_AUTO_TEST_CASE(a_failed_proof_claims_nothing) {
  const json answer = json_answer({{"solve", true}, {"nodes", 100}});
  BOOST_TEST(answer["proof"]["winner"].is_null());
  BOOST_TEST(answer["proof"]["lower"] < 0);
  BOOST_TEST(answer["proof"]["upper"] > 0);
  BOOST_TEST(!answer.contains("score"));
}

BOOST_AUTO_TEST_CASE(a_finished_game_has_a_winner_and_no_lines) {
  const json answer = json_answer({{"fen", "q*Q2 b"}, {"depth", 3}, {"policy", true}});
  BOOST_TEST(answer["winner"] == "white");
  BOOST_TEST(answer["score"] == 2.5);
  BOOST_TEST(answer["lines"] == json::array());
  BOOST_TEST(answer["policy"] == json::object());
}

BOOST_AUTO_TEST_CASE(every_position_is_answered_as_if_it_were_asked_alone) {
  Random random(1);
  const Game game = random_game(Position::start(5), random);
  json moves = json::array();
  for (const Turn& turn : game.turns()) moves.push_back(to_string(turn.move));
  for (const bool review : {false, true}) {
    json query{{"size", 5}, {"moves", moves}, {"nodes", 300}, {"review", review}};
    query["every_position"] = true;
    const json positions = json_answer(query)["positions"];
    BOOST_TEST_REQUIRE(positions.size() == moves.size() + 1);
    query.erase("every_position");
    for (json entry : positions) {
      query["moves"] = json(moves.begin(), moves.begin() + entry["turn"].get<int>());
      if (review && query["moves"].empty()) continue;
      entry.erase("turn");
      entry["id"] = "a";
      BOOST_TEST(entry == json_answer(query));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_flags_limit_only_a_query_that_has_no_limit) {
  Settings settings = json_settings();
  settings.depth = 2;
  BOOST_TEST(json_answer({{"fen", nullptr}}, settings)["lines"][0]["depth"] == 2);
  BOOST_TEST(json_answer({{"depth", 3}}, settings)["lines"][0]["depth"] == 3);
  BOOST_TEST(json_answer({{"clock", 0}})["lines"].size() == 1);
  BOOST_TEST(json_answer({{"movetime", 1}})["lines"].size() == 1);
}

BOOST_AUTO_TEST_CASE(a_bad_query_gets_its_cause_and_the_next_is_answered) {
  struct Case {
    std::string line;
    json id;
    std::string cause;
  };
  const std::vector<Case> cases{
      {"genmove white", nullptr, "not JSON"},
      {R"({"id": 1, "nodes": )", 1, "not JSON"},
      {R"({"id": 1, "nodes": 1e999})", 1, "not JSON"},
      {"{\"id\": 1, \"fen\": \"\xff\"}", 1, "not JSON"},
      {R"([{"id": 1}])", nullptr, "must be a JSON object"},
      {R"({"nodes": 0})", nullptr, "needs an id"},
      {R"({"id": true})", nullptr, "id must be"},
      {R"({"id": ")" + std::string(kMaxIdBytes + 1, 'x') + "\"}", nullptr, "1024 bytes"},
      {R"({"node": 5, "id": "\"\n"})", "\"\n", "unknown field 'node'"},
      {R"({"id": 1, "depth": 1, "depth": 2})", 1, "given twice"},
      {R"({"moves": [{"id": 2}], "id": 1})", 1, "nested too deeply"},
      {R"({"id": 1, "moves": )" + std::string(50'000, '['), 1, "nested too deeply"},
      {R"({"id": 1, "fen": ")" + std::string(kMaxQueryBytes, '1') + "\"}", 1, "1 MiB"},
      {R"({"id": 1, "nodes": -1})", 1, "nodes must be a whole number"},
      {R"({"id": 1, "nodes": "5"})", 1, "nodes must be a number"},
      {R"({"id": 1, "depth": 2.5})", 1, "depth must be a whole number"},
      {R"({"id": 1, "size": 11})", 1, "size must be"},
      {R"({"id": 1, "size": 8, "fen": "Q1q w"})", 1, "disagree"},
      {R"({"id": 1, "policy": 1})", 1, "true or false"},
      {R"({"id": 1, "moves": "d1-d7/g7"})", 1, "a list of strings"},
      {R"({"id": 1, "moves": ["d1-d7/g7", "d7-d8/d9"]})", 1, "move 2, 'd7-d8/d9': illegal move"},
      {R"({"id": 1, "root_moves": ["a1-a2/a3"]})", 1, "root move 'a1-a2/a3': illegal move"},
      {R"({"id": 1, "root_moves": []})", 1, "root_moves is empty"},
      {R"({"id": 1, "solve": true, "depth": 2})", 1, "depth cannot go with solve"},
      {R"({"id": 1, "review": true})", 1, "review needs moves"},
      {R"({"id": 1, "review": true, "moves": ["a4-a5/a6"], "lines": 2})", 1, "cannot go with"},
      {R"({"id": 1, "increment": 5})", 1, "needs clock"},
      {R"({"id": 1, "cancel": 2, "nodes": 0})", 1, "id alone"},
  };
  for (const Case& bad : cases) {
    const std::vector<json> answers =
        json_answers(bad.line + "\r\n \r\n" + R"({"id": "next", "nodes": 0})");
    BOOST_TEST_REQUIRE(answers.size() == 2, bad.cause);
    BOOST_TEST(answers[0].at("id") == bad.id, bad.cause);
    const std::string error = answers[0].at("error");
    BOOST_TEST(error.find(bad.cause) != std::string::npos, error << " lacks " << bad.cause);
    BOOST_TEST(answers[1].contains("score"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
