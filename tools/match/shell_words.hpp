#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amazons::match {

// Splits as a POSIX shell does, with quotes and backslashes, but expands nothing.
// Throws InputError for an open quote.
std::vector<std::string> split_shell_words(std::string_view command);

}  // namespace amazons::match
