#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/types.hpp"

// Botzone plays on 8x8. Its first player sits at the top, and y counts down from there. `starter`
// is our colour for that player: Black sits at the top too, while for White the board is mirrored.
namespace amazons {

inline constexpr int kBotzoneSide = 8;

using BotzoneMove = std::array<int, 6>;

// The names of the six numbers, which are their keys in JSON.
inline constexpr std::array<const char*, 6> kBotzoneKeys{"x0", "y0", "x1", "y1", "x2", "y2"};

// As a first request, "you start"; as a reply, "I cannot move".
inline constexpr BotzoneMove kNoBotzoneMove{-1, -1, -1, -1, -1, -1};

BotzoneMove to_botzone(Move move, Color starter);
Move from_botzone(const BotzoneMove& numbers, Color starter);  // throws InputError

std::string to_botzone_line(const BotzoneMove& numbers);  // 5 0 3 2 6 5
BotzoneMove parse_botzone_line(std::string_view line);    // throws InputError

}  // namespace amazons
