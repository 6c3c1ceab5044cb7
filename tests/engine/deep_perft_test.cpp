#include <boost/test/unit_test.hpp>

#include "engine/perft.hpp"

namespace amazons {

BOOST_AUTO_TEST_CASE(perft_three_matches_the_known_counts) {
  BOOST_TEST(perft(Position::start(10), 3) == 8'350'439'170U);
  BOOST_TEST(perft(Position::start(8), 3) == 1'358'441'750U);
}

}  // namespace amazons
