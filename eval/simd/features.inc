// The value network's inputs, for a batch of positions. Changing what an input means, or their
// order, needs a new network file version.

template <int Size>
Words<Size> in_two_of(const Words<Size>& a, const Words<Size>& b, const Words<Size>& c,
                      const Words<Size>& d) {
  return (a & b) | (c & d) | ((a | b) & (c | d));
}

// Takes king steps, and notes what has been reached after each. Returns all that was reached.
template <bool Diagonals = true, int Side>
[[gnu::noinline]] Plane<Side> walk(const Plane<Side>& from, const Plane<Side>& open,
                                   Packed<Side>* within, int steps) {
  Plane<Side> circle = from;
#pragma GCC unroll 1
  for (int step = 0; step < steps; ++step) {
    circle = king_step<Diagonals>(circle, open);
    within[step] = pack(circle);
  }
  return circle;
}

// What one side's amazons can reach. In the arrays, entry d holds all within d + 1 steps.
template <int Side>
struct TeamReach {
  using Set = Packed<Side>;
  static constexpr int kQueenSteps = 3;
  static constexpr int kOwnKingSteps = 4;  // measured for each amazon
  static constexpr int kKingSteps = 8;
  static constexpr int kRookSteps = 6;  // one square at a time, and never diagonally

  struct Amazon {
    Set moves;
    Set king[kOwnKingSteps];
  };

  TeamReach(const typename Siblings<Side>::Team& team, const Plane<Side>& empty) {
    auto by_queen = Plane<Side>::none();
    auto by_king = Plane<Side>::none();
    for (int i = 0; i < kNetAmazons; ++i) {
      Amazon& amazon = amazons[i];
      const Plane<Side> landings = queen_step(team.amazons[i], empty);
      amazon.moves = pack(landings);
      by_queen |= landings;
      by_king |= walk(team.amazons[i].template plane<Side>(), empty, amazon.king, kOwnKingSteps);
    }
    combine_amazons();
    beside_moves = pack(king_step(by_queen, empty));
    for (int d = 1; d < kQueenSteps; ++d) queen[d] = pack(by_queen = queen_step(by_queen, empty));
    by_queen |= walk(by_king, empty, king + kOwnKingSteps, kKingSteps - kOwnKingSteps);
    ever = pack(flood_plane(by_queen, empty));
    walk<false>(team.plane, empty, rook, kRookSteps);
  }

  void combine_amazons() {
    const auto& [a, b, c, d] = amazons;
    queen[0] = a.moves | b.moves | c.moves | d.moves;
    for (int i = 0; i < kOwnKingSteps; ++i) king[i] = a.king[i] | b.king[i] | c.king[i] | d.king[i];
    moves_twice = in_two_of(a.moves, b.moves, c.moves, d.moves);
    near_twice = in_two_of(a.king[3], b.king[3], c.king[3], d.king[3]);
  }

  Amazon amazons[kNetAmazons];
  Set queen[kQueenSteps];
  Set king[kKingSteps];
  Set rook[kRookSteps];
  Set ever;
  Set beside_moves;
  Set moves_twice;  // one move from two amazons
  Set near_twice;   // within four steps of two amazons
};

// The squares that one side reaches at least `Lead` steps before the other.
template <int Lead, int Size, int Steps>
Words<Size> ahead_by(const Words<Size> (&ours)[Steps], const Words<Size> (&theirs)[Steps]) {
  Words<Size> ahead = ours[0].without(theirs[Lead - 1]);
  for (int d = Lead; d < Steps; ++d) ahead |= ours[d - Lead + 1].without(theirs[d]);
  return ahead;
}

