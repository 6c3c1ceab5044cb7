#include "search/endgame/ending.hpp"

#include <optional>

namespace amazons {
namespace {

constexpr std::uint64_t kStepsToSettle = 300;

// The moves that one side has in an uncontested region, if the other side cannot affect them.
std::optional<int> settled_moves(const Region& own, const Region& other, FillSearch& fills,
                                 Meter& meter) {
  if (own.empty.none()) return 0;
  const Meter::Allowance allowance(meter, kStepsToSettle);
  const Region sealed = sealed_region(own, other);
  const MoveBounds safe = fills.fill(sealed, meter);
  const bool is_most = sealed.guards.none() || safe.lower == own.empty.count()
                           ? safe.is_exact()
                           : safe.lower == fills.fill(own, meter).upper;
  return is_most ? std::optional(safe.lower) : std::nullopt;
}

}  // namespace

Ending without_settled_regions(const Ending& ending, Reach& reach, FillSearch& fills,
                               Meter& meter) {
  const Bitboard live = reach.mover.squares() | reach.rival.squares();
  Bitboard kept = flood(reach.contested(), live);
  int spare = ending.spare;
  for (Bitboard left = live.without(kept); left.any();) {
    const Bitboard area = flood(Bitboard(left.lowest()), left);
    left ^= area;
    const Region mover = reach.mover.within(area);
    const Region rival = reach.rival.within(area);
    const std::optional<int> gain = settled_moves(mover, rival, fills, meter);
    const std::optional<int> loss = gain ? settled_moves(rival, mover, fills, meter) : std::nullopt;
    if (gain && loss) {
      spare += *gain - *loss;
    } else {
      kept |= area;
    }
  }
  const Position& board = ending.board;
  if (kept == (board.empty() | board.amazons())) return ending;
  reach.mover = reach.mover.within(kept);
  reach.rival = reach.rival.within(kept);
  const ByColor<Bitboard> amazons{board.amazons(Color::kWhite) & kept,
                                  board.amazons(Color::kBlack) & kept};
  const Bitboard arrows = Bitboard::rectangle(board.size()).without(kept);
  return {Position(board.size(), amazons, arrows, board.side_to_move()), spare};
}

}  // namespace amazons
