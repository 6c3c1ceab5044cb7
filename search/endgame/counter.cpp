#include "search/endgame/counter.hpp"

#include <cassert>

namespace amazons {
namespace {

constexpr std::uint64_t kStepsToCount = 300;

// Up to this many squares, plodding_moves() is worth a try before the fill search.
constexpr int kMostSquaresToPlod = 12;

// A move that opens nothing to the opponent.
Move shooting_back(const Position& position) {
  for (const Square from : position.amazons(position.side_to_move())) {
    if (const Bitboard landings = position.landings(from); landings.any()) {
      return {from, landings.lowest(), from};
    }
  }
  return {};
}

// The length of one line of king steps that shoot back: no fill is quicker to find.
int plodding_moves(const Region& region) {
  int moves = 0;
  Bitboard left = region.empty;
  for (const Square amazon : region.amazons& dilate(left)) {
    for (Bitboard at(amazon), next; (next = dilate(at) & left).any(); ++moves) {
      at = Bitboard(next.bits() & -next.bits());
      left ^= at;
    }
  }
  return moves;
}

// The squares that a slide from one square to the other passes or ends on.
Bitboard slide_path(Square from, Square to) {
  const auto sign = [](int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); };
  const int step = sign(to.file() - from.file()) + Square::kStride * sign(to.rank() - from.rank());
  Bitboard path;
  for (int index = to.index(); index != from.index(); index -= step) {
    path |= Bitboard(Square::from_index(index));
  }
  return path;
}

}  // namespace

Counter::Count Counter::count(const Position& position, std::uint64_t steps_per_fill,
                              Meter& meter) {
  bool is_final = true;
  const auto fill = [&](const Region& region) {
    const Meter::Allowance allowance(meter, steps_per_fill);
    const MoveBounds bounds = fills_.fill(region, meter);
    is_final = is_final && bounds.is_exact();
    return bounds;
  };
  const Reach reach(position);
  if (position.is_over()) {
    const MoveBounds rest = fill(reach.rival);
    return {{-rest.upper, -rest.lower, Move()}, is_final};
  }
  const MoveBounds safe = fill(sealed_region(reach.mover, reach.rival));
  const int rival_safe = fill(sealed_region(reach.rival, reach.mover)).lower;
  const int most = fill(reach.mover).upper;
  const int rival_most = fill(reach.rival).upper;
  const Move move = safe.move.exists() ? safe.move : shooting_back(position);
  return {{safe.lower - rival_most, most - rival_safe, move}, is_final};
}

bool Counter::can_promise(const Region& sealed, int moves, Meter& meter) {
  if (moves <= 0) return true;
  const int squares = sealed.empty.count();
  if (squares < moves) return false;
  if (squares <= kMostSquaresToPlod && plodding_moves(sealed) >= moves) return true;
  const Meter::Allowance allowance(meter, kStepsToCount);
  return fills_.fill(sealed, meter, moves).lower >= moves;
}

bool Counter::leads_by(int lead, const Region& own, const Region& other, Meter& meter) {
  const Region sealed = sealed_region(own, other);
  if (can_promise(sealed, lead + other.empty.count(), meter)) return true;
  // The other side's defects lower its ceiling, but are too dear to look for in a fight.
  if ((own.empty & other.empty).any()) return false;
  const int most = [&] {
    const Meter::Allowance allowance(meter, kStepsToCount);
    return fills_.fill(other, meter).upper;
  }();
  return most < other.empty.count() && can_promise(sealed, lead + most, meter);
}

bool Counter::mover_succeeds(const Ending& ending, const Reach& reach, int target, Meter& meter) {
  return leads_by(target - ending.spare, reach.mover, reach.rival, meter);
}

