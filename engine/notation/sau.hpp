#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/types.hpp"

// A move on the SAU platform. A square is two capitals: the file, then the row from the top.
namespace amazons {

std::string to_sau(Move move);  // DJDDGD

// Takes either case. Nothing unless the text is six letters from A to J.
std::optional<Move> from_sau(std::string_view text);

}  // namespace amazons
