// The value network's inputs, for a batch of positions. Changing what an input means, or their
// order, needs a new network file version.

// One number for each position, per input.
struct InputLanes {
  Lanes board[kBoardInputs];
  Lanes amazons[2][kGroupSize][kAmazonInputs];
  Lanes quadrants[kGroupSize][kQuadrantInputs];
  Lanes territory;
  Lanes is_stuck;  // all ones where the side to move has no move
};

// Fills an array of inputs in order.
class InputWriter {
 public:
  explicit InputWriter(std::span<Lanes> inputs) : rest_(inputs) {}
  InputWriter(const InputWriter&) = delete;
  InputWriter& operator=(const InputWriter&) = delete;
  ~InputWriter() { assert(rest_.empty()); }

  void put(Lanes input) {
    rest_.front() = input;
    rest_ = rest_.subspan(1);
  }

  // The size of the overlap.
  template <int Size>
  void count(const Words<Size>& a, const Words<Size>& b) {
    put(count_both(a, b));
  }

  // Small counts are doubled, so that 8-bit weights suit them all.
  template <int Size>
  void count_few(const Words<Size>& a, const Words<Size>& b) {
    put(2 * count_both(a, b));
  }

 private:
  std::span<Lanes> rest_;
};

template <int Side>
class InputCounter {
 public:
  InputCounter(const Batch<Side>& batch, int board_side)
      : batch_(batch),
        board_side_(board_side),
        reach_{{batch.teams[0], batch.empty}, {batch.teams[1], batch.empty}},
        terrain_(batch),
        contested_(reach_[0].ever & reach_[1].ever),
        phase_(count(contested_)) {
    for (int side = 0; side < 2; ++side) claim_squares(side);
  }

  void write(InputLanes& inputs) const {
    describe_board(InputWriter(inputs.board));
    for (int side = 0; side < 2; ++side) {
      for (int i = 0; i < kNetAmazons; ++i)
        describe_amazon(side, i, InputWriter(inputs.amazons[side][i]));
    }
    for (int i = 0; i < kGroupSize; ++i)
      describe_quadrant(quadrant(i), InputWriter(inputs.quadrants[i]));
    inputs.territory = count(claims_[0].by_queen | claims_[0].alone) -
                       count(claims_[1].by_queen | claims_[1].alone);
    inputs.is_stuck = equal(reach_[0].king[0].merged(), Lanes{});
  }

 private:
  using Set = Packed<Side>;
  using Reach = TeamReach<Side>;

  struct Claims {
    Set alone;     // the other side can never get there
    Set by_queen;  // these three are contested squares that this side reaches first
    Set by_king;
    Set by_rook;
    Lanes king_count;
  };

  void claim_squares(int side) {
    const Reach& ours = reach_[side];
    const Reach& theirs = reach_[1 - side];
    Claims& claims = claims_[side];
    claims.alone = ours.ever.without(contested_);
    claims.by_queen = ahead_by<1>(ours.queen, theirs.queen) & contested_;
    claims.by_king = ahead_by<1>(ours.king, theirs.king) & contested_;
    claims.by_rook = ahead_by<1>(ours.rook, theirs.rook) & contested_;
    claims.king_count = count(claims.by_king);
  }

  void describe_board(InputWriter out) const {
    count_distance_pairs(out);
    for (int side = 0; side < 2; ++side) count_claims(side, out);
    out.count(reach_[0].king_twice[3], reach_[1].king_twice[3]);
    out.put(phase_);
  }

