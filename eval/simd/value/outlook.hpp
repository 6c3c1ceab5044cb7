#pragma once

#include "eval/simd/board/places.hpp"
#include "eval/simd/board/reach.hpp"
#include "eval/simd/board/terrain.hpp"
#include "eval/simd/value/input_writer.hpp"

namespace amazons::AMAZONS_ISA {

// Defines the inputs that say what the next move or two may bring each amazon: the ground that she
// can win, the ground that she can lose, and the foes that she is up against.
template <int Side>
class Outlook {
 public:
  using Set = Packed<Side>;
  using Writer = InputWriter<Side>;

  // `unclaimed` is the contested squares that we do not reach first by king steps.
  Outlook(const Batch<Side>& batch, const TeamReach<Side>& ours, const Set& contested,
          const Set& unclaimed)
      : ours_(ours), bottlenecks_(find_bottlenecks(batch.empty)) {
    for (int d = 0; d < kTheirSteps; ++d) their_king_[d] = rival(ours.king[d]);
    for (int i = 0; i < kNetAmazons; ++i) {
      gains_[i] = overtaken(i, batch.empty) & unclaimed;
      gain_counts_[i] = count(gains_[i]);
      move_counts_[i] = count(ours.amazons[i].queen[0]);
    }
    Set gained;
    TeamReach<Side>::combine(gains_[0], gains_[1], gains_[2], gains_[3], gained, gained_twice_);
    threatened_ = rival(gained);
    held_once_ = contested.without(unclaimed).without(ahead_by(1, ours.king_twice, their_king_));

    // A path that passes beside a foe is the easiest to block.
    const Plane<Side> clear = batch.empty.without(king_step(rival(batch.team), batch.empty));
    const Plane<Side> one_move = queen_step(batch.team, clear | batch.team) & clear;
    clear_reach_ = count(pack(queen_step(one_move, clear)) & contested);
  }

  void describe(int index, const Places& places, const Set& necks, Writer out) const {
    const auto& amazon = ours_.amazons[index];
    out.put(gain_counts_[index]);
    out.count(gains_[index], {gained_twice_});
    out.put(clear_reach_);

    const Set nearest = ahead_by(1, amazon.king, ours_.king_twice);
    const Set two_moves_away = rival(ours_.queen[1]);
    out.count(nearest, {threatened_, held_once_, two_moves_away, rival(ours_.beside_moves)});
    out.count_few(bottlenecks_, {nearest & two_moves_away, amazon.king[0], amazon.king[1]});
    out.count_few(necks, {amazon.queen[0]});

    // Where her arrow can hem a foe in.
    out.count_few(amazon.queen[1] & their_king_[0], {their_king_[0], ours_.queen_twice[1]});
    describe_foes(index, places, out);
  }

 private:
  static constexpr int kTheirSteps = TeamReach<Side>::kOwnKingSteps;
  static constexpr int kStepsOnward = 3;

  // Necks as they are while no amazon moves.
  static Set find_bottlenecks(const Plane<Side>& empty) {
    Plane<Side> parted;
#pragma GCC unroll 10
    for (int rank = 0; rank < Side; ++rank) {
      const Lanes below = rank > 0 ? empty[rank - 1] : Lanes{};
      const Lanes above = rank + 1 < Side ? empty[rank + 1] : Lanes{};
      parted[rank] = empty[rank] & parts_neighbours(below, empty[rank], above);
    }
    return pack(parted);
  }

  // The squares to which one of her landings is fewer king steps than any foe is, up to four.
  Set overtaken(int index, const Plane<Side>& empty) const {
    const auto& amazon = ours_.amazons[index];
    Set onward[kStepsOnward];
    walk(ours_.beside_landings[index], empty, onward, kStepsOnward);
    Set ahead = amazon.queen[0] | amazon.beside_moves.without(their_king_[0]);
    for (int d = 0; d < kStepsOnward; ++d) ahead |= onward[d].without(their_king_[d + 1]);
    return ahead;
  }

  // How many foes touch her, and the moves and the gain of the nearest. Among equally near foes the
  // lowest figure counts, so that their order does not matter.
  void describe_foes(int index, const Places& places, Writer& out) const {
    constexpr int kFigureBits = 7;
    constexpr int kWeightOfTouch = 8;
    const Lanes near = splat(Places::kFarthestNeighbour);
    Lanes touching{};
    Lanes moves = splat(kMaxNetInput << kFigureBits);
    Lanes gain = moves;
    for (int foe = 0; foe < kNetAmazons; ++foe) {
      const Lanes distance = places.to_foe(index, foe);
      touching += equal(larger(distance, near), near) & splat(kWeightOfTouch);
      moves = smaller(moves, distance << kFigureBits | swap_lanes(move_counts_[foe]));
      gain = smaller(gain, distance << kFigureBits | swap_lanes(gain_counts_[foe]));
    }
    out.put(touching);
    out.put(moves & splat((1 << kFigureBits) - 1));
    out.put(gain & splat((1 << kFigureBits) - 1));
  }

  const TeamReach<Side>& ours_;
  Set bottlenecks_;
  Set their_king_[kTheirSteps];
  Set gains_[kNetAmazons];  // unclaimed squares that one move of hers could claim
  Set gained_twice_;
  Set threatened_;  // the other side's gains
  Set held_once_;   // claimed, but not by the second nearest of us
  Lanes gain_counts_[kNetAmazons];
  Lanes move_counts_[kNetAmazons];
  Lanes clear_reach_;
};

}  // namespace amazons::AMAZONS_ISA
