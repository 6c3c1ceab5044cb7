#define BOOST_TEST_MODULE amazons
#include <boost/test/unit_test.hpp>