  // How many squares lie at each pair of distances from the two sides.
  void count_distance_pairs(InputWriter& out) const {
    const Set empty = pack(batch_.empty);
    Set queen[2][5];  // 1, 2, 3, further, never
    Set king[2][3];   // 1, 2, further or never
    for (int side = 0; side < 2; ++side) {
      const Reach& reach = reach_[side];
      queen[side][0] = reach.queen[0];
      for (int d = 1; d < 3; ++d) queen[side][d] = reach.queen[d].without(reach.queen[d - 1]);
      queen[side][3] = reach.ever.without(reach.queen[2]);
      queen[side][4] = empty.without(reach.ever);
      king[side][0] = reach.king[0];
      king[side][1] = reach.king[1].without(reach.king[0]);
      king[side][2] = empty.without(reach.king[1]);
    }
    // The last pair of each kind says nothing about either side.
    for (int pair = 0; pair < 5 * 5 - 1; ++pair) out.count(queen[0][pair / 5], queen[1][pair % 5]);
    for (int pair = 0; pair < 3 * 3 - 1; ++pair) out.count(king[0][pair / 3], king[1][pair % 3]);
  }

  // How firmly one side holds its squares, and how usable they are.
  void count_claims(int side, InputWriter& out) const {
    const Reach& ours = reach_[side];
    const Reach& theirs = reach_[1 - side];
    const Claims& own = claims_[side];
    out.put(own.king_count);
    out.count(ahead_by<2>(ours.king, theirs.king), contested_);
    out.count(ahead_by<3>(ours.king, theirs.king), contested_);
    out.count(own.by_rook, contested_);
    out.count(own.by_king, own.by_queen);
    out.count(own.by_king, own.by_rook);
    out.count(own.by_king, theirs.queen[0]);
    out.count(own.by_king, theirs.queen[1]);
    out.count(own.by_king, theirs.beside_moves);
    out.count(own.by_king, terrain_.narrow);
    out.count(own.by_king, terrain_.necks);
    out.count(own.alone, terrain_.dead_ends);
    out.count(own.alone, terrain_.passages);
    out.count(own.alone, terrain_.necks);

    // One amazon can be blocked, but seldom two.
    out.count(ours.queen_twice[0], contested_);
    out.count(ours.queen_twice[0].without(theirs.queen_twice[0]), theirs.queen[0]);
    out.count(ours.queen_twice[1], contested_);
    out.count(ours.queen_twice[1], claims_[1 - side].by_king);
    out.count(ours.king_twice[3].without(theirs.king_twice[3]), theirs.king[3]);
    out.count(ahead_by<1>(ours.king_twice, theirs.king_twice), contested_);

    // Two moves, by way of a square that the other side cannot take first.
    out.count(pack(queen_step(ours.landings.without(theirs.landings), batch_.empty)), contested_);
  }

  void describe_amazon(int side, int index, InputWriter out) const {
    const auto& amazon = reach_[side].amazons[index];
    count_moves(side, amazon, out);
    count_surroundings(side, amazon, out);
    count_duties(side, amazon, out);

    const Spot& spot = batch_.teams[side].amazons[index];
    const Lanes last = splat(board_side_ - 1);
    out.put(2 * (smaller(spot.file, last - spot.file) + smaller(spot.rank, last - spot.rank)));
    out.put(nearest_other(spot, batch_.teams[side]));
    out.put(nearest_other(spot, batch_.teams[1 - side]));
    out.put(phase_);
    for (const Claims& claims : claims_) out.put(claims.king_count);
  }

  // Where her queen moves lead.
  void count_moves(int side, const typename Reach::Amazon& amazon, InputWriter& out) const {
    const Reach& theirs = reach_[1 - side];
    const Claims& rival = claims_[1 - side];
    const Set& moves = amazon.queen[0];
    out.count(moves, moves);
    out.count(moves, amazon.king[1]);
    out.count(moves, terrain_.open);
    out.count(moves, theirs.queen[0]);
    out.count_few(moves, theirs.king[0]);
    out.count(moves, theirs.king[1]);
    out.count_few(moves, rival.by_king);
    out.count(amazon.beside_moves, contested_);
    out.count(amazon.beside_moves, rival.by_king);
    out.count(amazon.queen[1], contested_);
    out.count(amazon.queen[1], rival.by_king);
    out.count(amazon.queen[1].without(theirs.queen[1]), contested_);
  }