// The empty squares by what surrounds them. Amazons count as space, as they can move away.
template <int Side>
struct Terrain {
  Terrain(const Siblings<Side>& batch, int side) {
    const Plane<Side> space = batch.empty | batch.teams[0].plane | batch.teams[1].plane;
    Plane<Side> one;
    Plane<Side> two;
    Plane<Side> few;
    Plane<Side> rim;
    for (int rank = 0; rank < Side; ++rank) {
      const Lanes below = rank > 0 ? space[rank - 1] : Lanes{};
      const Lanes above = rank + 1 < Side ? space[rank + 1] : Lanes{};
      const BitSum south = add_bits(below << 1, below, below >> 1);
      const BitSum north = add_bits(above << 1, above, above >> 1);
      const BitSum level = add_bits(space[rank] << 1, space[rank] >> 1, Lanes{});
      const BitSum low = add_bits(south.ones, north.ones, level.ones);
      const BitSum high = add_bits(south.twos, north.twos, level.twos);
      const Lanes four_or_more = high.twos | (high.ones & low.twos);
      const Lanes two_or_more = high.twos | high.ones | low.twos;
      few[rank] = batch.empty[rank] & ~four_or_more;
      one[rank] = few[rank] & ~two_or_more;
      two[rank] = few[rank] & two_or_more & ~low.ones;
      rim[rank] =
          batch.empty[rank] & splat(rank == 0 || rank == side - 1 ? -1 : 1 | 1 << (side - 1));
    }
    dead_ends = pack(one);
    passages = pack(two);
    narrow = pack(few);
    edge = pack(rim);
  }

  Packed<Side> dead_ends;  // at most one neighbour
  Packed<Side> passages;   // two
  Packed<Side> narrow;     // at most three
  Packed<Side> edge;
};

// One number for each position, per input.
struct InputLanes {
  Lanes board[kBoardInputs];
  Lanes amazons[2][kNetAmazons][kAmazonInputs];
  Lanes territory;
  Lanes is_stuck;  // all ones where the side to move has no move
};

template <int Side>
class InputCounter {
 public:
  InputCounter(const Siblings<Side>& batch, int board_side)
      : batch_(batch),
        board_side_(board_side),
        reach_{{batch.teams[0], batch.empty}, {batch.teams[1], batch.empty}},
        contested_(reach_[0].ever & reach_[1].ever),
        phase_(count(contested_)) {
    for (int side = 0; side < 2; ++side) claim_squares(side);
  }

  void write(InputLanes& inputs) {
    next_ = inputs.board;
    count_distance_pairs();
    const Terrain<Side> terrain(batch_, board_side_);
    for (int side = 0; side < 2; ++side) {
      count_claims(side, terrain);
      for (int i = 0; i < kNetAmazons; ++i) describe_amazon(side, i, inputs.amazons[side][i]);
    }
    add(reach_[0].near_twice, reach_[1].near_twice);
    *next_++ = phase_;
    // Parity decides the last few contested squares.
    *next_++ = (phase_ & 1) * rectify(16 - phase_);
    assert(next_ == inputs.board + kBoardInputs);
    inputs.territory = count(claims_[0].by_queen | claims_[0].alone) -
                       count(claims_[1].by_queen | claims_[1].alone);
    inputs.is_stuck = equal(reach_[0].king[0].merged(), Lanes{});
  }

 private:
  using Set = Packed<Side>;

  struct Claims {
    Set alone;     // the other side can never get there
    Set by_queen;  // these three are contested squares that this side reaches first
    Set by_king;
    Set by_rook;
  };

  void add(const Set& a, const Set& b) { *next_++ = count_both(a, b); }

  void claim_squares(int side) {
    const TeamReach<Side>& ours = reach_[side];
    const TeamReach<Side>& theirs = reach_[1 - side];
    Claims& claims = claims_[side];
    claims.alone = ours.ever.without(contested_);
    claims.by_queen = ahead_by<1>(ours.queen, theirs.queen) & contested_;
    claims.by_king = ahead_by<1>(ours.king, theirs.king) & contested_;
    claims.by_rook = ahead_by<1>(ours.rook, theirs.rook) & contested_;
  }

  // How many squares lie at each pair of distances from the two sides.
  void count_distance_pairs() {
    const Set empty = pack(batch_.empty);
    Set queen[2][5];  // 1, 2, 3, further, never
    Set king[2][4];   // 1, 2, 3, further or never
    for (int side = 0; side < 2; ++side) {
      const TeamReach<Side>& reach = reach_[side];
      queen[side][0] = reach.queen[0];
      king[side][0] = reach.king[0];
      for (int d = 1; d < 3; ++d) {
        queen[side][d] = reach.queen[d].without(reach.queen[d - 1]);
        king[side][d] = reach.king[d].without(reach.king[d - 1]);
      }
      queen[side][3] = reach.ever.without(reach.queen[2]);
      queen[side][4] = empty.without(reach.ever);
      king[side][3] = empty.without(reach.king[2]);
    }
    // The last pair of each kind says nothing about either side.
    for (int pair = 0; pair < 5 * 5 - 1; ++pair) add(queen[0][pair / 5], queen[1][pair % 5]);
    for (int pair = 0; pair < 4 * 4 - 1; ++pair) add(king[0][pair / 4], king[1][pair % 4]);
  }

