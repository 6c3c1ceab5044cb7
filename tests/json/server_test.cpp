#include <algorithm>
#include <atomic>
#include <boost/test/unit_test.hpp>
#include <map>

#include "engine/notation/fen.hpp"
#include "protocol/json/queue.hpp"
#include "tests/json/client.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_SUITE(server)

using nlohmann::json;

std::string endless_query(const std::string& id) {
  return json{{"id", id}, {"movetime", kMaxMilliseconds}, {"report_every", 0}}.dump() + '\n';
}

std::string cancel_query(const std::string& target) {
  return json{{"id", "cancel " + target}, {"cancel", target}}.dump() + '\n';
}

std::map<std::string, json> final_answers(const std::vector<json>& answers) {
  std::map<std::string, json> by_id;
  for (const json& answer : answers) {
    if (!answer.contains("running")) BOOST_TEST(by_id.emplace(answer["id"], answer).second);
  }
  return by_id;
}

// Neighbouring positions of the same games, which would meet in a table that was not cleared.
std::vector<std::string> related_queries(std::size_t count) {
  Random random(500);
  std::vector<std::string> queries;
  while (queries.size() < count) {
    const Game game = random_game(Position::start(random.pick(std::array{6, 8, 10})), random);
    for (std::size_t turn = 0; turn < game.turns().size() && queries.size() < count; ++turn) {
      json query{{"id", std::to_string(queries.size())},
                 {"fen", to_fen(game.position_before(turn))},
                 {"lines", 1 + random.below(2)}};
      if (turn % 5 == 0) {
        query["depth"] = 2;
      } else {
        query["nodes"] = 100 * random.below(8);
      }
      if (turn % 10 == 9) query.update({{"solve", true}, {"nodes", 300}, {"lines", nullptr}});
      queries.push_back(query.dump() + '\n');
    }
  }
  return queries;
}

std::map<std::string, json> answers_by_id(const std::vector<std::string>& queries,
                                          const Settings& settings) {
  std::string input;
  for (const std::string& query : queries) input += query;
  return final_answers(json_answers(input, settings));
}

void check_independence(std::size_t count, Settings settings) {
  std::vector<std::string> queries = related_queries(count);
  const auto forwards = answers_by_id(queries, settings);
  std::ranges::reverse(queries);
  const auto backwards = answers_by_id(queries, settings);
  settings.threads = 2;
  const auto in_parallel = answers_by_id(queries, settings);
  BOOST_TEST(forwards.size() == count);
  for (const auto& [id, answer] : forwards) {
    BOOST_TEST(!answer.contains("error"), answer);
    BOOST_TEST(answer == backwards.at(id));
    BOOST_TEST(answer == in_parallel.at(id));
  }
}

BOOST_AUTO_TEST_CASE(answers_depend_on_neither_order_nor_threads) {
  check_independence(500, json_settings());
}

BOOST_AUTO_TEST_CASE(players_that_choose_by_chance_are_as_repeatable) {
  for (const char* const option : {"skill = 5", "variety = 1", "player = random"}) {
    BOOST_TEST_CONTEXT(option) {
      check_independence(20, with_settings_text(json_settings(), option));
    }
  }
}

BOOST_AUTO_TEST_CASE(reports_come_before_the_answer_and_do_not_change_it) {
  const std::vector<json> all = json_answers(R"({"id": "a", "depth": 3, "report_every": 0})");
  BOOST_TEST_REQUIRE(all.size() >= 3);
  for (std::size_t i = 0; i + 1 < all.size(); ++i) {
    BOOST_TEST(all[i].at("running") == true);
    BOOST_TEST(all[i].at("lines").size() == 1);
  }
  BOOST_TEST(all.back() == json_answer({{"depth", 3}}));
  BOOST_TEST(json_answers(R"({"id": "a", "depth": 3, "report_every": 1e9})").size() == 2);
}

BOOST_AUTO_TEST_CASE(two_run_at_once_and_running_or_waiting_queries_can_be_cancelled) {
  JsonClient client;
  int step = 0;
  client.next_input = [&]() -> std::string {
    if (++step == 1) return endless_query("a") + endless_query("b") + endless_query("c");
    if (step > 2) return "";
    client.wait_for(R"("id":"a","running")");
    client.wait_for(R"("id":"b","running")");
    return cancel_query("c") + cancel_query("a") + cancel_query("b") + cancel_query("nobody") +
           R"({"id": "later", "depth": 2})";
  };
  auto answers = final_answers(client.run(json_settings(2)));
  for (const std::string id : {"a", "b", "c"}) {
    BOOST_TEST(answers[id]["cancelled"] == true);
    BOOST_TEST(answers[id]["lines"].size() == (id == "c" ? 0 : 1));
    BOOST_TEST(answers["cancel " + id]["found"] == 1);
  }
  BOOST_TEST(answers["cancel nobody"]["found"] == 0);
  BOOST_TEST(answers["later"]["lines"][0]["depth"] == 2);
  BOOST_TEST(!answers["later"].contains("cancelled"));
}

BOOST_AUTO_TEST_CASE(a_full_queue_stops_reading_and_loses_nothing) {
  constexpr std::size_t kQueries = 2 * kMaxWaitingQueries;
  std::atomic<std::size_t> sent = 0;
  std::atomic<std::size_t> answered = 0;
  std::size_t most_ahead = 0;
  JsonClient client;
  client.next_input = [&]() -> std::string {
    if (sent == kQueries) return "";
    const std::size_t id = sent++;
    sent.notify_all();
    most_ahead = std::max(most_ahead, id - answered);
    return R"({"nodes": 0, "size": 4, "id": )" + std::to_string(id) + "}\n";
  };
  client.accepts_output = [&] {
    for (std::size_t seen = sent; seen < kMaxWaitingQueries; seen = sent) sent.wait(seen);
    ++answered;
    return true;
  };
  const std::vector<json> answers = client.run(json_settings());
  BOOST_TEST(most_ahead <= kMaxWaitingQueries);
  BOOST_TEST_REQUIRE(answers.size() == kQueries);
  for (std::size_t i = 0; i < kQueries; ++i) BOOST_TEST(answers[i]["id"] == i);
}

BOOST_AUTO_TEST_CASE(a_closed_output_ends_the_work) {
  JsonClient client;
  client.next_input = [] { return endless_query("a"); };
  client.accepts_output = [] { return false; };
  BOOST_TEST(client.run(json_settings()).empty());
}

BOOST_AUTO_TEST_CASE(options_for_playing_a_game_are_refused) {
  const Settings settings = with_settings_text(json_settings(), "ponder = true");
  BOOST_TEST(error_of([&] { json_answers("", settings); }).find("ponder") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
