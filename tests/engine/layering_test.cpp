#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/support/text.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

void check_includes(const std::string& folder, const std::vector<std::string>& allowed) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (!entry.is_regular_file()) continue;
    std::istringstream lines(file_text(entry.path()));
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("#include \"")) continue;
      const std::string_view header = split(line, '"')[1];
      const auto permits = [&](const std::string& prefix) { return header.starts_with(prefix); };
      BOOST_TEST(std::ranges::any_of(allowed, permits), entry.path() << " includes " << header);
    }
  }
}

BOOST_AUTO_TEST_CASE(includes_point_one_way) {
  check_includes("engine/puzzles", {"engine/puzzles/"});
  check_includes("engine", {"engine/"});
  check_includes("eval", {"engine/", "eval/"});
  check_includes("search", {"engine/", "eval/", "search/"});
  check_includes("protocol", {"engine/", "eval/", "search/", "protocol/"});
}

}  // namespace
}  // namespace amazons::testing
