// Sets of squares for many positions at once: one position in each 16-bit lane. `Side` is 8 or 10,
// the smallest frame that holds the board.

template <int Size>
struct Words {
  Lanes word[Size];

  // Left to itself, GCC copies these with string instructions, which halves the speed.
  Words() = default;
  [[gnu::always_inline]] Words(const Words& other) { *this = other; }
  [[gnu::always_inline]] Words& operator=(const Words& other) {  // NOLINT(*-self-assignment)
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) word[i] = other[i];
    return *this;
  }
  [[gnu::always_inline]] static Words none() {
    Words words;
#pragma GCC unroll 10
    for (int i = 0; i < Size; ++i) words[i] = Lanes{};
    return words;
  }

  Lanes& operator[](int i) { return word[i]; }
  const Lanes& operator[](int i) const { return word[i]; }

  [[gnu::always_inline]] Words operator&(const Words& other) const {
    Words both;
    for (int i = 0; i < Size; ++i) both[i] = word[i] & other[i];
    return both;
  }
  [[gnu::always_inline]] Words operator|(const Words& other) const {
    Words either;
    for (int i = 0; i < Size; ++i) either[i] = word[i] | other[i];
    return either;
  }
  [[gnu::always_inline]] Words without(const Words& other) const {
    Words rest;
    for (int i = 0; i < Size; ++i) rest[i] = word[i] & ~other[i];
    return rest;
  }
  [[gnu::always_inline]] void operator|=(const Words& other) {
    for (int i = 0; i < Size; ++i) word[i] |= other[i];
  }
  [[gnu::always_inline]] Lanes merged() const {
    Lanes bits = word[0];
    for (int i = 1; i < Size; ++i) bits |= word[i];
    return bits;
  }
};

// A word for each rank, file a in bit 0: the form for moving.
template <int Side>
using Plane = Words<Side>;

// The same squares in fewer words: the form for combining and counting.
template <int Side>
using Packed = Words<(Side * Side + 15) / 16>;

[[gnu::always_inline]] inline Packed<8> pack(const Plane<8>& plane) {
  Packed<8> packed;
  for (int i = 0; i < 4; ++i) packed[i] = plane[i] | plane[i + 4] << 8;
  return packed;
}

[[gnu::always_inline]] inline Packed<10> pack(const Plane<10>& plane) {
  Packed<10> packed;
  for (int i = 0; i < 3; ++i) {
    packed[i] = plane[i] | plane[i + 7] << 10;
    packed[i + 3] = plane[i + 3] | (plane[i + 7] & 0x3c0) << 4;
  }
  packed[6] = plane[6];
  return packed;
}

// Three one-bit numbers added in every bit position.
struct BitSum {
  Lanes ones;
  Lanes twos;
};

BitSum add_bits(Lanes a, Lanes b, Lanes c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }

Lanes add_bytes(Lanes lanes) { return dot_bytes(lanes, splat(0x0101)); }

[[gnu::always_inline]] inline Lanes count(const Packed<8>& set) {
  const BitSum sum = add_bits(set[0], set[1], set[2]);
  return add_bytes(count_bits_by_byte(sum.ones) + count_bits_by_byte(set[3]) +
                   2 * count_bits_by_byte(sum.twos));
}

[[gnu::always_inline]] inline Lanes count(const Packed<10>& set) {
  const BitSum a = add_bits(set[0], set[1], set[2]);
  const BitSum b = add_bits(set[3], set[4], set[5]);
  const BitSum low = add_bits(a.ones, b.ones, set[6]);
  const BitSum high = add_bits(a.twos, b.twos, low.twos);
  return add_bytes(count_bits_by_byte(low.ones) +
                   2 * (count_bits_by_byte(high.ones) + 2 * count_bits_by_byte(high.twos)));
}

// Kept out of line: some 200 inlined copies would overflow the instruction cache.
template <int Size>
[[gnu::noinline]] Lanes count_both(const Words<Size>& a, const Words<Size>& b) {
  return count(a & b);
}

Lanes widen(Lanes row) { return row | (row + row) | row >> 1; }

// The open squares among `from` and its neighbours, with or without the diagonal ones.
template <bool Diagonals = true, int Side>
[[gnu::always_inline]] inline Plane<Side> king_step(const Plane<Side>& from,
                                                    const Plane<Side>& open) {
  Plane<Side> reached;
  Lanes below{};
  Lanes here = widen(from[0]);
#pragma GCC unroll 10
  for (int rank = 0; rank < Side; ++rank) {
    const Lanes next = rank + 1 < Side ? from[rank + 1] : Lanes{};
    const Lanes above = widen(next);
    reached[rank] = (below | here | (Diagonals ? above : next)) & open[rank];
    below = Diagonals ? here : from[rank];
    here = above;
  }
  return reached;
}

// All that king steps connect to `from`, which must be open itself.
template <int Side>
Plane<Side> flood_plane(Plane<Side> from, const Plane<Side>& open) {
  for (;;) {
    const Plane<Side> wider = king_step(from, open);
    if (!any(wider.without(from).merged())) return wider;
    from = king_step(wider, open);
  }
}

template <int Side>
[[gnu::always_inline]] inline Lanes slide_sideways(Lanes from, Lanes open) {
  // Rightwards, an addition's carry runs through the open squares.
  const Lanes first_right = (from + from) & open;
  const Lanes right = (((open + first_right) ^ open) & open) | first_right;
  const Lanes open_two = open & open >> 1;
  Lanes left = from >> 1 & open;
  left |= left >> 1 & open;
  left |= left >> 2 & open_two;
  left |= left >> 4 & open_two & open_two >> 2;
  if constexpr (Side > 9) left |= left >> 1 & open;
  return left | right;
}

