#pragma once

#include <string>
#include <vector>

namespace amazons {

// Does what the arguments after the program's name ask, on the standard streams. Returns the exit
// status: 2 for a bad flag, 1 for any other failure.
int run_command_line(std::vector<std::string> arguments);

}  // namespace amazons
