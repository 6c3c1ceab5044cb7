#pragma once

#include <iosfwd>
#include <string>

#include "engine/records/formats.hpp"

namespace amazons {

struct ConvertSettings {
  std::string path;                            // FILE; "-" is `in`
  RecordFormat format = RecordFormat::kMoves;  // --to, by parse_record_format()
  int game = 0;                                // --game N: only that one, from 1; 0 is all
};

// Writes the file's games to `out`, and a warning to `err` if the format loses a start position.
// Throws InputError before anything is written.
void run_convert(const ConvertSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err);

}  // namespace amazons
