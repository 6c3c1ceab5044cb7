#include "search/endgame/fill_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/endgame/fill_order.hpp"

namespace amazons {
namespace {

constexpr std::uint64_t kFirstStepsPerTarget = 128;

// Up to this many empty squares, plain search is quicker than any help.
constexpr int kSmallRegion = 10;

// What a line proves about one of the parts in which it is played.
MoveBounds bounds_from(const Region& part, std::span<const Move> line) {
  MoveBounds bounds{0, part.empty.count(), Move()};
  for (const Move move : line) {
    if (part.squares().contains(move.from) && bounds.lower++ == 0) bounds.move = move;
  }
  return bounds;
}

// A part that is not yet proved, or that has a guard, is best left for later.
int readiness(const Region& part, const MoveBounds& fill) {
  return 1 + (fill.is_exact() ? 2 : 0) + (part.guards.none() ? 1 : 0);
}

}  // namespace

MoveBounds FillSearch::fill(const Region& region, Meter& meter, std::optional<int> target) {
  // Taking turns keeps one hard part, or one hard target, from starving the others.
  for (std::uint64_t steps_per_target = kFirstStepsPerTarget;; steps_per_target *= 2) {
    MoveBounds total;
    int best_readiness = 0;
    for_each_part(region, [&](const Region& part) {
      const MoveBounds bounds = narrow(part, steps_per_target, meter);
      total.lower += bounds.lower;
      total.upper += bounds.upper;
      if (readiness(part, bounds) > best_readiness) {
        best_readiness = readiness(part, bounds);
        total.move = bounds.move;
      }
    });
    if ((target ? total.decides(*target) : total.is_exact()) || meter.is_spent()) return total;
  }
}

MoveBounds FillSearch::recall(const Region& region) const {
  const std::optional<PackedBounds> known = cache_.find(region.fingerprint());
  return known ? known->unpack() : MoveBounds{0, region.empty.count(), Move()};
}

// The luck that found a line may not return on the later turns that have to follow it.
void FillSearch::remember_line(Region region, std::span<const Move> line, std::uint64_t steps) {
  while (std::ssize(line) > kSmallRegion) {
    region = region.after(line.front());
    line = line.subspan(1);
    for_each_part(region, [&](const Region& part) {
      cache_.store(part.fingerprint(), PackedBounds(recall(part).with(bounds_from(part, line))),
                   steps);
    });
  }
}

MoveBounds FillSearch::narrow(const Region& region, std::uint64_t steps_per_target, Meter& meter) {
  MoveBounds bounds = recall(region);
  if (bounds.is_exact()) return bounds;
  const std::uint64_t start = meter.used();
  const auto learn = [&](const MoveBounds& found) {
    bounds = bounds.with(found);
    cache_.store(region.fingerprint(), PackedBounds(bounds), meter.used() - start);
  };
  learn(bounds_from(region, greedy_line(region, meter)));
  if (region.empty.count() > kSmallRegion) {
    // Backtracking is slow to undo an early mistake, which a fresh start avoids at once.
    Random random(region.hash(), steps_per_target);
    const Meter::Allowance allowance(meter, steps_per_target);
    while (!bounds.is_exact() && !meter.is_spent()) {
      const std::vector<Move> line = varied_line(region, random, meter);
      if (std::ssize(line) <= bounds.lower) continue;
      learn(bounds_from(region, line));
      remember_line(region, line, meter.used() - start);
    }
  }
  for (int target = bounds.upper; target > bounds.lower && !meter.is_spent();
       target = std::min(target - 1, bounds.upper)) {
    const Meter::Allowance allowance(meter, steps_per_target);
    learn(decide(region, target, meter));
  }
  return bounds;
}

MoveBounds FillSearch::decide(const Region& region, int target, Meter& meter) {
  MoveBounds bounds = recall(region);
  if (bounds.decides(target) || meter.is_spent()) return bounds;
  const std::uint64_t start = meter.used();
  const Shape shape(region.squares());
  int best_upper = 0;
  bool tried_dead_ends = false;
  const bool stopped = tidiest_first(region, shape, [&](Move move) {
    meter.spend();
    const MoveBounds rest = shape.necks().contains(move.arrow)
                                ? decide_parts(region.after(move), target - 1, meter)
                                : decide(region.after(move), target - 1, meter);
    if (rest.lower >= bounds.lower) bounds = {rest.lower + 1, bounds.upper, move};
    best_upper = std::max(best_upper, rest.upper + 1);
    // The first move nearly always works, so dead ends are worth a look only once it has failed.
    if (bounds.lower < target && region.empty.count() > kSmallRegion &&
        !std::exchange(tried_dead_ends, true)) {
      const int most = region.empty.count() - dead_ends_.least_waste(region, meter);
      bounds.upper = std::min(bounds.upper, most);
    }
    return bounds.decides(target) || meter.is_spent();
  });
  if (!stopped) bounds.upper = std::min(bounds.upper, best_upper);
  cache_.store(region.fingerprint(), PackedBounds(bounds), meter.used() - start);
  return bounds;
}

MoveBounds FillSearch::decide_parts(const Region& region, int target, Meter& meter) {
  struct Part {
    Region region;
    MoveBounds bounds;
  };
  std::array<Part, kMaxAmazons> parts;
  int count = 0;
  MoveBounds total;
  for_each_part(region, [&](const Region& part) {
    parts[count] = {part, recall(part)};
    total.lower += parts[count].bounds.lower;
    total.upper += parts[count++].bounds.upper;
  });
  while (!total.decides(target) && !meter.is_spent()) {
    // Settle the small parts, so that the largest is asked only for what is still missing.
    Part& part = *std::min_element(parts.begin(), parts.begin() + count, [](auto& a, auto& b) {
      return std::pair(a.bounds.is_exact(), a.bounds.upper) <
             std::pair(b.bounds.is_exact(), b.bounds.upper);
    });
    const MoveBounds old = part.bounds;
    const int missing = std::min(old.upper, old.lower + target - total.lower);
    part.bounds = old.with(decide(part.region, missing, meter));
    total.lower += part.bounds.lower - old.lower;
    total.upper += part.bounds.upper - old.upper;
  }
  return total;
}

}  // namespace amazons
