#pragma once

// How a file in isa/ compiles the kernel for its instruction set:
//
//   #include "eval/simd/target.hpp"
//   #define AMAZONS_ISA name              the namespace that all of the kernel goes into
//   #define AMAZONS_VECTOR_BYTES 32
//   AMAZONS_BEGIN_TARGET("features")
//   #include "eval/simd/primitives.hpp"   followed by better versions of some of them
//   #include "eval/simd/isa/entry_points.hpp"
//   AMAZONS_END_TARGET
//
// All that the kernel's headers include from outside this folder is included here first. Otherwise
// a shared inline function could be compiled for a processor that the user does not have, and the
// linker could hand that copy to everyone.
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <utility>

#include "engine/rays.hpp"
#include "eval/simd/kernel.hpp"

#define AMAZONS_PRAGMA(...) _Pragma(#__VA_ARGS__)
#ifdef __clang__
#define AMAZONS_BEGIN_TARGET(features) \
  AMAZONS_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define AMAZONS_END_TARGET AMAZONS_PRAGMA(clang attribute pop)
#else
#define AMAZONS_BEGIN_TARGET(features) \
  AMAZONS_PRAGMA(GCC push_options) AMAZONS_PRAGMA(GCC target(features))
#define AMAZONS_END_TARGET AMAZONS_PRAGMA(GCC pop_options)
#endif
