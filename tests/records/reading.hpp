#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/support/error.hpp"

namespace amazons::testing {

inline constexpr std::string_view kOpening = "d1-d7/g7 a7-d4/a7 g1-e3/e10\n";
inline constexpr std::string_view kOtherOpening = "j4-j6/i6 j7-h7/h8 a4-a6/b6\n";

// A line of moves for each game, or the error.
inline std::string moves_read(std::string_view bytes) {
  try {
    return write_records(read_records(bytes), RecordFormat::kMoves);
  } catch (const InputError& error) {
    return error.what();
  }
}

inline void check_all_read_as(std::string_view expected, const std::vector<std::string>& files) {
  for (const std::string& file : files) {
    BOOST_TEST_CONTEXT(file) { BOOST_TEST(moves_read(file) == expected); }
  }
}

inline void check_refusals(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [file, start] : cases) {
    BOOST_TEST(moves_read(file).starts_with(start), file.substr(0, 200)
                                                        << " gives " << moves_read(file));
  }
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace amazons::testing
