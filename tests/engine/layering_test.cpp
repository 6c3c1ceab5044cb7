#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <map>
#include <set>
#include <sstream>

#include "engine/support/text.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_SUITE(layering)

namespace fs = std::filesystem;

// Both paths start at the top of the source tree.
struct Include {
  std::string file;
  std::string header;
};

bool is_source(const fs::path& path) {
  const fs::path extension = path.extension();
  return extension == ".cpp" || extension == ".hpp" || extension == ".inc" || extension == ".h";
}

void add_includes(const fs::path& path, std::vector<Include>& includes) {
  const std::string file = path.lexically_relative(source_path("")).generic_string();
  std::istringstream lines(file_text(path));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("#include \""))
      includes.push_back({file, std::string(split(line, '"')[1])});
  }
}

std::vector<Include> includes_under(const std::vector<std::string>& folders) {
  std::vector<Include> includes;
  for (const std::string& folder : folders) {
    for (fs::recursive_directory_iterator at(source_path(folder)), end; at != end; ++at) {
      if (at->path().filename() == "node_modules") at.disable_recursion_pending();
      if (is_source(at->path())) add_includes(at->path(), includes);
    }
  }
  BOOST_TEST_REQUIRE(!includes.empty());
  return includes;
}

// The folder may include from itself and from `lower`.
void check_layer(const std::string& folder, std::vector<std::string> lower) {
  lower.push_back(folder);
  for (const Include& include : includes_under({folder})) {
    const auto holds = [&](const std::string& top) {
      return include.header.starts_with(top + '/');
    };
    BOOST_TEST(std::ranges::any_of(lower, holds), include.file << " includes " << include.header);
  }
}

BOOST_AUTO_TEST_CASE(includes_point_one_way) {
  check_layer("engine/puzzles", {});
  check_layer("engine/support", {});
  check_layer("engine", {});
  check_layer("eval", {"engine"});
  check_layer("search/endgame", {"engine", "eval"});
  check_layer("search", {"engine", "eval"});
  check_layer("protocol", {"engine", "eval", "search"});
  check_layer("bench", {"engine", "eval", "search", "protocol", "tests"});
  for (const char* const top : {"tools", "tools/contest", "tools/match"}) {
    check_layer(top, {"engine", "eval", "search", "protocol"});
  }
  check_layer("tools/train", {"engine", "eval", "search", "protocol", "tools/match/stats"});
}

using FolderGraph = std::map<std::string, std::set<std::string>>;

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

std::set<std::string> reached_from(const std::string& start, const FolderGraph& graph) {
  std::set<std::string> reached;
  for (std::vector<std::string> open{start}; !open.empty();) {
    const auto edges = graph.find(open.back());
    open.pop_back();
    if (edges == graph.end()) continue;
    for (const std::string& next : edges->second) {
      if (reached.insert(next).second) open.push_back(next);
    }
  }
  return reached;
}

BOOST_AUTO_TEST_CASE(no_folder_is_in_a_cycle) {
  std::vector<Include> crossings =
      includes_under({"engine", "eval", "search", "protocol", "tools", "bench"});
  std::erase_if(crossings, [](const Include& include) {
    return folder_of(include.file) == folder_of(include.header);
  });
  FolderGraph graph;
  for (const auto& [file, header] : crossings) graph[folder_of(file)].insert(folder_of(header));
  FolderGraph reach;
  for (const auto& [folder, edges] : graph) reach[folder] = reached_from(folder, graph);
  for (const auto& [file, header] : crossings) {
    BOOST_TEST(!reach[folder_of(header)].contains(folder_of(file)),
               file << " includes " << header << ", whose folder leads back to its own");
  }
}

BOOST_AUTO_TEST_CASE(no_source_lies_loose_in_protocol) {
  for (const fs::directory_entry& entry : fs::directory_iterator(source_path("protocol"))) {
    BOOST_TEST(!is_source(entry.path()), entry.path());
  }
}

// The old paths exist only in the build folder.
BOOST_AUTO_TEST_CASE(none_of_our_code_uses_the_compatibility_layer) {
  for (const auto& [file, header] :
       includes_under({"engine", "eval", "search", "protocol", "tools", "bench", "tests"})) {
    if (file.starts_with("tests/compat/")) continue;
    const bool is_ours = fs::exists(source_path(header)) || fs::exists(source_path(header + ".in"));
    BOOST_TEST((is_ours && !header.starts_with("tools/compat/")), file << " includes " << header);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing
