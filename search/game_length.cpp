#include "search/game_length.hpp"

#include "search/endgame/region.hpp"

namespace amazons {

// A side has the moves of its sealed region whatever the other does, and no more than those of its
// open region while the other keeps its doors shut. So if the two counts agree, and the other can
// stay behind its doors for long enough, the game ends just when those moves are used up.
std::optional<int> plies_left(const Position& position, FillSearch& fills, Meter& meter) {
  if (position.is_over()) return 0;
  if (!position.is_separated()) return std::nullopt;
  for (const Color loser : kColors) {
    const Region own = open_region(position, loser);
    const Region other = open_region(position, opponent(loser));
    const int moves = fills.fill(own, meter).upper;
    const int winners_moves = loser == position.side_to_move() ? moves : moves + 1;
    if (fills.fill(sealed_region(other, own), meter, winners_moves).lower >= winners_moves &&
        fills.fill(sealed_region(own, other), meter).lower == moves) {
      return moves + winners_moves;
    }
  }
  return std::nullopt;
}

}  // namespace amazons
