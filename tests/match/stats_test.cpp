#include <boost/test/unit_test.hpp>
#include <cmath>

#include "engine/support/random.hpp"
#include "tools/match/stats/ratings.hpp"
#include "tools/match/stats/sprt.hpp"

namespace amazons::match {
namespace {

// The values are fishtest's, from Stockfish pull request 4810, and those of fastchess's tests.
BOOST_AUTO_TEST_CASE(llr_matches_published_values) {
  struct Case {
    Pentanomial pairs;
    Sprt sprt;
    double llr;
  };
  constexpr EloModel kLogistic = EloModel::kLogistic;
  for (const Case& known : {
           Case{{97, 3277, 7650, 3586, 94}, {0, 2}, 2.9369},
           Case{{30, 7749, 20644, 8121, 38}, {0.5, 2.5}, 2.9370},
           Case{{365, 16618, 36229, 16974, 390}, {0, 2}, 2.2504},
           Case{{127, 4883, 10712, 5150, 104}, {-1.75, 0.25}, 3.0102},
           Case{{223, 9863, 21279, 10037, 246}, {0.5, 2.5, kLogistic}, -3.0741},
           Case{{871, 26175, 55983, 26678, 821}, {0, 2, kLogistic}, -4.9787},
           Case{{200, 0, 550, 0, 250}, {0, 5}, 1.3102},
           Case{{200, 0, 550, 0, 250}, {0, 5, kLogistic}, 1.3700},
       }) {
    BOOST_CHECK_SMALL(known.sprt.llr(known.pairs) - known.llr, 0.0001);
  }
  BOOST_CHECK_SMALL(Sprt({0, 5}).llr({0, 0, 0, 0, 5550}) - 111.80, 0.005);
  BOOST_CHECK_SMALL(Sprt().upper_bound() - 2.944, 0.0005);
  BOOST_CHECK_SMALL(Sprt().lower_bound() + 2.944, 0.0005);
}

BOOST_AUTO_TEST_CASE(elo_matches_published_values) {
  const EloEstimate ahead = estimate_elo({34, 54, 63, 64, 75});
  BOOST_CHECK_SMALL(ahead.elo - 55.58, 0.005);
  BOOST_CHECK_SMALL(ahead.error() - 27.65, 0.005);
  BOOST_CHECK_SMALL(ahead.normalized - 57.94, 0.005);

  const EloEstimate behind = estimate_elo({332, 433, 498, 333, 334});
  BOOST_CHECK_SMALL(behind.elo + 8.64, 0.005);
  BOOST_CHECK_SMALL(behind.error() - 10.33, 0.005);
  BOOST_CHECK_SMALL(behind.normalized + 9.17, 0.005);
  BOOST_CHECK_SMALL(behind.superiority - 0.0505, 0.00005);

  const EloEstimate unpaired = estimate_elo({114, 0, 0, 0, 136}, 1);
  BOOST_CHECK_SMALL(unpaired.elo - 30.65, 0.005);
  BOOST_CHECK_SMALL(unpaired.error() - 43.47, 0.005);
  BOOST_CHECK_SMALL(unpaired.superiority - 0.919, 0.0005);
}

BOOST_AUTO_TEST_CASE(equal_results_do_not_claim_certainty) {
  const EloEstimate split = estimate_elo({0, 0, 10, 0, 0});
  BOOST_TEST(split.elo == 0);
  BOOST_TEST(split.error() > 100);
  BOOST_TEST(split.superiority == 0.5);

  // The exact binomial bound for 10 of 10 is 69.15%.
  const EloEstimate sweep = estimate_elo({0, 0, 0, 0, 10});
  BOOST_TEST(std::isinf(sweep.elo));
  BOOST_CHECK_SMALL(expected_score(sweep.lowest) - 0.6915, 0.0001);
}

BOOST_AUTO_TEST_CASE(llr_is_finite_and_changes_sign_with_the_point_of_view) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const auto count = [&] {
      return static_cast<std::int64_t>(random.below(3) * random.below(20));
    };
    const Pentanomial pairs{count(), 0, count(), 0, count()};
    const double elo0 = -Sprt::kLargestElo + 1.0 * random.below(2 * Sprt::kLargestElo);
    const double elo1 = std::lerp(elo0, 1.0 * Sprt::kLargestElo, random.fraction());
    const EloModel model = i % 2 == 0 ? EloModel::kNormalized : EloModel::kLogistic;
    const double llr = Sprt{elo0, elo1, model}.llr(pairs);
    const double mirrored = Sprt{-elo1, -elo0, model}.llr({pairs[4], 0, pairs[2], 0, pairs[0]});
    BOOST_REQUIRE_SMALL(llr + mirrored, 0.001);
  }
}

BOOST_AUTO_TEST_CASE(simulated_tests_err_about_as_often_as_promised) {
  const Sprt sprt{0, 100, EloModel::kLogistic};
  Random random(2);
  for (const double elo : {sprt.elo0, sprt.elo1}) {
    int errors = 0;
    for (int run = 0; run < 400; ++run) {
      Pentanomial pairs{};
      const auto points = [&] { return random.fraction() < expected_score(elo) ? 2 : 0; };
      while (sprt.accepted_at(sprt.llr(pairs)) == Hypothesis::kUndecided) {
        ++pairs[points() + points()];
      }
      const bool accepts_h1 = sprt.accepted_at(sprt.llr(pairs)) == Hypothesis::kH1;
      if (accepts_h1 != (elo == sprt.elo1)) ++errors;
    }
    BOOST_TEST(errors > 5);
    BOOST_TEST(errors < 35);
  }
}

BOOST_AUTO_TEST_CASE(ratings_recover_the_strengths_behind_the_results) {
  const std::vector<double> truth{250, -50, 0, -200};
  WinMatrix wins(4, std::vector<int>(4));
  for (int other = 1; other < 4; ++other) {
    wins[0][other] = std::lround(100000 * expected_score(truth[0] - truth[other]));
    wins[other][0] = 100000 - wins[0][other];
  }
  const std::vector<Rating> ratings = fit_ratings(wins);
  for (int i = 0; i < 4; ++i) BOOST_CHECK_SMALL(ratings[i].elo - truth[i], 0.1);
}

BOOST_AUTO_TEST_CASE(ratings_survive_perfect_scores_and_absent_players) {
  const std::vector<Rating> ratings = fit_ratings({{0, 10, 0}, {0, 0, 0}, {0, 0, 0}});
  BOOST_CHECK_SMALL(ratings[0].elo - ratings[1].elo - 400 * std::log10(21.0), 0.01);
  BOOST_TEST(std::isinf(ratings[2].error));
}

}  // namespace
}  // namespace amazons::match
