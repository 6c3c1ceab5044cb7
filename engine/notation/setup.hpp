#pragma once

#include <string_view>

#include "engine/game.hpp"

namespace amazons {

// A FEN or "startpos", and then any moves, before which the word "moves" is optional. Throws
// InputError, with the number of the move at fault.
Game parse_setup(std::string_view text);

}  // namespace amazons
