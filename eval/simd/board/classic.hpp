#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "eval/classic/terms.hpp"
#include "eval/simd/board/batch.hpp"
#include "eval/simd/board/steps.hpp"

namespace amazons::AMAZONS_ISA {

// The terms of eval/classic/terms.hpp, for a batch of positions. A lane holds its own side's
// figure.
template <int Side>
class ClassicBatch {
 public:
  explicit ClassicBatch(const Batch<Side>& batch) : are_armies_equal_(batch.are_armies_equal) {
    Packed<Side> moves[kMaxAmazons];
    auto one_move = Plane<Side>::none();
    for (int i = 0; i < batch.army; ++i) {
      const Plane<Side> hers = landings(batch.amazons[i], batch.empty);
      moves[i] = pack(hers);
      one_move |= hers;
    }
    const Plane<Side> contested = race_queens(one_move, batch.empty);
    const Packed<Side> shared = pack(contested);
    race_kings(batch.team, contested);
    terms_[kMobility] = terms_[kTrapped] = Lanes{};
    for (int i = 0; i < batch.army; ++i) add_mobility(batch.spots[i], moves[i], shared);
    terms_[kTempo] = splat_pair(1);
  }

  void write(std::span<ClassicTerms> terms) const {
    for (std::size_t i = 0; i < terms.size(); ++i) {
      for (int term = 0; term < kClassicTermCount; ++term)
        terms[i].values[term] =
            static_cast<std::int16_t>(terms_[term][2 * i] - terms_[term][2 * i + 1]);
      terms[i].armies = armies(i);
      terms[i].contested = static_cast<std::int16_t>(contested_[2 * i]);
    }
  }

  // Siblings have few different phases, so each phase's weights are applied to them all.
  void write(std::span<Score> scores) const {
    Pairs sums{};
    Lanes waiting = ~Lanes{};
    for (std::size_t i = 0; any(waiting); ++i) {
      if (waiting[2 * i] == 0) continue;
      const Lanes same_phase = equal(contested_, splat(contested_[2 * i]));
      sums |= weighted_sums(kClassicWeights[contested_[2 * i]]) & as<Pairs>(same_phase);
      waiting &= ~same_phase;
    }
    for (std::size_t i = 0; i < scores.size(); ++i)
      scores[i] = classic_score_of_sum(static_cast<std::int32_t>(sums[i]), armies(i));
  }

 private:
  Score armies(std::size_t i) const {
    return are_armies_equal_ ? Score()
                             : army_term(contested_[2 * i], fighters_[2 * i], fighters_[2 * i + 1]);
  }

  Pairs weighted_sums(const ClassicWeights& weights) const {
    Pairs sums{};
#pragma GCC unroll 9
    for (int term = 0; term < kClassicTermCount; ++term) {
      const Lanes lead = (terms_[term] - swap_lanes(terms_[term])) & splat_pair(0xffff);
      sums += dot_two_lanes(lead, splat(weights[term]));
    }
    return sums;
  }

  // Widens both sides' circles until neither grows. Returns the contested squares.
  Plane<Side> race_queens(const Plane<Side>& one_move, const Plane<Side>& empty) {
    constexpr int kCloseDistance = 5;
    Plane<Side> reached = one_move;
    auto nearer = Packed<Side>::none();
    Lanes closeness{};
    Lanes size{};
    int distance = 1;
    for (;; ++distance) {
      const Packed<Side> within = pack(reached);
      nearer |= within.without(rival(within));
      size = count(within);
      // A square counts in its own circle and every later one: 8 + 4 + 2 + 1 + 1 at distance 1.
      if (distance <= kCloseDistance)
        closeness += size << std::max(kCloseDistance - 1 - distance, 0);
      // Far out, a king step finds out more cheaply than a queen move whether anything is left.
      if (distance >= 3 && !any(king_step(reached, empty).without(reached).merged())) break;
      reached = queen_step(reached, empty);
    }
    terms_[kQueenCloseness] = closeness + size * splat(std::max(kCloseDistance - distance, 0));

    const Plane<Side> contested = reached & rival(reached);
    contested_ = count(pack(contested));
    terms_[kPrivateSquares] = size - contested_;
    // A private square is always nearer.
    const Lanes territory = count(nearer) - terms_[kPrivateSquares];
    terms_[kQueenTerritory] = territory;
    terms_[kQueenTies] = (contested_ - territory - swap_lanes(territory)) & splat_pair(0xffff);
    return contested;
  }

  // A square earns a point for each step in which only one side has it, for six steps.
  void race_kings(const Plane<Side>& team, const Plane<Side>& contested) {
    constexpr int kLongestLead = 6;
    Plane<Side> reached = team;
    Packed<Side> earlier[kLongestLead];
    auto nearer = Packed<Side>::none();
    Lanes points{};
    for (int step = 0;; ++step) {
      reached = king_step(reached, contested);
      const Packed<Side> ours = pack(reached);
      Packed<Side> scoring = ours.without(rival(ours));
      Packed<Side>& six_steps_ago = earlier[step % kLongestLead];
      if (step >= kLongestLead) scoring = scoring.without(six_steps_ago);
      if (!any(scoring.merged()) && !any(pack(contested).without(ours | rival(ours)).merged()))
        break;
      six_steps_ago = ours;
      points += count(scoring);
      nearer |= scoring;
    }
    terms_[kKingCloseness] = points;
    terms_[kKingTerritory] = count(nearer);
  }

  void add_mobility(Lanes spot, const Packed<Side>& moves, const Packed<Side>& contested) {
    const Lanes enclosed = equal((moves & contested).merged(), Lanes{});
    const Lanes mobility = count(moves) & ~enclosed;
    const Lanes short_by = rectify(8 - mobility) & ~equal(spot, Lanes{});
    fighters_ += ~enclosed & 1;
    terms_[kMobility] += mobility;
    terms_[kTrapped] += short_by * short_by;
  }

  Lanes terms_[kClassicTermCount];
  Lanes contested_;
  Lanes fighters_{};
  bool are_armies_equal_;
};

}  // namespace amazons::AMAZONS_ISA
