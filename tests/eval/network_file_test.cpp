#include "eval/net/network_file.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/support/bytes.hpp"
#include "eval/evaluator.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

constexpr std::string_view kMiddleGame = "10/4q1Q3/8q1/1*q****3/***Q1*2*1/10/9Q/4q4*/2*1Q5/10 w";

std::string sample_network(const std::string& name) {
  return file_text(source_path("tests/eval/data/" + name));
}

int middle_game_score(std::string_view bytes) {
  return Evaluator().with_network(read_network(bytes)).score(parse_fen(kMiddleGame)).hundredths();
}

BOOST_AUTO_TEST_SUITE(network_files)

BOOST_AUTO_TEST_CASE(a_version_one_file_keeps_its_meaning_when_it_is_written_again) {
  const std::string first = sample_network("v1.net");
  const std::string second = network_bytes(*read_network(first));
  BOOST_TEST(middle_game_score(first) == 154);
  BOOST_TEST(middle_game_score(second) == 154);
  BOOST_TEST(network_fingerprint(*read_network(second)) == checksum(first));
}

// The sample has one unit in each layer, every weight 1 and every bias 0, but for the last biases,
// which stand for 0.25 and 2 squares, and the last weights, which are 0. Its one stage, from 10
// to 20 empty squares, has -0.75 and 1 instead.
BOOST_AUTO_TEST_CASE(a_narrow_version_two_file_is_padded_and_serves_its_range_of_boards) {
  const auto network = read_network(sample_network("v2.net"));
  BOOST_TEST(network->value.first.weight(kBoardInputs + kGroupUnits, 0) == 1);
  BOOST_TEST(network->value.first.weight(kBoardInputs + kGroupUnits + 1, 0) == 0);
  BOOST_TEST(network->value.first.weight(0, 1) == 0);
  const Evaluator evaluator = Evaluator().with_network(network);
  const Evaluation start = evaluator.evaluate(Position::start(6));
  BOOST_TEST(start.score.hundredths() == 25);
  BOOST_TEST(start.spread.hundredths() == 200);
  BOOST_TEST(evaluator.has_policy(parse_fen("qqqq3/7/7/7/QQQQ3 w")));
  BOOST_TEST(!evaluator.has_policy(parse_fen("qqqq3/7/7/QQQQ3 w")));
  BOOST_TEST(!evaluator.has_policy(Position::start(8)));
}

// The sample's spread is 2 squares, and 0.08 more for each foe that touches an amazon of the mover.
BOOST_AUTO_TEST_CASE(a_file_with_the_outlook_keeps_its_meaning_when_it_is_written_again) {
  const std::string stored = sample_network("v2-outlook.net");
  for (const std::string& bytes : {stored, network_bytes(*read_network(stored))}) {
    const Evaluator evaluator = Evaluator().with_network(read_network(bytes));
    BOOST_TEST(evaluator.evaluate(parse_fen("qqqq2/6/6/6/6/QQQQ2 w")).spread.hundredths() == 200);
    BOOST_TEST(evaluator.evaluate(parse_fen("qqqq2/1Q4/6/6/6/QQQ3 w")).spread.hundredths() == 224);
  }
}

BOOST_AUTO_TEST_CASE(a_stage_scores_the_positions_in_its_range_however_they_are_reached) {
  const std::string bytes = network_bytes(*read_network(sample_network("v2.net")));
  const Evaluator evaluator = Evaluator().with_network(read_network(bytes));
  Random random(2);
  for (Position position = Position::start(6); !position.is_over();) {
    const Move move = random.pick(legal_moves(position));
    Evaluation reached;
    evaluator.evaluate_moves(position, {&move, 1}, {&reached, 1});
    position = position.after(move);
    const int empty = position.empty().count();
    BOOST_TEST(reached.spread.hundredths() == (empty >= 10 && empty <= 20 ? 100 : 200));
    BOOST_CHECK(evaluator.score(position) == -reached.score);
  }
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_fault) {
  const auto with_byte_changed = [](std::string bytes, std::size_t offset, int change) {
    bytes[offset] = static_cast<char>(bytes[offset] + change);
    return error_of([&] { read_network(bytes); });
  };
  const std::string first = sample_network("v1.net");
  BOOST_TEST(with_byte_changed(first, 16, 2) == "bad network: its layers have the wrong shape");
  const std::string second = network_bytes(*read_network(first));
  for (const std::string& good : {first, second}) {
    BOOST_TEST(with_byte_changed(good, 0, 1) == "bad network: it is not a network file");
    BOOST_TEST(with_byte_changed(good, 13, 1) == "bad network: its board size is not from 4 to 10");
    BOOST_TEST(with_byte_changed(good, 100'000, 1) == "bad network: its checksum is wrong");
    BOOST_TEST(error_of([&] { read_network(good.substr(0, 5000)); }) ==
               "bad network: it is cut short");
    BOOST_TEST(error_of([&] { read_network(good + "x"); }) ==
               "bad network: it goes on after the checksum");
  }
  BOOST_TEST(with_byte_changed(second, 8, 1) ==
             "bad network: it has format version 3, and this program reads version 2");
  BOOST_TEST(with_byte_changed(second, 16, -1) == "bad network: its board sizes are out of order");
  BOOST_TEST(with_byte_changed(second, 28, 2) ==
             "bad network: it has the feature set 'counts-3 traits-1' where this program needs "
             "'counts-1 traits-1' or 'counts-2 traits-1'");
  BOOST_TEST(with_byte_changed(second, 28, 1) ==
             "bad network: value.mover.lower is 48 by 32, and this program runs 64 by 32");
  BOOST_TEST(with_byte_changed(second, 56, -1) ==
             "bad network: value.mover.lower is 47 by 32, and this program runs 48 by 32");
  BOOST_TEST(with_byte_changed(second, 61, 3) ==
             "bad network: value.mover.lower has the wrong precision");
  const auto staged = std::make_unique<Network>(*read_network(sample_network("v2.net")));
  staged->stages.push_back(staged->stages.front());
  BOOST_TEST(error_of([&] { read_network(network_bytes(*staged)); }) ==
             "bad network: its stages are out of order");
  BOOST_TEST(
      error_of([] { load_network("missing.net"); }).starts_with("cannot read 'missing.net'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
