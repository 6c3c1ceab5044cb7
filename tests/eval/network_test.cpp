#include <boost/test/unit_test.hpp>
#include <cmath>

#include "engine/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/support/bytes.hpp"
#include "eval/net/network_file.hpp"
#include "tests/eval/reference_network.hpp"
#include "tests/eval/tested_kernels.hpp"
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
  ranked.resize(evaluator.rank_moves(position, MoveBias(), ranked));
  return ranked;
}

// Weights of pure noise overflow every sum, which is the hardest case for agreement.
std::shared_ptr<const Network> noise_network(int side) {
  Random random(side);
  std::string noise;
  while (noise.size() < sizeof(Network)) append_bytes(noise, random.next());
  std::string_view bytes = noise;
  auto network = std::make_shared<Network>();
  take_bytes(bytes, network->value);
  take_bytes(bytes, network->policy);
  network->value.shifts = {side - 5, side - 2};
  network->side = side;
  return network;
}

MoveBias noise_bias() {
  Random random(6);
  MoveBias bias;
  for (MoveBias::Table* table : {&bias.queen, &bias.arrow}) {
    for (auto& row : *table) std::ranges::generate(row, [&] { return random.below(256); });
  }
  return bias;
}

void check_values(const Evaluator& evaluator, const Position& position) {
  std::vector<Move> moves = legal_moves(position);
  moves.resize(std::min<std::size_t>(moves.size(), 19));
  std::vector<Evaluation> evaluations(moves.size());
  evaluator.evaluate_moves(position, moves, evaluations);
  for (std::size_t i = 0; i < moves.size(); i += 3) {
    const Position next = position.after(moves[i]);
    if (next.is_over()) continue;
    NetInputs inputs;
    portable_kernel()->net_inputs({&next, 1}, {&inputs, 1});
    const Evaluation expected = slow_evaluation(evaluator.network_for(position)->value, inputs);
    BOOST_REQUIRE(evaluations[i].score == -expected.score);
    BOOST_REQUIRE(evaluations[i].spread == expected.spread);
  }
}

BOOST_AUTO_TEST_SUITE(networks)

BOOST_AUTO_TEST_CASE(each_board_gets_the_network_that_knows_it_best) {
  const Evaluator evaluator = Evaluator::with_networks();
  BOOST_TEST(evaluator.network_for(Position::start(10))->side == 10);
  BOOST_TEST(evaluator.network_for(Position::start(8))->side == 8);
  BOOST_TEST(evaluator.network_for(Position::start(10))->shortest_side.value() == 10);
  for (const int side : {5, 6, 7, 9}) BOOST_TEST(evaluator.has_policy(Position::start(side)));
  BOOST_TEST(evaluator.has_policy(parse_fen("qqqq6/10/10/10/10/QQQQ6")));
  BOOST_TEST(!evaluator.has_policy(Position::start(4)));
  BOOST_TEST(evaluator.network_for(parse_fen("q7/8/8/8/8/8/8/Q7")) == nullptr);
}

BOOST_AUTO_TEST_CASE(every_kernel_scores_as_plain_arithmetic_does) {
  for (const auto& network :
       {load_network(source_path("tests/eval/data/v1.net")), noise_network(8), noise_network(10)}) {
    for (const NamedKernel& kernel : tested_kernels()) {
      const Evaluator evaluator = Evaluator(kernel).with_network(network);
      for (const Position& position : net_positions(10)) {
        if (network->fits(position)) check_values(evaluator, position);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_kernel_ranks_as_plain_arithmetic_does) {
  const MoveBias bias = noise_bias();
  for (const Position& position : net_positions(6)) {
    const Network& trained = *Evaluator::with_networks().network_for(position);
    for (const auto& policy : {trained.policy, noise_network(8)->policy}) {
      BoardTraits traits;
      portable_kernel()->find_traits(position, traits);
      const std::vector<RankedMove> expected = slow_surprises(policy, position, traits, bias);
      for (const NamedKernel& named : tested_kernels()) {
        std::vector<RankedMove> ranked(5000);
        ranked.resize(named.kernel->rank_moves(policy, position, bias, ranked));
        std::ranges::sort(ranked, {}, [](RankedMove entry) {
          return std::array{entry.move.from.index(), entry.move.to.index(),
                            entry.move.arrow.index()};
        });
        BOOST_REQUIRE(std::ranges::equal(ranked, expected, [](RankedMove a, RankedMove b) {
          return a.move == b.move && a.surprise == b.surprise;
        }));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_legal_move_has_a_probability_with_or_without_a_network) {
  const Position position = Position::start(8);
  for (const Evaluator& evaluator : {Evaluator(), Evaluator::with_networks()}) {
    const std::vector<MoveProbability> moves = evaluator.move_probabilities(position);
    double whole = 0;
    for (const MoveProbability& entry : moves) whole += entry.probability;
    BOOST_TEST(moves.size() == 1232);
    BOOST_CHECK_CLOSE(whole, 1.0, 1e-6);
    BOOST_TEST(evaluator.score(position.after(moves.front().move)).hundredths() <
               evaluator.score(position.after(moves.back().move)).hundredths());
  }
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
