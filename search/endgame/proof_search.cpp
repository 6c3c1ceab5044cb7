#include "search/endgame/proof_search.hpp"

#include <algorithm>

namespace amazons {
namespace {

constexpr std::uint64_t kStepsToCount = 300;

// A move that opens nothing to the opponent.
Move shooting_back(const Position& position) {
  for (const Square from : position.amazons(position.side_to_move())) {
    if (const Bitboard landings = position.landings(from); landings.any()) {
      return {from, landings.lowest(), from};
    }
  }
  return {};
}

// At least what `own` makes behind its guards less all that `other` can make. A fill is skipped
// when it is not needed for the target, or has little chance of reaching it.
int safe_lead(const Region& own, const Region& other, int target, FillSearch& fills, Meter& meter) {
  const Region sealed = sealed_region(own, other);
  const int most = other.empty.count();
  const bool is_contested = (own.empty & other.empty).any();
  if (is_contested && sealed.empty.count() - most < target) return -most;
  const Meter::Allowance allowance(meter, kStepsToCount);
  const int safe = fills.fill(sealed, meter).lower;
  if (is_contested || safe - most >= target) return safe - most;
  return safe - fills.fill(other, meter).upper;
}

}  // namespace

ProofSearch::Count ProofSearch::count(const Position& position, std::uint64_t steps_per_fill,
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

MoveBounds ProofSearch::narrow(const Position& position, const MoveBounds& bounds, int target,
                               Meter& meter) {
  Reach reach(position);
  const Region safe = sealed_region(reach.mover, reach.rival);
  const Ending ending = without_settled_regions({position}, reach, fills_, meter);
  const Bitboard settled = kFrame.without(reach.mover.squares());
  const MoveBounds spare_moves = fills_.fill(safe.within(settled), meter);
  if (!spare_moves.is_exact()) return bounds;
  MoveBounds found = ending.is_over() ? bounds.with(final_lead(ending, reach, target, meter))
                                      : try_moves(ending, reach, bounds, target, 0, meter);
  if (ending.is_over() || !found.move.exists()) found.move = spare_moves.move;
  return found;
}

MoveBounds ProofSearch::decide(const Ending& unreduced, int target, int ply, Meter& meter) {
  meter.spend(2);
  Reach reach(unreduced.board);
  const Ending ending = without_settled_regions(unreduced, reach, fills_, meter);
  if (ending.is_over()) return final_lead(ending, reach, target, meter);

  const int needed = target - ending.spare;
  MoveBounds bounds{ending.spare + safe_lead(reach.mover, reach.rival, needed, fills_, meter),
                    ending.spare + reach.mover.empty.count(), Move()};
  if (bounds.decides(target)) return bounds;
  bounds.upper = ending.spare - safe_lead(reach.rival, reach.mover, 1 - needed, fills_, meter);
  if (bounds.decides(target)) return bounds;

  const std::uint64_t key = ending.hash();
  if (const auto known = cache_.find(key)) bounds = known->unpack().with(bounds);
  if (bounds.decides(target) || meter.is_spent()) return bounds;
  const std::uint64_t start = meter.used();
  bounds = try_moves(ending, reach, bounds, target, ply, meter);
  cache_.store(key, PackedBounds(bounds), meter.used() - start);
  return bounds;
}

MoveBounds ProofSearch::final_lead(const Ending& ending, const Reach& reach, int target,
                                   Meter& meter) {
  const MoveBounds rest = fills_.fill(reach.rival, meter, ending.spare - target + 1);
  return {ending.spare - rest.upper, ending.spare - rest.lower, Move()};
}

MoveBounds ProofSearch::try_moves(const Ending& ending, const Reach& reach, MoveBounds bounds,
                                  int target, int ply, Meter& meter) {
  int best_upper = bounds.lower;
  const auto stops_at = [&](Move move) {
    const MoveBounds reply = decide(ending.after(move), 2 - target, ply + 1, meter);
    if (1 - reply.upper > bounds.lower) bounds = {1 - reply.upper, bounds.upper, move};
    best_upper = std::max(best_upper, 1 - reply.lower);
    return bounds.lower >= target || meter.is_spent();
  };
  const bool can_pass = ending.spare > 0;
  const bool passes_first = can_pass && reach.contested().none();
  if (passes_first && stops_at(Move())) return bounds;
  const Move hint = bounds.move;
  if (hint.exists() && ending.board.is_legal(hint) && stops_at(hint)) return bounds;
  std::vector<ProofMove>& moves = moves_by_ply_[ply];
  list_proof_moves(ending.board, moves, meter);
  if (meter.is_spent()) return bounds;
  for (const ProofMove& ranked : moves) {
    if (ranked.move != hint && stops_at(ranked.move)) return bounds;
  }
  if (can_pass && !passes_first && stops_at(Move())) return bounds;
  bounds.upper = std::min(bounds.upper, best_upper);
  return bounds;
}

}  // namespace amazons
