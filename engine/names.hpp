#pragma once

#include <string>

#include "engine/types.hpp"

// The rules need these for their error messages. The rest is in notation/.
namespace amazons {

std::string to_string(Color color);    // white
std::string to_string(Square square);  // d1
void append_name(std::string& text, Square square);

}  // namespace amazons
