#include "search/endgame/fill.hpp"

namespace amazons {
namespace {

constexpr std::uint64_t kStepsPerEstimate = 400;

}  // namespace

MoveBounds Filler::fill(const Position& position, Color color, const Budget& budget) {
  Meter meter(budget);
  return search_.fill(open_region(position, color), meter);
}

int Filler::estimate_lead(const Position& position) {
  const auto moves_of = [&](Color color) {
    int moves = 0;
    // Splitting drops what the colour cannot reach.
    for_each_part({position.empty(), position.amazons(color), Bitboard()},
                  [&](const Region& part) { moves += estimate_moves(part); });
    return moves;
  };
  return moves_of(position.side_to_move()) - moves_of(opponent(position.side_to_move()));
}

int Filler::estimate_moves(const Region& part) {
  const std::uint64_t key = part.hash();
  if (const std::optional<std::uint8_t> known = estimates_.find(key)) return *known;
  // What an earlier search had left behind would make this one get further.
  scratch_search_.clear();
  Meter meter({.steps = kStepsPerEstimate});
  // A line that has not turned up yet is likelier than a defect that has not been proved.
  const int moves = scratch_search_.fill(part, meter).upper;
  estimates_.store(key, static_cast<std::uint8_t>(moves), meter.used());
  return moves;
}

}  // namespace amazons
