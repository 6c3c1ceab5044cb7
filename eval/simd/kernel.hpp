#pragma once

// Everything that the kernel sources need is included here, ahead of any switch of instruction
// set, so that no shared inline function is compiled for a processor that the user may not have.
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "engine/position.hpp"
#include "eval/classic/terms.hpp"
#include "eval/evaluator.hpp"
#include "eval/net/network.hpp"
#include "eval/net/policy.hpp"

#if defined(__x86_64__)
#define AMAZONS_HAS_AVX2_KERNEL
#endif

namespace amazons {

// The number of moves that the widest kernel scores at once.
inline constexpr std::size_t kBatchSize = 16;

// The hot loops, compiled once for each instruction set from kernel.inc. The first two describe
// the positions after the given moves, for the side that is then to move. A move may lack its
// arrow, and Move() only passes the turn.
struct Kernel {
  void (*classic_terms)(const Position&, std::span<const Move>, std::span<ClassicTerms>);
  void (*net_evaluations)(const ValueNet&, const Position&, std::span<const Move>,
                          std::span<Evaluation>);

  // The networks' inputs. The positions must all be on one square board, with four amazons a side.
  void (*net_inputs)(std::span<const Position>, std::span<NetInputs>);
  void (*find_traits)(const Position&, BoardTraits&);

  // Fills the span with the likeliest moves, best first, and returns how many there are.
  std::size_t (*rank_moves)(const PolicyNet&, const Position&, const MoveBias&,
                            std::span<RankedMove>);
};

extern const Kernel kPortableKernel;
#ifdef AMAZONS_HAS_AVX2_KERNEL
extern const Kernel kAvx2Kernel;
#endif

}  // namespace amazons
