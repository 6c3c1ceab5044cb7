// The terms of classic.hpp, for a batch of positions.

template <int Side>
class ClassicBatch {
 public:
  explicit ClassicBatch(const Batch<Side>& batch) {
    Packed<Side> moves[2][kMaxAmazons];
    Plane<Side> one_move[2] = {Plane<Side>::none(), Plane<Side>::none()};
    for (int side = 0; side < 2; ++side) {
      for (int i = 0; i < batch.teams[side].size; ++i) {
        const Plane<Side> landings = queen_step(batch.teams[side].amazons[i], batch.empty);
        moves[side][i] = pack(landings);
        one_move[side] |= landings;
      }
    }
    const Plane<Side> contested = race_queens(one_move, batch.empty);
    contested_ = count(pack(contested));
    race_kings(batch, contested);
    for (int side = 0; side < 2; ++side) {
      for (int i = 0; i < batch.teams[side].size; ++i)
        add_mobility(side, moves[side][i], pack(contested));
    }
    terms_[kTempo] = splat(1);
  }

  ClassicTerms lane(std::size_t i) const {
    ClassicTerms terms;
    for (int term = 0; term < kClassicTermCount; ++term)
      terms.values[term] = static_cast<std::int16_t>(terms_[term][i]);
    terms.contested = static_cast<std::int16_t>(contested_[i]);
    return terms;
  }

 private:
  void add(ClassicTerm term, int side, Lanes amount) {
    terms_[term] += side == 0 ? amount : -amount;
  }

  // Widens both sides' circles until neither grows. Returns the contested squares.
  Plane<Side> race_queens(Plane<Side> (&reached)[2], const Plane<Side>& empty) {
    constexpr int kCloseDistance = 5;
    Packed<Side> nearer[2] = {Packed<Side>::none(), Packed<Side>::none()};
    bool growing[2] = {true, true};
    for (int distance = 1; growing[0] || growing[1] || distance <= kCloseDistance; ++distance) {
      const Packed<Side> within[2] = {pack(reached[0]), pack(reached[1])};
      for (int side = 0; side < 2; ++side) {
        nearer[side] |= within[side].without(within[1 - side]);
        if (distance <= kCloseDistance) {
          // A square counts in its own circle and every later one: 8 + 4 + 2 + 1 + 1 at distance 1.
          add(kQueenCloseness, side,
              count(within[side]) << std::max(kCloseDistance - 1 - distance, 0));
        }
        // Far out, a king step finds out more cheaply than a queen move whether anything is left.
        if (growing[side] && distance >= 3)
          growing[side] = any(king_step(reached[side], empty).without(reached[side]).merged());
        if (growing[side]) reached[side] = queen_step(reached[side], empty);
      }
    }
    const Plane<Side> contested = reached[0] & reached[1];
    const Packed<Side> shared = pack(contested);
    for (int side = 0; side < 2; ++side) {
      add(kPrivateSquares, side, count(pack(reached[side]).without(shared)));
      add(kQueenTerritory, side, count(nearer[side] & shared));
    }
    terms_[kQueenTies] = count(shared.without(nearer[0] | nearer[1]));
    return contested;
  }

  void race_kings(const Batch<Side>& batch, const Plane<Side>& contested) {
    constexpr int kLongestLead = 6;
    Plane<Side> reached[2] = {batch.teams[0].plane, batch.teams[1].plane};
    Packed<Side> earlier[kLongestLead];
    auto ours = Packed<Side>::none();
    auto taken = Packed<Side>::none();  // by whichever side was nearer
    const Packed<Side> shared = pack(contested);
    for (int step = 0;; ++step) {
      for (Plane<Side>& circle : reached) circle = king_step(circle, contested);
      const Packed<Side> us = pack(reached[0]);
      const Packed<Side> them = pack(reached[1]);
      // A square earns a point for each step in which only one side has it, for six steps.
      Packed<Side>& six_steps_ago = earlier[step % kLongestLead];
      const Packed<Side> settled = step < kLongestLead ? us & them : (us & them) | six_steps_ago;
      if (!any(shared.without(settled).merged())) break;
      six_steps_ago = us | them;
      const Packed<Side> our_points = us.without(settled);
      const Packed<Side> their_points = them.without(settled);
      terms_[kKingCloseness] += count(our_points) - count(their_points);
      ours |= our_points;
      taken |= our_points | their_points;
    }
    terms_[kKingTerritory] = 2 * count(ours) - count(taken);
  }

  void add_mobility(int side, const Packed<Side>& moves, const Packed<Side>& contested) {
    const Lanes enclosed = equal((moves & contested).merged(), Lanes{});
    const Lanes mobility = count(moves) & ~enclosed;
    const Lanes short_by = rectify(8 - mobility);
    add(kMobility, side, mobility);
    add(kTrapped, side, short_by * short_by);
  }

  Lanes terms_[kClassicTermCount] = {};
  Lanes contested_;
};