bool Counter::mover_fails(const Ending& ending, const Reach& reach, int target, Meter& meter) {
  const int lead = 1 - target + ending.spare;  // that the rival needs
  if (leads_by(lead, reach.rival, reach.mover, meter)) return true;

  // A move takes two squares. So if the rival's amazons that have no territory to fill touch three
  // contested ones, one of them gets a move, and the square is lost to the mover: a gain of two.
  const int moves = lead - 2 + reach.mover.empty.count();
  Region sealed = sealed_region(reach.rival, reach.mover);
  if (sealed.empty.count() < moves) return false;
  const Bitboard idle = moves <= 0 ? sealed.amazons : sealed.amazons.without(dilate(sealed.empty));
  if ((dilate(idle) & reach.contested()).count() < 3) return false;
  sealed = sealed.within(kFrame.without(idle));
  return can_promise(sealed, moves, meter);
}

std::optional<bool> Counter::final_count(const Ending& ending, const Reach& reach, int target,
                                         Meter& meter) {
  assert(ending.is_over());
  const int too_many = ending.spare - target + 1;
  const MoveBounds rest = fills_.fill(reach.rival, meter, too_many);
  return rest.decides(too_many) ? std::optional(rest.upper < too_many) : std::nullopt;
}

// Play the threat first, and call what the mover can then reach its cage. A move that lands and
// shoots in the cage, off the threat's path, leaves the threat legal and the rival's sealed region
// as it is. It burns a square of the cage, so the mover makes no more moves in all than the cage
// has squares, that one included.
Bitboard Counter::refuted_by(Move threat, const Ending& ending, int target, Meter& meter) {
  const Position passed = ending.board.after_pass();
  if (!threat.exists() || !passed.is_legal(threat)) return {};
  meter.spend();
  const Reach caged(passed.after(threat));
  const int moves = ending.spare + caged.mover.empty.count() - target;  // besides the threat
  if (!can_promise(sealed_region(caged.rival, caged.mover), moves, meter)) return {};
  return caged.mover.squares().without(slide_path(threat.from, threat.to) |
                                       slide_path(threat.to, threat.arrow));
}

// The moves that one side has in an uncontested region, if the other side cannot affect them: its
// promise must meet its own ceiling.
std::optional<int> Counter::settled_moves(const Region& own, const Region& other, Meter& meter) {
  const int squares = own.empty.count();
  if (squares <= 1 || (squares <= kMostSquaresToPlod && plodding_moves(own) == squares))
    return squares;
  const Meter::Allowance allowance(meter, kStepsToCount);
  const Region sealed = sealed_region(own, other);
  const MoveBounds safe = fills_.fill(sealed, meter);
  const bool is_most = sealed.guards.none() || safe.lower == squares
                           ? safe.is_exact()
                           : safe.lower == fills_.fill(own, meter).upper;
  return is_most ? std::optional(safe.lower) : std::nullopt;
}

FightSum Counter::split(const Ending& ending, Reach& reach, Meter& meter) {
  FightSum sum{ending, {}};
  const Bitboard empty = reach.mover.empty | reach.rival.empty;
  const Bitboard live = empty | ending.board.amazons();
  Bitboard kept;
  int spare = ending.spare;
  for (Bitboard left = empty; left.any();) {
    const Bitboard area = flood(Bitboard(left.lowest()), live);
    left = left.without(area);
    if ((area & reach.contested()).none()) {
      const Region mover = reach.mover.within(area);
      const Region rival = reach.rival.within(area);
      const std::optional<int> gain = settled_moves(mover, rival, meter);
      if (const std::optional<int> loss = gain ? settled_moves(rival, mover, meter) : gain) {
        spare += *gain - *loss;
        continue;
      }
    }
    kept |= area;
    sum.fights[sum.size++] = {area, shape_of(ending.board, area)};
  }
  if (empty.without(kept).any()) {
    sum.ending = ending.within(kept, spare);
    reach.mover.empty &= kept;
    reach.rival.empty &= kept;
  }
  return sum;
}

Move Counter::spare_move(const Position& position, Bitboard area, Meter& meter) {
  const Reach reach(position);
  const Region sealed = sealed_region(reach.mover, reach.rival);
  const MoveBounds fill = fills_.fill({sealed.empty & area, sealed.amazons, sealed.guards}, meter);
  return fill.is_exact() ? fill.move : Move();
}

}  // namespace amazons
