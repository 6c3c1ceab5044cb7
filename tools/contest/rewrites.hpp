#pragma once

#include <string>

namespace amazons::bundler {

// Rewrites the few pieces of C++20 in our sources that no stand-in header can supply. It relies on
// the layout that clang-format gives them, and throws std::runtime_error at a class that it cannot
// read.
std::string rewritten_for_gcc7(std::string source);

}  // namespace amazons::bundler