  // How firmly one side holds its squares, and how usable they are.
  void count_claims(int side, const Terrain<Side>& terrain) {
    const TeamReach<Side>& ours = reach_[side];
    const TeamReach<Side>& theirs = reach_[1 - side];
    const Claims& claims = claims_[side];
    add(claims.by_king, contested_);
    add(ahead_by<2>(ours.king, theirs.king), contested_);
    add(ahead_by<3>(ours.king, theirs.king), contested_);
    add(ahead_by<5>(ours.king, theirs.king), contested_);
    add(claims.by_queen, claims.by_king);
    add(claims.by_queen, claims_[1 - side].by_king);
    add(claims.by_rook, contested_);
    add(claims.by_rook, claims.by_king);
    add(claims.by_king, theirs.queen[0]);
    add(claims.by_king, theirs.beside_moves);
    add(claims.by_king, ours.near_twice);
    add(ours.near_twice.without(theirs.near_twice), theirs.king[3]);
    add(ours.moves_twice, contested_);
    add(claims.by_king, terrain.dead_ends);
    add(claims.by_king, terrain.passages);
    add(claims.by_king, terrain.narrow);
    add(claims.by_king, terrain.edge);
    add(claims.alone, terrain.dead_ends);
    add(claims.alone, terrain.passages);
  }

  void describe_amazon(int side, int index, Lanes (&inputs)[kAmazonInputs]) const {
    const auto& amazon = reach_[side].amazons[index];
    const TeamReach<Side>& theirs = reach_[1 - side];
    const Set only_hers = amazon.king[3].without(reach_[side].near_twice);
    // Small counts are doubled, so that 8-bit weights suit them all.
    inputs[0] = count_both(amazon.moves, amazon.moves);
    inputs[1] = count_both(amazon.moves, theirs.queen[0]);
    inputs[2] = 2 * count_both(amazon.moves, claims_[1 - side].by_king);
    inputs[3] = 2 * count_both(amazon.king[0], amazon.king[0]);
    inputs[4] = 2 * count_both(amazon.king[0], theirs.queen[0]);
    inputs[5] = 2 * count_both(amazon.king[0], contested_);
    inputs[6] = count_both(amazon.king[1], amazon.king[1]);
    inputs[7] = count_both(amazon.king[2], contested_);
    inputs[8] = count_both(amazon.king[2], theirs.king[1]);
    inputs[9] = count_both(only_hers, claims_[side].by_king);
    inputs[10] = count_both(only_hers, claims_[side].alone);
    inputs[11] = count_both(only_hers, theirs.near_twice);
    const Spot& spot = batch_.teams[side].amazons[index];
    const Lanes last = splat(board_side_ - 1);
    inputs[12] = 2 * (smaller(spot.file, last - spot.file) + smaller(spot.rank, last - spot.rank));
    inputs[13] = nearest_other(spot, batch_.teams[side]);
    inputs[14] = nearest_other(spot, batch_.teams[1 - side]);
    inputs[15] = phase_;
  }

  // As the crow flies: twice the longer difference of coordinates, plus the shorter.
  static Lanes nearest_other(const Spot& spot, const typename Siblings<Side>::Team& team) {
    Lanes nearest = splat(kMaxNetInput);
    for (int i = 0; i < kNetAmazons; ++i) {
      const Spot& other = team.amazons[i];
      if (&other == &spot) continue;
      const Lanes across = larger(spot.file - other.file, other.file - spot.file);
      const Lanes along = larger(spot.rank - other.rank, other.rank - spot.rank);
      nearest = smaller(nearest, across + along + larger(across, along));
    }
    return nearest;
  }

  const Siblings<Side>& batch_;
  int board_side_;
  Lanes* next_ = nullptr;
  TeamReach<Side> reach_[2];
  Set contested_;
  Lanes phase_;
  Claims claims_[2];
};
