#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/records/record.hpp"

namespace amazons {

// With moves in Fairy-Stockfish's long form, Qd1-d7,g7. The colours must alternate.
std::string to_pgn(const Record& record);

struct PgnTag {
  std::string name;  // in lower case
  std::string value;
};

// Takes a tag such as [White "NAME"] off the front of a line, if one is there. Throws InputError if
// it never ends.
std::optional<PgnTag> take_pgn_tag(std::string_view& line);

// Notes what the tag says of the players, event, date or result. Throws InputError if it names
// another game than Amazons.
void apply_pgn_tag(const PgnTag& tag, Record& record);

}  // namespace amazons
