#include "search/endgame/dead_ends.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace amazons {
namespace {

constexpr int kMaxDeadEndSquares = 8;

// Visits every state of one dead end that the kinder rules allow.
class DeadEndGame {
 public:
  DeadEndGame(Bitboard outside, int amazons, Meter& meter)
      : outside_(outside), amazons_(amazons), meter_(meter) {
    waste_.fill(kMaxDeadEndSquares);
  }

  // All zeros, which claims nothing, if there are too many states.
  DeadEnds::Waste play(const Region& start) {
    visit(start);
    return waste_;
  }

 private:
  static constexpr std::size_t kMaxStates = 350;
  static constexpr std::size_t kSeenSlots = 512;

  bool is_new(const Region& state) {
    const Fingerprint key = state.fingerprint();
    const Fingerprint vacant;
    std::size_t slot = key.first % kSeenSlots;
    while (seen_[slot] != vacant && seen_[slot] != key) slot = (slot + 1) % kSeenSlots;
    return std::exchange(seen_[slot], key) == vacant;
  }

  void visit(const Region& state) {
    if (waste_.front() == 0 || !is_new(state)) return;
    meter_.spend();
    if (++states_ == kMaxStates) return waste_.fill(0);
    const int inside = state.amazons.count();
    const auto empty = static_cast<std::uint8_t>(state.empty.count());
    for (auto i = std::min<std::size_t>(inside, waste_.size() - 1); i < waste_.size(); ++i) {
      waste_[i] = std::min(waste_[i], empty);
    }
    for (const Square from : state.amazons) move_from(state, Bitboard(from));
    if (inside == amazons_) return;
    const Bitboard in_sight = queen_reach(outside_, state.empty);
    for (const Square arrow : in_sight) visit(state.within(kFrame.without(Bitboard(arrow))));
    for (const Square to : in_sight) land(state, to);
  }

  void move_from(const Region& state, Bitboard from) {
    const bool is_guard = (state.guards & from).any();
    Region lifted = state.within(kFrame.without(from));
    if (!is_guard) lifted.empty |= from;
    const Bitboard landings = queen_reach(from.lowest(), state.empty | outside_);
    for (const Square to : landings& state.empty) {
      if (is_guard) {
        visit(placed(lifted, to));
      } else {
        land(lifted, to);
      }
    }
    if ((landings & outside_).any()) visit(lifted);
  }

  void land(const Region& lifted, Square to) {
    const Region landed = placed(lifted, to);
    const Bitboard targets = queen_reach(to, landed.empty | outside_);
    for (const Square arrow : targets& landed.empty) {
      visit(landed.within(kFrame.without(Bitboard(arrow))));
    }
    if ((targets & outside_).any()) visit(landed);
  }

  static Region placed(const Region& lifted, Square to) {
    return {lifted.empty.without(Bitboard(to)), lifted.amazons | Bitboard(to), lifted.guards};
  }

  Bitboard outside_;
  int amazons_;
  Meter& meter_;
  DeadEnds::Waste waste_{};
  std::size_t states_ = 0;
  std::array<Fingerprint, kSeenSlots> seen_{};
};

// The neck, and all that its loss would cut off from the largest part of `squares`.
Bitboard behind_neck(Square neck, Bitboard squares) {
  Bitboard largest;
  for (Bitboard left = squares.without(Bitboard(neck)); left.count() > largest.count();) {
    const Bitboard part = flood(Bitboard(left.lowest()), left);
    if (part.count() > largest.count()) largest = part;
    left = left.without(part);
  }
  return squares.without(largest);
}

// The largest dead ends that are small enough to play out. They do not overlap.
std::vector<Bitboard> find_dead_ends(Bitboard squares, Meter& meter) {
  std::vector<Bitboard> found;
  Bitboard covered;
  for (const Square neck : Shape(squares).necks()) {
    if (covered.contains(neck)) continue;
    meter.spend();
    const Bitboard dead_end = behind_neck(neck, squares);
    if (dead_end.count() == 1 || dead_end.count() > kMaxDeadEndSquares) continue;
    std::erase_if(found, [&](Bitboard other) { return (other & dead_end).any(); });
    found.push_back(dead_end);
    covered |= dead_end;
  }
  return found;
}

}  // namespace

int DeadEnds::least_waste(const Region& region, Meter& meter) {
  const int amazons = region.amazons.count();
  std::array<int, kMaxAmazons + 1> least{};  // by the most amazons that end in the dead ends so far
  for (const Bitboard dead_end : find_dead_ends(region.squares(), meter)) {
    if (meter.is_spent()) break;
    const Waste waste = waste_in(region, dead_end, meter);
    for (int total = amazons; total >= 0; --total) {
      least[total] += waste[0];
      for (int here = 1; here <= total && here < std::ssize(waste); ++here) {
        least[total] = std::min(least[total], least[total - here] + waste[here]);
      }
    }
  }
  return least[amazons];
}

DeadEnds::Waste DeadEnds::waste_in(const Region& region, Bitboard dead_end, Meter& meter) {
  const Region inside = region.within(dead_end);
  const Bitboard doorstep = dilate(dead_end) & region.squares().without(dead_end);
  const int amazons = region.amazons.count();
  const Fingerprint key = inside.fingerprint().with(doorstep).with(amazons);
  if (const std::optional<Waste> known = cache_.find(key)) return *known;
  const std::uint64_t start = meter.used();
  const Waste waste = DeadEndGame(doorstep, amazons, meter).play(inside);
  cache_.store(key, waste, meter.used() - start);
  return waste;
}

}  // namespace amazons
