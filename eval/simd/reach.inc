// The sets of squares that the value network's inputs count, for a batch of positions.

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

// What one side's amazons can reach. In the arrays, entry d holds all within d + 1 steps. A rook
// step is a king step that is not diagonal.
template <int Side>
struct TeamReach {
  using Set = Packed<Side>;
  static constexpr int kQueenSteps = 3;
  static constexpr int kKingSteps = 8;
  static constexpr int kRookSteps = 6;

  // The first steps are measured for each amazon.
  static constexpr int kOwnQueenSteps = 2;
  static constexpr int kOwnKingSteps = 6;
  static constexpr int kOwnRookSteps = 3;

  struct Amazon {
    Set queen[kOwnQueenSteps];
    Set king[kOwnKingSteps];
    Set rook[kOwnRookSteps];
    Set beside_moves;
  };

  TeamReach(const typename Batch<Side>::Team& team, const Plane<Side>& empty) {
    auto by_queen = Plane<Side>::none();
    auto by_king = Plane<Side>::none();
    auto by_rook = Plane<Side>::none();
    for (int i = 0; i < kNetAmazons; ++i) {
      Amazon& amazon = amazons[i];
      const Plane<Side> one_move = queen_step(team.amazons[i], empty);
      const Plane<Side> two_moves = queen_step(one_move, empty);
      amazon.queen[0] = pack(one_move);
      amazon.queen[1] = pack(two_moves);
      walk(one_move, empty, &amazon.beside_moves, 1);
      landings |= one_move;
      by_queen |= two_moves;
      const Plane<Side> start = team.amazons[i].template plane<Side>();
      by_king |= walk(start, empty, amazon.king, kOwnKingSteps);
      by_rook |= walk<false>(start, empty, amazon.rook, kOwnRookSteps);
    }
    combine_amazons();
    queen[2] = pack(by_queen = queen_step(by_queen, empty));
    by_queen |= walk(by_king, empty, king + kOwnKingSteps, kKingSteps - kOwnKingSteps);
    ever = pack(flood_plane(by_queen, empty));
    walk<false>(by_rook, empty, rook + kOwnRookSteps, kRookSteps - kOwnRookSteps);
  }

  void combine_amazons() {
    const auto& [a, b, c, d] = amazons;
    for (int i = 0; i < kOwnQueenSteps; ++i) {
      queen[i] = a.queen[i] | b.queen[i] | c.queen[i] | d.queen[i];
      queen_twice[i] = in_two_of(a.queen[i], b.queen[i], c.queen[i], d.queen[i]);
    }
    for (int i = 0; i < kOwnKingSteps; ++i) {
      king[i] = a.king[i] | b.king[i] | c.king[i] | d.king[i];
      king_twice[i] = in_two_of(a.king[i], b.king[i], c.king[i], d.king[i]);
    }
    for (int i = 0; i < kOwnRookSteps; ++i) rook[i] = a.rook[i] | b.rook[i] | c.rook[i] | d.rook[i];
    beside_moves = a.beside_moves | b.beside_moves | c.beside_moves | d.beside_moves;
  }

  Amazon amazons[kNetAmazons];
  Plane<Side> landings = Plane<Side>::none();
  Set queen[kQueenSteps];
  Set king[kKingSteps];
  Set rook[kRookSteps];
  Set queen_twice[kOwnQueenSteps];  // these two are in reach of at least two amazons
  Set king_twice[kOwnKingSteps];
  Set beside_moves;
  Set ever;
};

// The squares that one side reaches at least `Lead` steps before the other.
template <int Lead, int Size, int Steps>
Words<Size> ahead_by(const Words<Size> (&ours)[Steps], const Words<Size> (&theirs)[Steps]) {
  Words<Size> ahead = ours[0].without(theirs[Lead - 1]);
  for (int d = Lead; d < Steps; ++d) ahead |= ours[d - Lead + 1].without(theirs[d]);
  return ahead;
}

// Where the neighbours on one rank, between those on two others, do not all hang together.
Lanes parts_neighbours(Lanes below, Lanes level, Lanes above) {
  const Lanes east = level >> 1;
  const Lanes west = level << 1;
  // Going round the square, a group of neighbours starts after each of these.
  const Lanes after_north = ~above & (above >> 1 | east);
  const Lanes after_east = ~east & (below >> 1 | below);
  const Lanes after_south = ~below & (below << 1 | west);
  const Lanes after_west = ~west & (above << 1 | above);
  return (after_north & after_east) | (after_south & after_west) |
         ((after_north | after_east) & (after_south | after_west));
}

// The empty squares by what surrounds them. Amazons count as space, as they can move away.
template <int Side>
struct Terrain {
  explicit Terrain(const Batch<Side>& batch) {
    const Plane<Side> space = batch.empty | batch.teams[0].plane | batch.teams[1].plane;
    Plane<Side> one;
    Plane<Side> two;
    Plane<Side> few;
    Plane<Side> all;
    Plane<Side> parted;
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
      all[rank] = batch.empty[rank] & high.twos & high.ones & low.twos;
      parted[rank] = batch.empty[rank] & parts_neighbours(below, space[rank], above);
    }
    dead_ends = pack(one);
    passages = pack(two);
    narrow = pack(few);
    open = pack(all);
    necks = pack(parted);
  }

  Packed<Side> dead_ends;  // at most one neighbour
  Packed<Side> passages;   // two
  Packed<Side> narrow;     // at most three
  Packed<Side> open;       // all eight
  Packed<Side> necks;      // an arrow here may split a region
};
