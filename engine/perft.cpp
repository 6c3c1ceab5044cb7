#include "engine/perft.hpp"

#include "engine/movegen.hpp"

namespace amazons {

std::uint64_t perft(const Position& position, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) return count_moves(position);
  if (depth == 2) return count_replies(position);
  std::uint64_t total = 0;
  for_each_move(position, [&](Move move) { total += perft(position.after(move), depth - 1); });
  return total;
}

}  // namespace amazons