// Adds the three rays that run up the board (Step 1) or down it (Step -1).
template <int Step, int Side>
[[gnu::always_inline]] inline void slide_across_ranks(const Plane<Side>& from,
                                                      const Plane<Side>& open,
                                                      Plane<Side>& reached) {
  constexpr int kFirst = Step > 0 ? 0 : Side - 1;
  Lanes left{};
  Lanes straight{};
  Lanes right{};
#pragma GCC unroll 10
  for (int i = 1; i < Side; ++i) {
    const int rank = kFirst + i * Step;
    const Lanes joining = from[rank - Step];
    left = (left | joining) >> 1 & open[rank];
    straight = (straight | joining) & open[rank];
    right = (right | joining) << 1 & open[rank];
    reached[rank] |= left | straight | right;
  }
}

// The open squares among `from` and those one queen move away.
template <int Side>
[[gnu::noinline]] Plane<Side> queen_step(const Plane<Side>& from, const Plane<Side>& open) {
  Plane<Side> reached;
  for (int rank = 0; rank < Side; ++rank) {
    reached[rank] = (from[rank] & open[rank]) | slide_sideways<Side>(from[rank], open[rank]);
  }
  slide_across_ranks<1>(from, open, reached);
  slide_across_ranks<-1>(from, open, reached);
  return reached;
}

// One square in each position.
struct Spot {
  Lanes file;
  Lanes rank;
  Lanes file_bit;

  template <int Side>
  Plane<Side> plane() const {
    Plane<Side> squares;
    for (int i = 0; i < Side; ++i) squares[i] = file_bit & equal(rank, splat(i));
    return squares;
  }
};

// A lone queen slides sideways on one rank only, which saves half the work.
template <int Side>
[[gnu::noinline]] Plane<Side> queen_step(const Spot& spot, const Plane<Side>& open) {
  Lanes own_rank{};
  for (int i = 0; i < Side; ++i) own_rank |= open[i] & equal(spot.rank, splat(i));
  Plane<Side> reached =
      Spot{spot.file, spot.rank, slide_sideways<Side>(spot.file_bit, own_rank)}.plane<Side>();
  const Plane<Side> from = spot.plane<Side>();
  slide_across_ranks<1>(from, open, reached);
  slide_across_ranks<-1>(from, open, reached);
  return reached;
}

// Up to kLanes positions. Side 0 is to move. Spare lanes repeat the first position, so that they
// never prolong a flood.
template <int Side>
struct Batch {
  struct Team {
    Spot amazons[kMaxAmazons];
    int size;
    Plane<Side> plane;

    void place(std::size_t lane, Bitboard squares) {
      size = 0;
      for (const Square square : squares) {
        Spot& spot = amazons[size++];
        spot.file[lane] = square.file();
        spot.rank[lane] = square.rank();
        spot.file_bit[lane] = 1 << square.file();
      }
      for (int rank = 0; rank < Side; ++rank) plane[rank][lane] = squares.row(rank);
    }
  };

  // The positions must agree in their numbers of amazons.
  explicit Batch(std::span<const Position> positions) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Position& position = positions[lane < positions.size() ? lane : 0];
      const Color mover = position.side_to_move();
      teams[0].place(lane, position.amazons(mover));
      teams[1].place(lane, position.amazons(opponent(mover)));
      for (int rank = 0; rank < Side; ++rank) empty[rank][lane] = position.empty().row(rank);
    }
  }

  // The positions after these moves.
  Batch(const Position& parent, std::span<const Move> moves) {
    const Spot from = gather(moves, &Move::from);
    const Spot to = gather(moves, &Move::to);
    const Color mover = parent.side_to_move();
    teams[0].size = teams[1].size = 0;
    for (const Square square : parent.amazons(opponent(mover)))
      teams[0].amazons[teams[0].size++] = everywhere(square);
    for (int rank = 0; rank < Side; ++rank)
      teams[0].plane[rank] = splat(parent.amazons(opponent(mover)).row(rank));
    auto movers = Plane<Side>::none();
    for (const Square square : parent.amazons(mover)) {
      const Spot old = everywhere(square);
      const Lanes moved = equal(old.file, from.file) & equal(old.rank, from.rank);
      const Spot spot{blend(moved, to.file, old.file), blend(moved, to.rank, old.rank),
                      blend(moved, to.file_bit, old.file_bit)};
      teams[1].amazons[teams[1].size++] = spot;
      movers |= spot.plane<Side>();
    }
    teams[1].plane = movers;
    const Bitboard free = parent.empty() | parent.amazons(mover);
    for (int rank = 0; rank < Side; ++rank) empty[rank] = splat(free.row(rank));
    empty = empty.without(teams[1].plane | gather(moves, &Move::arrow).template plane<Side>());
  }

  static Spot everywhere(Square square) {
    return {splat(square.file()), splat(square.rank()), splat(1 << square.file())};
  }

  [[gnu::always_inline]] static Spot gather(std::span<const Move> moves, Square Move::*part) {
    std::uint16_t indices[kLanes];
    for (std::size_t i = 0; i < kLanes; ++i)
      indices[i] = (moves[i < moves.size() ? i : 0].*part).index();
    const Lanes index = load(indices);
    constexpr std::uint16_t kStride = Square::kStride;
    Spot spot{index % kStride, index / kStride, {}};
    for (int file = 0; file < Side; ++file)
      spot.file_bit |= splat(1 << file) & equal(spot.file, splat(file));
    return spot;
  }

  Team teams[2];
  Plane<Side> empty;
};
