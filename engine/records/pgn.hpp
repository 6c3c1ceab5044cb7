#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/records/record.hpp"

namespace amazons {

// With moves in Fairy-Stockfish's long form, Qd1-d7,g7. The colours must alternate.
std::string to_pgn(const Record& record);

// Takes commands such as [%eval 1.5] into the note, and the rest into its comment.
void read_pgn_comment(std::string_view text, MoveNote& note);

// "$2" is a mistake.
Fault parse_pgn_glyph(std::string_view word);

struct PgnTag {
  std::string name;  // in lower case
  std::string value;
};

// Takes a tag such as [White "NAME"] off the front of a line, if one is there. Throws InputError if
// it never ends.
std::optional<PgnTag> take_pgn_tag(std::string_view& line);

// Notes what the tag says about the game. Throws InputError if it names
// another game than Amazons.
void apply_pgn_tag(const PgnTag& tag, Record& record);

}  // namespace amazons
