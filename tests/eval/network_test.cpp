#include <boost/test/unit_test.hpp>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/support/bytes.hpp"
#include "eval/net/network_file.hpp"
#include "eval/simd/kernel.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

std::vector<Position> net_positions(int count) {
  Random random(5);
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    const int side = positions.size() % 2 == 0 ? 10 : 8;
    const Position position =
        random_game(Position::start(side), random, random.below(6 * side)).position();
    if (!position.is_over()) positions.push_back(position);
  }
  return positions;
}

Position transformed(const Position& position, Square (*map)(Square, int last)) {
  const auto image = [&](Bitboard squares) {
    Bitboard mapped;
    for (const Square square : squares) mapped |= Bitboard(map(square, position.size().width - 1));
    return mapped;
  };
  return {position.size(),
          {image(position.amazons(Color::kWhite)), image(position.amazons(Color::kBlack))},
          image(position.arrows()),
          position.side_to_move()};
}

std::vector<RankedMove> ranking(const Evaluator& evaluator, const Position& position,
                                std::size_t count) {
  std::vector<RankedMove> ranked(count);
  ranked.resize(evaluator.kernel().rank_moves(evaluator.network_for(position)->policy, position,
                                              MoveBias(), ranked));
  return ranked;
}

// Weights of pure noise overflow every sum, which is the hardest case for agreement.
std::shared_ptr<const Network> noise_network(int side) {
  Random random(side);
  std::string noise;
  while (noise.size() < sizeof(Network)) append_bytes(noise, random.next());
  std::string_view bytes = noise;
  auto network = std::make_shared<Network>();
  take_bytes(bytes, *network);
  network->side = side;
  return network;
}

void check_kernels_agree(const Evaluator& a, const Evaluator& b) {
  for (const Position& position : net_positions(40)) {
    std::vector<Move> moves = legal_moves(position);
    moves.resize(std::min<std::size_t>(moves.size(), 50));
    std::vector<Evaluation> from_a(moves.size());
    std::vector<Evaluation> from_b(moves.size());
    a.evaluate_moves(position, moves, from_a);
    b.evaluate_moves(position, moves, from_b);
    BOOST_REQUIRE(std::ranges::equal(from_a, from_b, [](Evaluation x, Evaluation y) {
      return x.score == y.score && x.spread == y.spread;
    }));
    BOOST_REQUIRE(std::ranges::equal(
        ranking(a, position, 48), ranking(b, position, 48),
        [](RankedMove x, RankedMove y) { return x.move == y.move && x.surprise == y.surprise; }));
  }
}

BOOST_AUTO_TEST_SUITE(networks)

BOOST_AUTO_TEST_CASE(only_the_standard_boards_have_a_network) {
  const Evaluator evaluator = Evaluator::with_networks();
  BOOST_TEST(evaluator.network_for(Position::start(10))->side == 10);
  BOOST_TEST(evaluator.network_for(Position::start(8))->side == 8);
  BOOST_TEST(evaluator.network_for(Position::start(9)) == nullptr);
  BOOST_TEST(evaluator.network_for(parse_fen("q7/8/8/8/8/8/8/Q7")) == nullptr);
}

BOOST_AUTO_TEST_CASE(both_kernels_give_identical_scores_and_rankings) {
  check_kernels_agree(Evaluator::with_networks(), Evaluator::with_networks(Simd::kPortable));
  const auto noisy = [](Simd simd) {
    return Evaluator(simd).with_network(noise_network(8)).with_network(noise_network(10));
  };
  check_kernels_agree(noisy(Simd::kAuto), noisy(Simd::kPortable));
}

BOOST_AUTO_TEST_CASE(symmetric_positions_score_the_same) {
  const Evaluator evaluator = Evaluator::with_networks();
  for (const Position& position : net_positions(60)) {
    const Position mirrored =
        transformed(position, [](Square s, int last) { return Square(last - s.file(), s.rank()); });
    const Position turned =
        transformed(position, [](Square s, int last) { return Square(s.rank(), last - s.file()); });
    for (const Position& image : {mirrored, turned}) {
      BOOST_REQUIRE(evaluator.score(image) == evaluator.score(position));
      BOOST_REQUIRE(ranking(evaluator, image, 5000)[0].surprise ==
                    ranking(evaluator, position, 5000)[0].surprise);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_full_ranking_is_every_legal_move_likeliest_first) {
  for (const Position& position : net_positions(20)) {
    const std::vector<RankedMove> ranked = ranking(Evaluator::with_networks(), position, 5000);
    std::vector<Move> moves;
    double chances = 0;
    for (const RankedMove& entry : ranked) {
      moves.push_back(entry.move);
      chances += std::exp2(-1.0 * entry.surprise / kSurprisePerBit);
    }
    BOOST_REQUIRE(std::ranges::is_permutation(moves, legal_moves(position)));
    BOOST_REQUIRE(std::ranges::is_sorted(ranked, {}, &RankedMove::surprise));
    BOOST_REQUIRE_CLOSE(chances, 1.0, 35);
  }
}

BOOST_AUTO_TEST_CASE(a_version_one_file_keeps_its_meaning) {
  const auto network = load_network(source_path("tests/eval/data/v1.net"));
  BOOST_TEST(network_bytes(*network) == file_text(source_path("tests/eval/data/v1.net")));
  const Position position = parse_fen("10/4q1Q3/8q1/1*q****3/***Q1*2*1/10/9Q/4q4*/2*1Q5/10 w");
  BOOST_TEST(Evaluator().with_network(network).score(position).hundredths() == 154);
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_fault) {
  const std::string good = network_bytes(*noise_network(8));
  const auto with_byte_changed = [&](std::size_t offset) {
    std::string bytes = good;
    bytes[offset] ^= 2;
    return error_of([&] { read_network(bytes); });
  };
  BOOST_TEST(with_byte_changed(0) == "bad network: it is not a network file");
  BOOST_TEST(with_byte_changed(8) ==
             "bad network: it has format version 3, and this program reads version 1");
  BOOST_TEST(with_byte_changed(13) == "bad network: its board size is not from 4 to 10");
  BOOST_TEST(with_byte_changed(16) == "bad network: its layers have the wrong shape");
  BOOST_TEST(with_byte_changed(5000) == "bad network: its checksum is wrong");
  BOOST_TEST(error_of([&] { read_network(good.substr(0, 5000)); }) ==
             "bad network: it is cut short");
  BOOST_TEST(error_of([&] { read_network(good + "x"); }) ==
             "bad network: it goes on after the checksum");
  BOOST_TEST(
      error_of([] { load_network("missing.net"); }).starts_with("cannot read 'missing.net'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
