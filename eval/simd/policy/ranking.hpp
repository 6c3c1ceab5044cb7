#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/rays.hpp"
#include "eval/net/policy.hpp"
#include "eval/simd/policy/choices.hpp"
#include "eval/simd/policy/sorter.hpp"
#include "eval/simd/policy/traits.hpp"

namespace amazons::AMAZONS_ISA {

// The policy network's forward pass, and the choice of the likeliest moves.
class MoveRanker {
 public:
  MoveRanker(const PolicyNet& net, const Position& position, const MoveBias& bias)
      : net_(net), position_(position), bias_(bias), finder_(position, traits_) {
    finder_.run();
  }

  std::size_t rank(std::span<RankedMove> best) {
    // The likeliest arrow seldom has a chance of more than a quarter.
    constexpr int kLeastArrowSurprise = 2 * kSurprisePerBit;
    if (finder_.mover().moves.none()) return 0;
    find_rows();
    sum_squares();
    RankedMove steps[kMostSteps];
    const std::size_t count =
        rank_steps(std::span(steps).first(std::min<std::size_t>(best.size(), kMostSteps)));
    MoveSorter moves;
    for (const RankedMove& step : std::span(steps, count)) {
      if (moves.keep_if_enough_below(step.surprise + kLeastArrowSurprise, best.size())) break;
      add_arrows(step, moves);
    }
    return moves.take_best(best);
  }

 private:
  static constexpr int kMostLandings = 35;  // from the centre of an empty board
  static constexpr int kMostSteps = kNetAmazons * kMostLandings;
  using MoveSorter = SurpriseSorter<kMostSteps * kMostLandings>;

  // Turns the traits into the rows' distances from the start of a table, in bytes. Widening them in
  // place puts the even squares first.
  void find_rows() {
    static_assert(sizeof(PolicyNet::SquareRows) <= 1 << 16);
#pragma GCC unroll 16
    for (int trait = 0; trait < kTraits; ++trait) {
      constexpr std::uint16_t kRowBytes = sizeof(PolicyNet::Row);
      const Lanes first = splat(kTraitRows[trait] * kRowBytes);
#pragma GCC unroll 8
      for (int at = 0; at < kGridCells; at += kGridStep) {
        const Lanes values = load(&traits_.values[trait][at]);
        store(&rows_[trait][at / 2], first + (values & 0xff) * kRowBytes);
        store(&rows_[trait][(kTraitCells + at) / 2], first + (values >> 8) * kRowBytes);
      }
    }
  }

  [[gnu::always_inline]] static Units row_at(const PolicyNet::SquareRows& rows, std::size_t bytes) {
    return units_of(
        *reinterpret_cast<const PolicyNet::Row*>(reinterpret_cast<const char*>(&rows) + bytes));
  }

  static std::size_t cell_of(Square square) {
    const auto index = static_cast<std::size_t>(square.index());
    return index % 2 * (kTraitCells / 2) + index / 2;
  }

  // Unrolled, GCC would reorder the sum and run out of registers.
  [[gnu::always_inline]] Units sum_rows(const PolicyNet::SquareRows& rows, Square square) const {
    auto sum = Units::none();
#pragma GCC unroll 1
    for (int trait = 0; trait < kTraits; ++trait)  // NOLINT(modernize-loop-convert)
      sum = sum + row_at(rows, rows_[trait][cell_of(square)]);
    return sum;
  }

  // Two tables together, which spares finding the rows twice.
  [[gnu::always_inline]] void sum_rows(const PolicyNet::SquareRows& first, Units& first_sum,
                                       const PolicyNet::SquareRows& second, Units& second_sum,
                                       Square square) const {
    auto a = Units::none();
    auto b = Units::none();
#pragma GCC unroll 1
    for (int trait = 0; trait < kTraits; ++trait) {  // NOLINT(modernize-loop-convert)
      const std::size_t bytes = rows_[trait][cell_of(square)];
      a = a + row_at(first, bytes);
      b = b + row_at(second, bytes);
    }
    first_sum = a;
    second_sum = b;
  }

  // What each square adds as a landing or a target, whichever move it is part of.
  [[gnu::noinline]] void sum_squares() {
    const Bitboard landings = finder_.mover().moves;
    const Bitboard movers = position_.amazons(position_.side_to_move());
    for (const Half half : halves(landings)) {
      for (const Square square : half)
        sum_rows(net_.queen.to, landings_[square.index()], net_.target, targets_[square.index()],
                 square);
    }
    for (const Half half : halves(finder_.mover().two_moves.without(landings) | movers)) {
      for (const Square square : half) targets_[square.index()] = sum_rows(net_.target, square);
    }
  }

  std::size_t rank_steps(std::span<RankedMove> ranked) {
    const PolicyNet::Head& head = net_.queen;
    const Units output = units_of(head.output);
    Choices<kMostSteps> choices;
    std::size_t count = 0;
    for (const Influence::Amazon& amazon : finder_.mover().amazons) {
      const Square from = amazon.square;
      Units origin;
      sum_rows(head.from, origin, net_.arrow.from, origins_[from.index()], from);
      origin = origin + units_of(head.phase[traits_.phase]);
      for (const Half half : halves(amazon.moves)) {
        for (const Square to : half) {
          choices.set(count++, move_word(from.index(), to.index(), 0),
                      origin + landings_[to.index()] + units_of(head.step[offset_trait(from, to)]),
                      output, bias_.queen[from.index()][to.index()]);
        }
      }
    }
    SurpriseSorter<kMostSteps> sorter;
    sorter.add(choices, static_cast<int>(count), 0);
    return sorter.take_best(ranked);
  }

  void add_arrows(RankedMove step, MoveSorter& moves) const {
    const Square from = step.move.from;
    const Square to = step.move.to;
    const PolicyNet::Head& head = net_.arrow;
    const Units output = units_of(head.output);
    const Units context = origins_[from.index()] + sum_rows(head.to, to) +
                          units_of(head.phase[traits_.phase]) +
                          units_of(head.step[offset_trait(from, to)]);
    const std::uint8_t* const offsets = offset_traits_from(from);
    const std::uint8_t* const turns = turn_traits_after(from, to);
    const auto& biases = bias_.arrow[to.index()];
    Choices<kMostLandings> choices;
    std::size_t count = 0;
    for (const Half half : halves(slide(to, position_.empty() | Bitboard(from)))) {
      for (const Square arrow : half) {
        const std::size_t place = kWidePlaces[arrow.index()];
        choices.set(count++, move_word(0, 0, arrow.index()),
                    context + targets_[arrow.index()] + units_of(net_.turn[turns[place]]) +
                        units_of(net_.target_from_origin[offsets[place]]),
                    output, biases[arrow.index()]);
      }
    }
    moves.add(choices, static_cast<int>(count), std::bit_cast<std::uint32_t>(step));
  }

  const PolicyNet& net_;
  const Position& position_;
  const MoveBias& bias_;
  BoardTraits traits_;
  TraitFinder finder_;
  alignas(kVectorBytes) std::uint16_t rows_[kTraits][kTraitCells];
  Units origins_[Square::kSlots];  // for the arrow's head
  Units landings_[Square::kSlots];
  Units targets_[Square::kSlots];
};

}  // namespace amazons::AMAZONS_ISA
