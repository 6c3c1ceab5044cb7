#include "search/endgame/proof_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "eval/classic/terms.hpp"

// The weights were fitted to the sizes of proofs, in endings of self-play games and of random games
// on small boards.
namespace amazons {
namespace {

constexpr int kPerContestedSquare = -75;
constexpr int kPerTiedSquare = -100;
constexpr int kPerKingStepAhead = 8;
constexpr int kPerDoublingOfShortfall = -350;
constexpr int kPerSquareNearRival = -270;  // within two king steps
constexpr int kPerSquareBesideRival = 200;
constexpr int kForShootingBack = 90;
constexpr int kPerDoublingOfWork = -1200;

constexpr std::uint64_t kStepsPerClassicBatch = 6;
constexpr std::uint64_t kStepsPerNetworkBatch = 24;

// `weight` times the binary logarithm of `number`, near enough and alike on every machine.
int times_log2(int weight, int number) {
  assert(number > 0);
  const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
  return weight * (16 * (whole - 1) + ((number << 4) >> whole)) / 16;
}

// The first squares of a surplus make a move safe, and more only make its proof a little shorter.
int rank_of_surplus(Score surplus) {
  const int hundredths = surplus.hundredths();
  return (110 * hundredths + 230 * std::min(hundredths, 250) + 120 * std::min(hundredths, 100)) /
         Score::kPerSquare;
}

Score head_start(const Ending& ending, int target) {
  return Score((ending.spare - target + kWinningLead) * Score::kPerSquare);
}

}  // namespace

Score ProofOrder::surplus(const Ending& ending, int target) const {
  const Move pass;
  ClassicTerms terms;
  evaluator_.classic_terms(ending.board.after_pass(), {&pass, 1}, {&terms, 1});
  return classic_score(terms) + head_start(ending, target);
}

void ProofOrder::rank(const Ending& ending, int target, std::span<ProofMove> moves,
                      Meter& meter) const {
  const Position& board = ending.board;
  const Bitboard beside_rival = dilate(board.amazons(opponent(board.side_to_move())));
  const auto fill_in = [&](ProofMove& ranked, const ClassicTerms& rivals) {
    const int counted = ending.spare - rivals.values[kPrivateSquares] - target + 1;
    const int shortfall = std::max(rivals.contested - counted, 0);
    ranked.short_of_success = static_cast<std::int16_t>(shortfall);
    ranked.short_of_failure = static_cast<std::int16_t>(std::max(rivals.contested + counted, 0));
    ranked.surplus = head_start(ending, target) - classic_score(rivals);

    const Move move = ranked.move;
    const Bitboard empty =
        board.empty() ^ Bitboard(move.from) ^ Bitboard(move.to) ^ Bitboard(move.arrow);
    const Bitboard liberties = beside_rival & empty;
    ranked.rank = rank_of_surplus(ranked.surplus) + kPerContestedSquare * rivals.contested +
                  kPerTiedSquare * rivals.values[kQueenTies] -
                  kPerKingStepAhead * rivals.values[kKingCloseness] +
                  times_log2(kPerDoublingOfShortfall, 1 + shortfall) +
                  kPerSquareNearRival * (dilate(liberties) & empty).count() +
                  kPerSquareBesideRival * liberties.count() +
                  (move.arrow == move.from ? kForShootingBack : 0);
  };
  std::array<Move, kEvaluationBatch> batch;
  std::array<ClassicTerms, kEvaluationBatch> terms;
  for (std::size_t first = 0; first < moves.size(); first += batch.size()) {
    const std::size_t count = std::min(batch.size(), moves.size() - first);
    for (std::size_t i = 0; i < count; ++i) batch[i] = moves[first + i].move;
    evaluator_.classic_terms(board, {batch.data(), count}, {terms.data(), count});
    meter.spend(kStepsPerClassicBatch);
    for (std::size_t i = 0; i < count; ++i) fill_in(moves[first + i], terms[i]);
  }
}

void ProofOrder::ask_network(const Ending& ending, int target, std::span<ProofMove> moves,
                             Meter& meter) const {
  assert(moves.size() <= kEvaluationBatch);
  std::array<Move, kEvaluationBatch> batch;
  std::array<Score, kEvaluationBatch> scores;
  for (std::size_t i = 0; i < moves.size(); ++i) batch[i] = moves[i].move;
  evaluator_.score_moves(ending.board, {batch.data(), moves.size()}, scores);
  meter.spend(kStepsPerNetworkBatch);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Score opinion = scores[i] + head_start(ending, target);
    const Score blend((3 * opinion.hundredths() + moves[i].surplus.hundredths()) / 4);
    moves[i].rank += rank_of_surplus(blend) - rank_of_surplus(moves[i].surplus);
    moves[i].surplus = blend;
  }
}

int work_to_refute(std::span<const ProofMove> moves) {
  // For each square that counting is short, by the surplus in squares from -6 to 2.
  constexpr std::array<int, 9> kStepsPerSquare{1, 2, 3, 4, 5, 7, 10, 14, 20};
  constexpr int kStepsPerMove = 5;
  int work = 0;
  for (const ProofMove& move : moves) {
    const int surplus = std::clamp(move.surplus.hundredths(), -600, 200);
    work += kStepsPerMove +
            (1 + move.short_of_failure) * kStepsPerSquare[(surplus + 650) / Score::kPerSquare];
  }
  return work;
}

int penalty_for_work(int work) { return times_log2(-kPerDoublingOfWork, std::min(work, 1 << 24)); }

}  // namespace amazons
