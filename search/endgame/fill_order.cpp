#include "search/endgame/fill_order.hpp"

namespace amazons {
namespace {

template <typename Accepts>
Move choose_tidy_move(const Region& region, Accepts&& accepts) {
  const Shape shape(region.squares());
  Move chosen;
  tidiest_first(region, shape, [&](Move move) {
    if (chosen.exists() && move.arrow != chosen.arrow && shape.necks().contains(move.arrow)) {
      return true;
    }
    chosen = move;
    return accepts();
  });
  return chosen;
}

template <typename Accepts>
MoveBounds play_tidy_line(Region region, Meter& meter, Accepts&& accepts) {
  MoveBounds line{0, region.empty.count(), choose_tidy_move(region, accepts)};
  for (Move move = line.move; move.exists(); move = choose_tidy_move(region, accepts)) {
    region = region.after(move);
    ++line.lower;
  }
  meter.spend(line.lower + 1);
  return line;
}

}  // namespace

MoveBounds greedy_line(const Region& region, Meter& meter) {
  return play_tidy_line(region, meter, [] { return true; });
}

MoveBounds varied_line(const Region& region, Random& random, Meter& meter) {
  return play_tidy_line(region, meter, [&] { return random.below(2) == 0; });
}

}  // namespace amazons
