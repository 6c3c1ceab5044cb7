#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amazons::match {

// Splits at spaces outside quotes, as this system's shell would, but expands nothing. A backslash
// escapes on POSIX, and is part of a path on Windows. Throws InputError for an open quote.
std::vector<std::string> split_command(std::string_view command);

}  // namespace amazons::match
