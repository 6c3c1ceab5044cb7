#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "search/players.hpp"

namespace amazons {

struct AnalyzeSettings {
  std::string path;       // FILE; "-" is `in`
  std::string html_path;  // --html OUT; empty for no page
  int game = 0;           // --game N: only that one, from 1; 0 is all
  PlayerSettings player;
  Limits caps;  // on each search, of which a move takes up to two; half a second if there are none
  std::vector<std::string> more_paths{};  // further files or match folders
  std::string sgf_path{};                 // --sgf OUT: the games with the review in them
  std::string json_path{};                // --json OUT: the same
};

// Writes a table of the moves to `out`, unless an output named "-" goes there, and its progress to
// `err`. Throws InputError.
void run_analyze(const AnalyzeSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err);

}  // namespace amazons
