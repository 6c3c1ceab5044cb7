#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "engine/records/formats.hpp"

namespace amazons {

struct ConvertSettings {
  std::string path;                            // FILE; "-" is `in`
  RecordFormat format = RecordFormat::kMoves;  // --to, by parse_record_format()
  int game = 0;                                // --game N: only that one, from 1; 0 is all
  std::vector<std::string> more_paths{};       // further files or match folders
};

// Writes the games to `out`, and warnings of what is lost to `err`.
// Throws InputError before anything is written.
void run_convert(const ConvertSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err);

}  // namespace amazons
