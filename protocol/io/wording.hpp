#pragma once

#include <string>

#include "engine/score.hpp"
#include "engine/types.hpp"

// Small pieces of text for people to read.
namespace amazons {

std::string capitalized(Color color);   // White
std::string signed_score(Score score);  // +1.25

// ASCII text with spaces after or before it.
std::string padded(std::string text, std::size_t width);
std::string padded_left(const std::string& text, std::size_t width);

// A name cut short enough to stand beside the board.
std::string clipped(const std::string& name);

}  // namespace amazons
