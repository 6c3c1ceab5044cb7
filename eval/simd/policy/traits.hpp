#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "eval/net/policy.hpp"
#include "eval/simd/policy/grids.hpp"
#include "eval/simd/policy/influence.hpp"

// The policy network's inputs, as listed in eval/net/policy.hpp. Changing what one means makes a
// new feature set, which a network file has to name.
namespace amazons::AMAZONS_ISA {

// A count in eight grades, which widen as it grows.
inline int grade(int count) {
  static constexpr std::array<std::uint8_t, 15> kGrades{0, 1, 2, 3, 3, 4, 4, 5,
                                                        5, 5, 6, 6, 6, 6, 7};
  return kGrades[std::min(count, 14)];
}

inline Bytes grade_in_sight(Bytes squares) { return graded<0, 1, 2, 4, 6, 9, 13>(squares); }
inline Bytes grade_nearby(Bytes squares) { return graded<0, 3, 7, 13, 22, 34, 50>(squares); }

// Numbers the pairs of naturals without regard to their order.
inline Bytes unordered_pairs(Bytes a, Bytes b) {
  const Bytes high = most(a, b);
  return (high * (high + 1) >> 1) + least(a, b);
}

// How near one side's amazons are to some squares. A distance counts from 0 for one king step.
struct Nearness {
  static constexpr int kFar = Influence::kKingSteps;

  [[gnu::always_inline]] Nearness(const Influence& side, int at) {
    for (const Influence::Amazon& amazon : side.amazons) {
      Bytes distance = bytes_of(kFar);
#pragma GCC unroll 5
      for (const Bitboard circle : amazon.king) distance += marks(circle, at);
      second = least(second, most(first, distance));
      first = least(first, distance);
      within_three -= ~above(distance, 2);
      nearest = least(nearest, distance * 8 + bytes_of(grade(amazon.room)));
    }
    const Bytes ever = marks(side.ever, at);
    queen_class = -(marks(side.moves, at) + marks(side.two_moves, at) + ever);
    king_class = first - ~(ever | ~above(first, kFar - 1));
  }

  Bytes first = bytes_of(kFar);
  Bytes second = bytes_of(kFar);
  Bytes within_three{};
  Bytes nearest = bytes_of(8 * kFar);  // her distance, and the grade of her room
  Bytes queen_class;                   // never, further, two moves, one
  Bytes king_class;                    // the distance, or one more for never
};

class TraitFinder {
 public:
  TraitFinder(const Position& position, BoardTraits& traits)
      : position_(position),
        traits_(traits),
        sides_{{position, position.side_to_move()}, {position, opponent(position.side_to_move())}},
        ground_{sides_[0].ground(sides_[1], position.empty()),
                sides_[1].ground(sides_[0], position.empty())} {}

  const Influence& mover() const { return sides_[0]; }

  void run() {
    traits_.phase = (sides_[0].ever & sides_[1].ever).count() / 4;
    // Two small counts share each byte of these, the mover's in the lower half.
    Grid ground;
    Grid in_reach;
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      ground.set(at, (marks(ground_[0], at) & 1) | (marks(ground_[1], at) & 16));
      in_reach.set(at, (marks(sides_[0].moves, at) & 1) | (marks(sides_[1].moves, at) & 16));
    }
    find_distances();
    find_lines(Sights(position_, ground));
    find_surroundings(ground, in_reach);
    find_places();
#pragma GCC unroll 10
    for (int at = 0; at < Square::kSlots; ++at)
      traits_.values[kShape][at] = kShapeClasses[traits_.values[kShape][at]];
    for (const Influence::Amazon& amazon : sides_[0].amazons) describe_amazon(amazon);
  }

 private:
  void put(int trait, int at, Bytes values) {
    std::memcpy(&traits_.values[trait][at], &values, sizeof values);
  }

