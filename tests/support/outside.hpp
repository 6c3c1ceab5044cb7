#pragma once

#include <boost/test/unit_test.hpp>
#include <iostream>
#include <string_view>

#include "tests/support/samples.hpp"

// Starts a test case of outside data, which is reported as skipped unless shared_path(path) exists.
// Give its amazons_test() the keyword OUTSIDE_CASES, so that CTest reports it too.
#define OUTSIDE_TEST_CASE(name, path) \
  BOOST_AUTO_TEST_CASE(name, *boost::unit_test::label("outside") * amazons::testing::needs(path))

namespace amazons::testing {

inline boost::unit_test::precondition needs(std::string_view path) {
  return boost::unit_test::precondition([path](boost::unit_test::test_unit_id) {
    const bool present = shared_path(path).has_value();
    if (!present) std::cout << "SKIPPED: there is no ../shared/" << path << '\n';
    return present;
  });
}

}  // namespace amazons::testing
