#pragma once

#include <string>
#include <string_view>

#include "engine/types.hpp"

// Squares as Go programs name them.
namespace amazons {

// Go's letters skip I.
inline constexpr std::string_view kGoFileLetters = "ABCDEFGHJK";

std::string to_go_text(Square square);  // K10

// Takes either case. Throws InputError.
Square parse_go_square(std::string_view text);

}  // namespace amazons
