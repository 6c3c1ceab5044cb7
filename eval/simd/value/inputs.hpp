#pragma once

#include "eval/net/network.hpp"
#include "eval/simd/board/places.hpp"
#include "eval/simd/board/reach.hpp"
#include "eval/simd/board/terrain.hpp"
#include "eval/simd/value/input_writer.hpp"
#include "eval/simd/value/outlook.hpp"

namespace amazons::AMAZONS_ISA {

// Defines the value network's inputs. Changing what one means, or their order, makes a new feature
// set, which a network file has to name.
template <int Side>
class InputCounter {
 public:
  explicit InputCounter(const Batch<Side>& batch)
      : batch_(batch),
        ours_(batch),
        terrain_(batch),
        contested_(ours_.ever & rival(ours_.ever)),
        alone_(ours_.ever.without(contested_)),
        by_queen_(ahead_by(1, ours_.queen) & contested_),
        by_king_(ahead_by(1, ours_.king) & contested_),
        theirs_{{rival(ours_.queen[0]), rival(ours_.queen[1])},
                {rival(ours_.king[0]), rival(ours_.king[1])},
                rival(ours_.king_twice[3]),
                rival(by_queen_),
                rival(by_king_)},
        phase_(count(contested_)),
        king_count_(count(by_king_)),
        places_(batch) {}

  void write(InputLanes& inputs, bool with_outlook) const {
    describe_board(Writer(inputs.board));
#pragma GCC unroll 1
    for (int i = 0; i < kNetAmazons; ++i)
      describe_amazon(i, Writer(std::span(inputs.amazons[i]).first(kReachInputs)));
    if (with_outlook) describe_outlook(inputs);
    describe_quadrants(inputs);
    const Lanes territory = count(by_queen_ | alone_);
    inputs.territory = territory - swap_lanes(territory);
    inputs.is_stuck = equal(ours_.king[0].merged(), Lanes{});
  }

 private:
  using Set = Packed<Side>;
  using Writer = InputWriter<Side>;
  using Amazon = typename TeamReach<Side>::Amazon;

  // Those of the other side's sets that are needed often.
  struct Rival {
    Set queen[2];
    Set king[2];
    Set four_steps_twice;
    Set by_queen;
    Set by_king;
  };

  static Lanes overlap(const Set& a, const Set& b) {
    Lanes size;
    Writer::count_overlaps(a, {b}, 1, &size);
    return size;
  }

  void describe_board(Writer out) const {
    const Set empty = pack(batch_.empty);
    const Set queen_rings[] = {ours_.queen[0], ours_.queen[1].without(ours_.queen[0]),
                               ours_.queen[2].without(ours_.queen[1]),
                               ours_.ever.without(ours_.queen[2]), empty.without(ours_.ever)};
    const Set king_rings[] = {ours_.king[0], ours_.king[1].without(ours_.king[0]),
                              empty.without(ours_.king[1])};
    count_distance_pairs(queen_rings, out);
    count_distance_pairs(king_rings, out);
    count_claims(out);
    out.put(mix_lanes(overlap(ours_.king_twice[3], theirs_.four_steps_twice), phase_));
  }

  // How many squares lie at each pair of distances from the two sides. Our lane counts those that
  // are nearer to us, and equal distances take a lane each. The last ring holds what is out of
  // reach, so its pair with itself says nothing about either side.
  template <int Rings>
  static void count_distance_pairs(const Set (&ours)[Rings], Writer& out) {
    Lanes ties[Rings - 1];
#pragma GCC unroll 1
    for (int far = 0; far < Rings; ++far) {
      const Set theirs = rival(ours[far]);
      for (int near = 0; near < far; ++near) out.count(theirs, {ours[near]});
      if (far + 1 < Rings) ties[far] = overlap(theirs, ours[far]);
    }
    for (int ring = 0; ring + 1 < Rings; ring += 2) out.put(mix_lanes(ties[ring], ties[ring + 1]));
  }

  // How firmly we hold our squares, and how usable they are.
  void count_claims(Writer& out) const {
    const Set by_rook = ahead_by(1, ours_.rook);
    out.put(king_count_);
    out.count(contested_, {ahead_by(2, ours_.king), ahead_by(3, ours_.king), by_rook});
    out.count(by_king_, {by_queen_, by_rook, theirs_.queen[0], theirs_.queen[1],
                         rival(ours_.beside_moves), terrain_.narrow, terrain_.necks});
    out.count(alone_, {terrain_.dead_ends, terrain_.passages, terrain_.necks});

    // One amazon can be blocked, but seldom two.
    const Set& one_move = ours_.queen_twice[0];
    out.count(one_move, {contested_, theirs_.queen[0].without(rival(one_move))});
    out.count(ours_.queen_twice[1], {contested_, theirs_.by_king});
    out.count(ours_.king_twice[3].without(theirs_.four_steps_twice), {rival(ours_.king[3])});

    // Two moves, by way of a square that the other side cannot take first.
    const Set safely = pack(queen_step(ours_.moves.without(rival(ours_.moves)), batch_.empty));
    out.count(contested_, {ahead_by(1, ours_.king_twice), safely});
  }

  void describe_amazon(int index, Writer out) const {
    count_moves(ours_.amazons[index], out);
    count_surroundings(ours_.amazons[index], out);
    count_duties(ours_.amazons[index], out);
    locate(index, out);
    out.put(phase_);
    out.put(mix_lanes(king_count_, swap_lanes(king_count_)));  // of the side to move
    out.put(mix_lanes(swap_lanes(king_count_), king_count_));
  }

