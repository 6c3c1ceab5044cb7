#pragma once

#include <string>
#include <vector>

namespace amazons::cli {

// The first call of every main(). Makes a write beyond the file size limit fail instead of killing
// the process, and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_process(int argc, char** argv);

}  // namespace amazons::cli
