#include <amazons/amazons.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <future>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/support/random.hpp"
#include "tests/support/reference_board.hpp"

namespace amazons::testing {
namespace {

struct WithEngine {
  WithEngine() { amazons_set_option(engine, "hash", "1"); }
  ~WithEngine() { amazons_free(engine); }
  WithEngine(const WithEngine&) = delete;
  WithEngine& operator=(const WithEngine&) = delete;

  bool failed_with(const std::string& cause) const {
    return std::string(amazons_error(engine)).find(cause) != std::string::npos;
  }

  AmazonsEngine* engine = amazons_new();
  AmazonsLimits limits{};
};

BOOST_FIXTURE_TEST_SUITE(c_interface, WithEngine)

constexpr int kForever = std::numeric_limits<int>::max();

BOOST_AUTO_TEST_CASE(a_game_follows_the_reference_rules_and_can_be_taken_back) {
  BOOST_TEST(amazons_fen(engine) == ReferenceBoard().fen());
  BOOST_TEST(amazons_new_game(engine, 6) == 0);
  std::vector<std::string> fens{amazons_fen(engine)};
  ReferenceBoard board(fens.front());
  for (Random random(6); !board.moves().empty(); fens.push_back(board.fen())) {
    const char* const* moves = nullptr;
    const int count = amazons_legal_moves(engine, &moves);
    std::vector<std::string> listed(moves, moves + count);
    std::ranges::sort(listed);
    BOOST_TEST_REQUIRE(listed == board.moves());
    const char* const move = moves[random.below(count)];
    BOOST_TEST(amazons_play(engine, move) == 0);
    BOOST_TEST(board.play(move));
  }
  BOOST_TEST(amazons_legal_moves(engine, nullptr) == 0);
  BOOST_TEST(amazons_search(engine, nullptr, nullptr, nullptr)->line_count == 0);
  for (; !fens.empty(); fens.pop_back()) {
    BOOST_TEST(amazons_fen(engine) == fens.back());
    BOOST_TEST(amazons_undo(engine) == (fens.size() > 1 ? 0 : -1));
  }
}

BOOST_AUTO_TEST_CASE(a_failure_names_its_cause_and_changes_nothing) {
  const std::string before = amazons_fen(engine);
  BOOST_TEST((amazons_play(engine, "a1-a2/a3") == -1 && failed_with("illegal move")));
  BOOST_TEST((amazons_play(engine, nullptr) == -1 && failed_with("NULL")));
  BOOST_TEST((amazons_set_fen(engine, "Q1x w") == -1 && failed_with("x")));
  BOOST_TEST((amazons_new_game(engine, 11) == -1 && failed_with("10")));
  BOOST_TEST((amazons_set_option(engine, "hush", "1") == -1 && failed_with("unknown option")));
  BOOST_TEST((amazons_set_option(engine, "ponder", "on") == -1 && failed_with("no meaning")));
  BOOST_TEST((!amazons_query(engine, "{", nullptr, nullptr) && failed_with("not JSON")));
  BOOST_TEST((!amazons_convert(engine, "a1-a2/a3", 8, "sgf") && failed_with("line 1")));
  limits.depth = -1;
  BOOST_TEST((!amazons_search(engine, &limits, nullptr, nullptr) && failed_with("depth")));
  limits.depth = 1;
  BOOST_TEST((!amazons_solve(engine, &limits) && failed_with("no limits but")));
  BOOST_TEST(amazons_fen(engine) == before);
  BOOST_TEST(amazons_error(engine) == std::string());

  BOOST_TEST(amazons_undo(nullptr) == -1);
  BOOST_TEST(!amazons_fen(nullptr));
  BOOST_TEST(amazons_error(nullptr) == std::string("the engine is NULL"));
}

BOOST_AUTO_TEST_CASE(a_search_gives_lines_among_the_root_moves_for_white) {
  amazons_set_fen(engine, "q5/6/6/6/**4/Q4* b");
  limits = {0, 2, 0, 3, "a6-a5/a6 a6-b5/b6"};
  const AmazonsReport* const report = amazons_search(engine, &limits, nullptr, nullptr);
  BOOST_TEST_REQUIRE(report->line_count == 2);
  BOOST_TEST(report->lines[0].score <= report->lines[1].score);
  for (const AmazonsLine& line : {report->lines[0], report->lines[1]}) {
    BOOST_TEST(std::string(limits.root_moves).find(line.move) != std::string::npos);
    BOOST_TEST(std::string(line.pv).starts_with(line.move));
    BOOST_TEST((line.win > 0.5) == (line.score > 0));
  }
}

BOOST_AUTO_TEST_CASE(a_proof_counts_the_moves_that_are_left) {
  amazons_set_fen(engine, "Q1*q3 b");
  limits.nodes = 1000;
  const AmazonsProof* const proof = amazons_solve(engine, &limits);
  BOOST_TEST(proof->winner == -1);
  BOOST_TEST(proof->lower == -1.5);  // one move against three, and Black is on move
  BOOST_TEST(proof->upper == -1.5);
  BOOST_TEST(amazons_play(engine, proof->move) == 0);
}

BOOST_AUTO_TEST_CASE(a_callback_can_stop_a_search_or_a_query) {
  limits.movetime = kForever;
  const AmazonsOnReport at_depth_two = [](const AmazonsReport* report, void*) {
    return static_cast<int>(report->lines[0].depth >= 2);
  };
  BOOST_TEST(amazons_search(engine, &limits, at_depth_two, nullptr)->lines[0].depth <= 3);
  const std::string answer = amazons_query(
      engine, R"({"movetime": 2e9})", [](const char*, void*) { return 1; }, nullptr);
  BOOST_TEST(answer.ends_with(R"("cancelled":true})"));
}

BOOST_AUTO_TEST_CASE(another_thread_can_stop_a_search_but_not_the_next) {
  std::promise<void> started;
  auto stopper = std::async(std::launch::async, [this, start = started.get_future()] {
    start.wait();
    amazons_stop(engine);
  });
  std::promise<void>* waiting = &started;
  const AmazonsOnReport tell_once = [](const AmazonsReport*, void* context) {
    auto*& promise = *static_cast<std::promise<void>**>(context);
    if (promise != nullptr) promise->set_value();
    promise = nullptr;
    return 0;
  };
  limits.movetime = kForever;
  BOOST_TEST(amazons_search(engine, &limits, tell_once, &waiting)->line_count == 1);
  stopper.get();
  amazons_stop(engine);
  limits.depth = 3;
  BOOST_TEST(amazons_search(engine, &limits, nullptr, nullptr)->lines[0].depth >= 3);
}

BOOST_AUTO_TEST_CASE(a_callback_can_neither_change_the_game_nor_throw_through_c) {
  limits.depth = 2;
  const AmazonsOnReport meddle = [](const AmazonsReport*, void* context) -> int {
    auto* const own = static_cast<AmazonsEngine*>(context);
    BOOST_TEST(amazons_play(own, "d1-d7/g7") == -1);
    throw std::runtime_error(amazons_error(own));
  };
  BOOST_TEST((!amazons_search(engine, &limits, meddle, engine) && failed_with("a callback may")));
  BOOST_TEST(amazons_play(engine, "d1-d7/g7") == 0);
}

BOOST_AUTO_TEST_CASE(engines_on_two_threads_play_the_same_game) {
  const auto play_a_game = [] {
    WithEngine own;
    amazons_new_game(own.engine, 8);
    own.limits.nodes = 200;
    while (amazons_legal_moves(own.engine, nullptr) > 0) {
      amazons_play(own.engine,
                   amazons_search(own.engine, &own.limits, nullptr, nullptr)->lines[0].move);
    }
    return std::string(amazons_fen(own.engine));
  };
  auto elsewhere = std::async(std::launch::async, play_a_game);
  BOOST_TEST(play_a_game() == elsewhere.get());
}

BOOST_AUTO_TEST_CASE(a_query_and_the_bench_leave_the_game_alone) {
  amazons_play(engine, "d1-d7/g7");
  const std::string before = amazons_fen(engine);
  const std::string answer =
      amazons_query(engine, R"({"fen": "Q1*q3 b", "nodes": 1000})", nullptr, nullptr);
  BOOST_TEST(answer.starts_with(R"({"side":"black","score":-1.5,"win":0.0,)"), answer);
  amazons_set_option(engine, "depth", "1");
  BOOST_TEST(std::string(amazons_bench(engine)).ends_with(" nps\n"));
  BOOST_TEST(amazons_fen(engine) == before);
}

BOOST_AUTO_TEST_CASE(records_are_converted) {
  const std::string moves = "d1-d7/g7 j7-h5/h9\n";
  const std::string sgf = amazons_convert(engine, moves.data(), moves.size(), "sgf");
  BOOST_TEST(sgf.find("GM[18]") != std::string::npos);
  BOOST_TEST(amazons_convert(engine, sgf.data(), sgf.size(), "moves") == moves);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
