#pragma once

#include <cstdint>
#include <optional>

#include "search/endgame/ending.hpp"
#include "search/endgame/fill_search.hpp"

namespace amazons {

// What counting squares proves about an ending, before any move is tried.
//
// Every bound sets a promise against a ceiling. A side can promise the fill of its sealed region:
// the opponent cannot enter it, and cannot get in later either, as the guards shoot back. While it
// plays like that it opens nothing, so the opponent is held to the squares that it reaches now.
class Counter {
 public:
  explicit Counter(std::size_t kilobytes) : fills_(kilobytes) {}

  struct Count {
    MoveBounds lead;  // with a legal move that secures the lower bound, if there is any move
    bool is_final;    // more steps would not improve it
  };

  // Both bounds, as tight as the steps allow.
  Count count(const Position& position, std::uint64_t steps_per_fill, Meter& meter);

  // These two do only as much work as the target needs. False means that nothing is proved.
  bool mover_succeeds(const Ending& ending, const Reach& reach, int target, Meter& meter);
  bool mover_fails(const Ending& ending, const Reach& reach, int target, Meter& meter);

  // For an ending that is over. Nothing if the meter runs out.
  std::optional<bool> final_count(const Ending& ending, const Reach& reach, int target,
                                  Meter& meter);

  // A cage: every move that lands and shoots in it fails, because counting decides the ending once
  // the opponent has answered with `threat`. No squares if the threat is too weak for that.
  Bitboard refuted_by(Move threat, const Ending& ending, int target, Meter& meter);

  // Swaps for spare moves each region where both sides can make all their moves whatever the other
  // does. The lead stays the same. Updates `reach`.
  FightSum split(const Ending& ending, Reach& reach, Meter& meter);

  // A move in `area`, which split() has swapped, that costs only itself. None if that is unproved.
  Move spare_move(const Position& position, Bitboard area, Meter& meter);

  void clear() { fills_.clear(); }

 private:
  bool can_promise(const Region& sealed, int moves, Meter& meter);
  bool leads_by(int lead, const Region& own, const Region& other, Meter& meter);
  std::optional<int> settled_moves(const Region& own, const Region& other, Meter& meter);

  FillSearch fills_;
};

}  // namespace amazons