  // How much room she has, and how easily the other side can take it away.
  void count_surroundings(int side, const typename Reach::Amazon& amazon, InputWriter& out) const {
    const Reach& theirs = reach_[1 - side];
    const Claims& rival = claims_[1 - side];
    out.count_few(amazon.rook[0], amazon.rook[0]);
    out.count(amazon.rook[2], contested_);
    out.count_few(amazon.king[0], amazon.king[0]);
    out.count_few(amazon.king[0], contested_);
    out.count_few(amazon.king[0], theirs.queen[0]);
    out.count_few(amazon.king[0], theirs.queen[1]);
    out.count_few(amazon.king[0], theirs.king[0]);
    out.count(amazon.king[1], amazon.king[1]);
    out.count(amazon.king[1], claims_[side].by_king);
    out.count(amazon.king[1], theirs.queen[0]);
    out.count(amazon.king[1], theirs.king[0]);
    out.count(amazon.king[2], contested_);
    out.count(amazon.king[2], reach_[side].king_twice[1]);
    out.count(amazon.king[2], theirs.king[1]);
    out.count(amazon.king[3], contested_);
    out.count(amazon.king[3], rival.by_king);
    out.count(amazon.king[3], rival.by_queen);
    out.count(amazon.king[5], rival.by_king);
  }

  // What depends on her alone.
  void count_duties(int side, const typename Reach::Amazon& amazon, InputWriter& out) const {
    const Reach& ours = reach_[side];
    const Reach& theirs = reach_[1 - side];
    const Claims& own = claims_[side];
    const Set one_move = amazon.queen[0].without(ours.queen_twice[0]);
    out.count(one_move, contested_);
    out.count(one_move, own.by_queen);
    out.count(amazon.queen[1].without(ours.queen_twice[1]), contested_);
    const Set four_steps = amazon.king[3].without(ours.king_twice[3]);
    out.count(four_steps, own.by_king);
    out.count(four_steps, own.alone);
    out.count(four_steps, theirs.king_twice[3]);
    const Set six_steps = amazon.king[5].without(ours.king_twice[5]);
    out.count(six_steps, contested_);
    out.count(six_steps, own.alone);
    const Set first_there = ahead_by<1>(amazon.king, ours.king_twice);
    out.count(first_there, own.by_king);
    out.count(first_there, own.by_queen);
    out.count(first_there, theirs.queen[0]);
    out.count(first_there, claims_[1 - side].by_king);
  }

  // As the crow flies: twice the longer difference of coordinates, plus the shorter.
  static Lanes nearest_other(const Spot& spot, const typename Batch<Side>::Team& team) {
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

  // On a board with an odd side, the quadrants share the middle lines.
  Set quadrant(int index) const {
    const int length = (board_side_ + 1) / 2;
    const int first_file = index % 2 * (board_side_ - length);
    const int first_rank = index / 2 * (board_side_ - length);
    auto squares = Plane<Side>::none();
    for (int rank = first_rank; rank < first_rank + length; ++rank)
      squares[rank] = splat(((1 << length) - 1) << first_file);
    return pack(squares);
  }

  void describe_quadrant(const Set& squares, InputWriter out) const {
    for (int side = 0; side < 2; ++side) {
      const Reach& reach = reach_[side];
      for (const Set* set : {&claims_[side].by_king, &claims_[side].by_queen, &reach.queen[0],
                             &reach.queen[1], &reach.queen_twice[0], &reach.beside_moves,
                             &reach.king[0], &reach.king[1], &reach.king[3], &reach.king_twice[3]})
        out.count_few(squares, *set);
    }
    out.count_few(squares, contested_);
    out.count_few(squares, terrain_.open);
    out.count_few(squares, terrain_.necks);
    out.put(phase_);
  }

  const Batch<Side>& batch_;
  int board_side_;
  Reach reach_[2];
  Terrain<Side> terrain_;
  Set contested_;
  Lanes phase_;
  Claims claims_[2];
};
