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
std::vector<Move> play_tidy_line(Region region, Meter& meter, Accepts&& accepts) {
  std::vector<Move> line;
  line.reserve(region.empty.count());
  for (Move move; (move = choose_tidy_move(region, accepts)).exists();) {
    line.push_back(move);
    region = region.after(move);
  }
  meter.spend(line.size() + 1);
  return line;
}

}  // namespace

std::vector<Move> greedy_line(const Region& region, Meter& meter) {
  return play_tidy_line(region, meter, [] { return true; });
}

std::vector<Move> varied_line(const Region& region, Random& random, Meter& meter) {
  return play_tidy_line(region, meter, [&] { return random.below(2) == 0; });
}

}  // namespace amazons
