#pragma once

#include <cstddef>
#include <span>

#include "engine/position.hpp"
#include "eval/classic/terms.hpp"
#include "eval/net/evaluation.hpp"
#include "eval/net/network.hpp"
#include "eval/net/packed.hpp"
#include "eval/net/policy.hpp"

namespace amazons {

// The hot loops, compiled once for each instruction set from isa/entry_points.hpp. They use only
// integers, and all give the same answers. In a list of moves, a move may lack its arrow, and
// Move() only passes the turn.
struct Kernel {
  // For the side to move after each move.
  void (*classic_terms)(const Position&, std::span<const Move>, std::span<ClassicTerms>);
  void (*classic_scores)(const Position&, std::span<const Move>, std::span<Score>);
  void (*net_evaluations)(const PackedValueNet&, const Position&, std::span<const Move>,
                          std::span<Evaluation>);

  // The networks' inputs. The positions must all be on one board, with four amazons a side.
  void (*net_inputs)(std::span<const Position>, std::span<NetInputs>);
  void (*find_traits)(const Position&, BoardTraits&);

  // Fills the span with the likeliest moves, best first, and returns how many there are.
  std::size_t (*rank_moves)(const PolicyNet&, const Position&, const MoveBias&,
                            std::span<RankedMove>);
};

// Each is defined in isa/, and gives null where its kernel cannot run.
const Kernel* avx512_vnni_kernel();
const Kernel* avx512_kernel();
const Kernel* avx512_half_kernel();
const Kernel* avx2_kernel();
const Kernel* sse4_kernel();
const Kernel* neon_kernel();
const Kernel* wasm_kernel();
const Kernel* portable_kernel();

}  // namespace amazons