  // Where her queen moves lead.
  [[gnu::always_inline]] void count_moves(const Amazon& amazon, Writer& out) const {
    const Set& moves = amazon.queen[0];
    out.count(moves, {moves, amazon.king[1], terrain_.open, theirs_.queen[0]});
    out.count_few(moves, {theirs_.king[0]});
    out.count(moves, {theirs_.king[1]});
    out.count_few(moves, {theirs_.by_king});
    out.count(amazon.beside_moves, {contested_, theirs_.by_king});
    out.count(amazon.queen[1], {contested_, theirs_.by_king, contested_.without(theirs_.queen[1])});
  }

  // How much room she has, and how easily the other side can take it away.
  [[gnu::always_inline]] void count_surroundings(const Amazon& amazon, Writer& out) const {
    const auto& king = amazon.king;
    out.count_few(amazon.rook[0], {amazon.rook[0]});
    out.count(amazon.rook[2], {contested_});
    out.count_few(king[0],
                  {king[0], contested_, theirs_.queen[0], theirs_.queen[1], theirs_.king[0]});
    out.count(king[1], {king[1], by_king_, theirs_.queen[0], theirs_.king[0]});
    out.count(king[2], {contested_, ours_.king_twice[1], theirs_.king[1]});
    out.count(king[3], {contested_, theirs_.by_king, theirs_.by_queen});
    out.count(king[5], {theirs_.by_king});
  }

  // What depends on her alone.
  [[gnu::always_inline]] void count_duties(const Amazon& amazon, Writer& out) const {
    out.count(amazon.queen[0].without(ours_.queen_twice[0]), {contested_, by_queen_});
    out.count(amazon.queen[1].without(ours_.queen_twice[1]), {contested_});
    out.count(amazon.king[3].without(ours_.king_twice[3]),
              {by_king_, alone_, theirs_.four_steps_twice});
    out.count(amazon.king[5].without(ours_.king_twice[5]), {contested_, alone_});
    out.count(ahead_by(1, amazon.king, ours_.king_twice),
              {by_king_, by_queen_, theirs_.queen[0], theirs_.by_king});
  }

  // How far she is from the edges, from her nearest friend and from her nearest foe.
  [[gnu::always_inline]] void locate(int index, Writer& out) const {
    const Lanes file = places_.files[index];
    const Lanes rank = places_.ranks[index];
    out.put(2 * (smaller(file, splat(batch_.size.width - 1) - file) +
                 smaller(rank, splat(batch_.size.height - 1) - rank)));
    Lanes friends = splat(kMaxNetInput);
    Lanes foes = friends;
    for (int i = 0; i < kNetAmazons; ++i) {
      if (i != index) friends = smaller(friends, places_.to_friend(index, i));
      foes = smaller(foes, places_.to_foe(index, i));
    }
    out.put(friends);
    out.put(foes);
  }

  [[gnu::noinline]] void describe_outlook(InputLanes& inputs) const {
    const Outlook<Side> outlook(batch_, ours_, contested_, contested_.without(by_king_));
#pragma GCC unroll 1
    for (int i = 0; i < kNetAmazons; ++i)
      outlook.describe(i, places_, terrain_.necks,
                       Writer(std::span(inputs.amazons[i]).last(kOutlookInputs)));
  }

  // On a board with an odd side, the quadrants share the middle line.
  Set quadrant(int index) const {
    const int width = (batch_.size.width + 1) / 2;
    const int height = (batch_.size.height + 1) / 2;
    const int first_file = index % 2 * (batch_.size.width - width);
    const int first_rank = index / 2 * (batch_.size.height - height);
    const Lanes files = splat(((1 << width) - 1) << first_file);
    Plane<Side> squares;
#pragma GCC unroll 10
    for (int rank = 0; rank < Side; ++rank)
      squares[rank] = rank >= first_rank && rank < first_rank + height ? files : Lanes{};
    return pack(squares);
  }

  void describe_quadrants(InputLanes& inputs) const {
    Set contested_or_open;
    for (int i = 0; i < static_cast<int>(sizeof(Set) / sizeof(Lanes)); ++i)
      contested_or_open[i] = mix_lanes(contested_[i], terrain_.open[i]);
#pragma GCC unroll 1
    for (int i = 0; i < kGroupSize; ++i) {
      Writer(inputs.quadrants[i])
          .count_few(quadrant(i),
                     {by_king_, by_queen_, ours_.queen[0], ours_.queen[1], ours_.queen_twice[0],
                      ours_.beside_moves, ours_.king[0], ours_.king[1], ours_.king[3],
                      ours_.king_twice[3], contested_or_open, terrain_.necks});
      Lanes& necks_or_phase = inputs.quadrants[i][kQuadrantInputs / 2 - 1];
      necks_or_phase = mix_lanes(necks_or_phase, phase_);
    }
  }

  const Batch<Side>& batch_;
  TeamReach<Side> ours_;
  Terrain<Side> terrain_;
  Set contested_;
  Set alone_;     // the other side can never get there
  Set by_queen_;  // these two are the contested squares that we reach first
  Set by_king_;
  Rival theirs_;
  Lanes phase_;
  Lanes king_count_;
  Places places_;
};

}  // namespace amazons::AMAZONS_ISA
