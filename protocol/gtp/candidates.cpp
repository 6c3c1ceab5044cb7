#include "protocol/gtp/candidates.hpp"

#include <algorithm>

namespace amazons {

void StepCandidates::put(std::size_t rank, const Line& line) {
  const Square square = step_of(line.moves.front(), step_);
  std::erase_if(lines_, [&](const Line& old) { return step_of(old.moves[0], step_) == square; });
  lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(std::min(rank, lines_.size())), line);
}

void survey_squares(std::vector<Move> moves, std::size_t step, std::size_t count,
                    const std::function<Move(std::size_t, const std::vector<Move>&)>& search) {
  for (std::size_t rank = 0; rank < count && !moves.empty(); ++rank) {
    const Move best = search(rank, moves);
    if (!best.exists()) return;
    std::erase_if(moves, [&](Move move) { return step_of(move, step) == step_of(best, step); });
  }
}

}  // namespace amazons
