#pragma once

// The top of the Botzone file, which g++ 7 compiles as C++17 with flags that we cannot choose.

// The kernels need their loops unrolled, and g++ 7 has no pragma for a single loop.
#if defined(__OPTIMIZE__) && !defined(__clang__)
#pragma GCC optimize("O3")
#endif

// Inside namespace amazons, std::name finds a stand-in if there is one, and else the real thing.
// So nothing is added to the real std, and a newer compiler takes the file too.
namespace std {}
namespace amazons::std {
using namespace ::std;
}

#include "tools/contest/stand_ins/algorithms.hpp"
#include "tools/contest/stand_ins/bits.hpp"
#include "tools/contest/stand_ins/span.hpp"
#include "tools/contest/stand_ins/text.hpp"
#include "tools/contest/stand_ins/threads.hpp"
#include "tools/contest/stand_ins/utility.hpp"
