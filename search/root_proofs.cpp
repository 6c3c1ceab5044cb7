#include "search/root_proofs.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <utility>

#include "search/game_length.hpp"

namespace amazons {
namespace {

Move first_move(const Line& line) { return line.moves.front(); }

// 1 for a proved win, -1 for a proved loss. It counts for more than any score.
int verdict(const Line& line) {
  return static_cast<int>(line.is_proved_win()) - static_cast<int>(line.is_proved_loss());
}

bool is_spent(const Budget& budget) {
  Meter meter(budget);
  meter.spend(0);  // looks at the clock and the signals to stop
  return meter.is_spent();
}

std::vector<Move> best_looking_first(const RootMoves& root, const Evaluator& evaluator) {
  const std::vector<Move> moves = root.list();
  std::vector<Score> scores(moves.size());
  evaluator.score_moves(root.position(), moves, scores);
  std::vector<std::pair<Score, std::size_t>> order;
  order.reserve(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) order.emplace_back(-scores[i], i);
  std::sort(order.begin(), order.end());
  std::vector<Move> sorted;
  sorted.reserve(moves.size());
  for (const auto& entry : order) sorted.push_back(moves[entry.second]);
  return sorted;
}

// An estimate must not outscore a proved win that stands above it, nor fall short of a proved loss
// below it.
void keep_scores_in_order(std::vector<Line>& lines) {
  Score lowest = -kMaxScore;
  Score highest = kMaxScore;
  for (const Line& line : lines) {
    if (line.is_proved_win()) highest = std::min(highest, line.score);
    if (line.is_proved_loss()) lowest = std::max(lowest, line.score);
  }
  for (Line& line : lines) {
    if (verdict(line) == 0) line.score = std::clamp(line.score, lowest, highest);
  }
}

void add_game_lengths(const Position& position, std::vector<Line>& lines) {
  constexpr std::uint64_t kSteps = 2000;  // the solver has done the work that counts
  if (std::ranges::all_of(lines, [](const Line& line) { return verdict(line) == 0; })) return;
  FillSearch fills(32);
  Meter meter(Budget{kSteps});
  for (Line& line : lines) {
    if (verdict(line) == 0) continue;
    const std::optional<int> rest = plies_left(position.after(first_move(line)), fills, meter);
    if (rest) line.plies_to_end = 1 + *rest;
  }
}

}  // namespace

void RootProofs::solve(Solver& solver, const Evaluator& evaluator, Budget budget) {
  // The whole position comes first, as that is the quickest way to the best move. Under a
  // restriction its move may be of no use, so it gets only half of the steps.
  Budget share = budget;
  if (root_.is_restricted()) share.steps /= 2;
  const Margin margin = solver.solve_margin(root_.position(), share);
  ceiling_ = margin.upper;
  if (root_.allows(margin.move)) record(margin.move, margin.lower, margin.upper);
  budget.steps -= std::min(budget.steps, margin.steps);
  if ((lines_ > 1 || root_.is_restricted()) && !is_spent(budget)) {
    solve_each_move(solver, evaluator, budget);
  }
}

// In rounds of growing length, so that one hard move cannot starve the rest. The solver remembers
// what an earlier round has found.
void RootProofs::solve_each_move(Solver& solver, const Evaluator& evaluator, Budget budget) {
  constexpr std::uint64_t kFirstSteps = 500;
  constexpr std::uint64_t kLeastCharge = 10;
  std::vector<Move> open = best_looking_first(root_, evaluator);
  for (std::uint64_t steps = kFirstSteps; !open.empty();
       steps = std::min(4 * steps, budget.steps)) {
    for (const Move move : open) {
      if (is_settled(move, score_to_beat())) continue;
      if (is_spent(budget)) return;
      Budget share = budget;
      share.steps = std::min(steps, budget.steps);
      const Margin reply = solver.solve_margin(root_.position().after(move), share);
      record(move, -reply.upper, -reply.lower);
      budget.steps -= std::min(budget.steps, std::max(reply.steps, kLeastCharge));
    }
    std::erase_if(open, [&](Move move) { return is_settled(move, score_to_beat()); });
  }
}

void RootProofs::record(Move move, Score lower, Score upper) {
  Line proof = proof_of(move);
  proof.score = proof.lower = std::max(proof.lower, lower);
  proof.upper = std::min(proof.upper, upper);
  proof.proved = proof.lower == proof.upper;
  assert(proof.lower <= proof.upper);
  std::erase_if(proofs_, [&](const Line& line) { return first_move(line) == move; });
  const auto place =
      std::ranges::find_if(proofs_, [&](const Line& line) { return line.lower < proof.lower; });
  proofs_.insert(place, std::move(proof));
}

// Its score is the lower bound.
Line RootProofs::proof_of(Move move) const {
  const auto known = std::ranges::find(proofs_, move, first_move);
  if (known != proofs_.end()) return *known;
  const Score lower =
      root_.position().after(move).is_over() ? -Score::from_move_lead(0) : -kMaxScore;
  return {{move}, lower, 1, lower == ceiling_, lower, ceiling_};
}

// What a move needs to displace the last of the best lines.
Score RootProofs::score_to_beat() const {
  return proofs_.size() < lines_ ? -kInfiniteScore : proofs_[lines_ - 1].lower;
}

bool RootProofs::is_settled(Move move, Score to_beat) const {
  const auto known = std::ranges::find(proofs_, move, first_move);
  return known == proofs_.end() ? ceiling_ <= to_beat : known->proved || known->upper <= to_beat;
}

bool RootProofs::leaves_room_for_search() const {
  if (proofs_.size() < lines_) return true;
  // In a territory the solver's line is the longest known, and a search would only guess.
  if (root_.position().is_separated()) return false;
  const Score to_beat = score_to_beat();
  return !std::ranges::all_of(root_.list(), [&](Move move) { return is_settled(move, to_beat); });
}

RootMoves RootProofs::moves_worth_searching() const {
  if (proofs_.empty()) return root_;
  for (const int least_verdict : {1, 0}) {
    std::vector<Move> moves = root_.list();
    std::erase_if(moves, [&](Move move) { return verdict(proof_of(move)) < least_verdict; });
    if (moves.size() >= lines_) return {root_.position(), std::move(moves)};
  }
  return root_;
}

std::vector<Line> RootProofs::best_lines(std::vector<Line> searched) const {
  const int depth = searched.empty() ? 1 : searched.front().depth;
  std::vector<Line> lines;
  for (Line& line : searched) {
    Line& bounded = lines.emplace_back(proof_of(first_move(line)));
    bounded.moves = std::move(line.moves);
    bounded.score = std::clamp(line.score, bounded.lower, bounded.upper);
  }
  // A margin that is certain beats a smaller one that is only likely.
  for (const Line& proof : proofs_) {
    if (std::ranges::count(lines, first_move(proof), first_move) == 0) lines.push_back(proof);
  }
  std::ranges::stable_sort(lines, std::greater(),
                           [](const Line& line) { return std::pair(verdict(line), line.score); });
  lines.resize(std::min(lines.size(), lines_));
  for (Line& line : lines) line.depth = depth;
  keep_scores_in_order(lines);
  add_game_lengths(root_.position(), lines);
  return lines;
}

}  // namespace amazons