  void find_distances() {
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      const Nearness ours(sides_[0], at);
      const Nearness theirs(sides_[1], at);
      put(kQueenDistances, at, ours.queen_class * 4 + theirs.queen_class);
      put(kKingDistances, at, ours.king_class * 7 + theirs.king_class);
      put(kSecondDistances, at, ours.second * 6 + theirs.second);
      put(kAmazonsNearby, at, ours.within_three * 5 + theirs.within_three);
      put(kNearestFriend, at, ours.nearest);
      put(kNearestFoe, at, theirs.nearest);

      Bytes watchers{};
      Bytes least_mobility = bytes_of(7);
      for (const Influence::Amazon& foe : sides_[1].amazons) {
        const Bytes seen = marks(foe.moves, at);
        watchers -= seen;
        least_mobility = least(least_mobility, ~seen | bytes_of(grade(foe.mobility / 2)));
      }
      put(kWatchers, at, watchers * 8 + least_mobility);
    }
  }

  void find_places() {
    const Bytes last_file = bytes_of(position_.size().width - 1);
    const Bytes last_rank = bytes_of(position_.size().height - 1);
    for (int at = 0; at < kGridCells; at += kGridStep) {
      const auto file = load<Bytes>(&kFiles[at]);
      const auto rank = load<Bytes>(&kRanks[at]);
      put(kPlace, at,
          unordered_pairs(least(file, last_file - file), least(rank, last_rank - rank)));
    }
  }

  void find_lines(const Sights& sights) {
    for (int at = 0; at < kGridCells; at += kGridStep) {
      Bytes classes[8];
      Bytes shape{};
      Bytes ours{};
      Bytes theirs{};
#pragma GCC unroll 8
      for (int direction = 0; direction < 8; ++direction) {
        const Bytes sight = sights.sight(direction, at);
        const Bytes length = sight & 15;
        classes[direction] = (sight >> 4) * 5 + least(length, bytes_of(4));
        shape |= above(length, 0) & bytes_of(1 << direction);
        ours += sights.sum(direction, at) & 15;
        theirs += sights.sum(direction, at) >> 4;
      }
      for (int axis = 0; axis < 4; ++axis)
        put(kFirstAxis + axis, at, unordered_pairs(classes[axis], classes[axis + 4]));
      put(kShape, at, shape);
      put(kGroundInSight, at, grade_in_sight(ours) * 8 + grade_in_sight(theirs));
    }
  }

  void find_surroundings(const Grid& ground, const Grid& in_reach) {
    // Spreading twice over empty squares keeps out what lies behind a wall.
    Grid beside[2];
#pragma GCC unroll 8
    for (int at = 0; at < kGridCells; at += kGridStep) {
      const Bytes sums = ground.block_sum(at) & marks(position_.empty(), at);
      beside[0].set(at, sums & 15);
      beside[1].set(at, sums >> 4);
    }
    for (int at = 0; at < kGridCells; at += kGridStep) {
      const Bytes reached = in_reach.block_sum(at);
      put(kNeighboursInReach, at,
          least(reached & 15, bytes_of(7)) * 8 + least(reached >> 4, bytes_of(7)));
      put(kGroundNearby, at,
          grade_nearby(beside[0].block_sum(at)) * 8 + grade_nearby(beside[1].block_sum(at)));
    }
  }

  // Some traits say nothing about an amazon's own square, so her freedom and what depends on her
  // take their place.
  void describe_amazon(const Influence::Amazon& amazon) {
    const Influence& theirs = sides_[1];
    const Bitboard far = amazon.king[Influence::kKingSteps - 1] & position_.empty();
    const Bitboard only_hers = far.without(sides_[0].far_twice);
    const Bitboard only_her_moves = amazon.moves.without(sides_[0].moves_twice);
    const bool is_enclosed = (amazon.king[0] & theirs.ever).none();
    const int at = amazon.square.index();
    traits_.values[kQueenDistances][at] = std::min(only_hers.without(theirs.ever).count(), 15);
    traits_.values[kKingDistances][at] = (is_enclosed ? 24 : 0) + std::min(amazon.room, 23);
    traits_.values[kGroundInSight][at] =
        grade(far.count() / 4) * 8 + grade((only_hers & ground_[0]).count());
    traits_.values[kWatchers][at] = grade(only_her_moves.without(theirs.moves).count()) * 8 +
                                    grade((only_her_moves & theirs.moves).count());
  }

  const Position& position_;
  BoardTraits& traits_;
  Influence sides_[2];  // the mover's first
  Bitboard ground_[2];
};

inline void find_traits(const Position& position, BoardTraits& traits) {
  TraitFinder(position, traits).run();
}

}  // namespace amazons::AMAZONS_ISA
