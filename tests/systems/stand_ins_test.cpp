// Each stand-in for g++ 7 against the real thing. Outside namespace amazons, std is the real one.

#include <algorithm>
#include <bit>
#include <boost/test/unit_test.hpp>
#include <charconv>
#include <cstdint>
#include <random>
#include <vector>

#include "tools/contest/botzone_prelude.hpp"

namespace {

namespace ours = amazons::std;

template <typename T>
void compare_bit_functions(T bits) {
  BOOST_TEST(ours::popcount(bits) == std::popcount(bits));
  BOOST_TEST(ours::bit_width(bits) == static_cast<int>(std::bit_width(bits)));
  BOOST_TEST(ours::bit_floor(bits) == std::bit_floor(bits));
  BOOST_TEST(ours::countl_zero(bits) == std::countl_zero(bits));
  BOOST_TEST(ours::countr_zero(bits) == std::countr_zero(bits));
  BOOST_TEST(ours::countl_one(bits) == std::countl_one(bits));
  BOOST_TEST(ours::countr_one(bits) == std::countr_one(bits));
  for (const int by : {0, 1, 13, 64}) BOOST_TEST(ours::rotl(bits, by) == std::rotl(bits, by));
}

template <typename Integer>
void compare_parsers(std::string_view text) {
  Integer expected = 7;
  Integer found = 7;
  const auto real = std::from_chars(text.data(), text.data() + text.size(), expected);
  const auto result = ours::from_chars(text.data(), text.data() + text.size(), found);
  BOOST_TEST((found == expected && result.ptr == real.ptr && result.ec == real.ec), text);
}

}  // namespace

BOOST_AUTO_TEST_CASE(bits_are_counted_alike) {
  std::mt19937_64 random(1);
  for (int shift = 0; shift < 64; ++shift) {
    for (const std::uint64_t bits : {random() >> shift, random() << shift, ~0UL << shift, 0UL}) {
      compare_bit_functions(bits);
      compare_bit_functions(static_cast<std::uint32_t>(bits));
      compare_bit_functions(static_cast<std::uint16_t>(bits));
    }
  }
}

BOOST_AUTO_TEST_CASE(integers_are_parsed_alike) {
  for (const char* text : {"", "-", "+1", " 1", "-0", "007", "12x", "2147483647", "2147483648",
                           "-2147483648", "-2147483649", "18446744073709551615",
                           "18446744073709551616", "99999999999999999999999x"}) {
    compare_parsers<int>(text);
    compare_parsers<std::uint64_t>(text);
  }
}

BOOST_AUTO_TEST_CASE(algorithms_break_ties_alike) {
  using Pair = std::pair<int, int>;
  std::mt19937 random(2);
  std::vector<Pair> expected(50);
  for (Pair& pair : expected) pair = {random() % 5, random()};
  std::vector<Pair> found = expected;
  const auto key = &Pair::first;
  BOOST_CHECK(ours::ranges::min(found, {}, key) == std::ranges::min(found, {}, key));
  BOOST_CHECK(ours::ranges::max(found, {}, key) == std::ranges::max(found, {}, key));
  BOOST_CHECK(ours::ranges::find(found, 3, key) == std::ranges::find(found, 3, key));
  BOOST_TEST(ours::ranges::count(found, 3, key) == std::ranges::count(found, 3, key));
  ours::ranges::stable_sort(found, std::greater(), key);
  std::ranges::stable_sort(expected, std::greater(), key);
  BOOST_CHECK(found == expected);
}

BOOST_AUTO_TEST_CASE(a_thread_is_stopped_and_joined_when_replaced) {
  bool has_ended = false;
  ours::jthread thread([&](const ours::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::yield();
    has_ended = true;
  });
  thread = {};
  BOOST_TEST(has_ended);
}
