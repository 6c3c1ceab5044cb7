#include "search/baseline.hpp"

#include <algorithm>

#include "engine/movegen.hpp"
#include "search/root_moves.hpp"
#include "search/stopwatch.hpp"

namespace amazons {
namespace {

Report unscored_report(Move move) {
  Report report;
  report.lines.push_back({{move}, Score(), 0, false});
  return report;
}

Square random_square(Bitboard squares, Random& random) {
  auto square = squares.begin();
  for (std::size_t skip = random.below(squares.count()); skip > 0; --skip) ++square;
  return *square;
}

// The empty squares of the 5x5 block round `centre`, itself left out.
int elbow_room(Square centre, Bitboard empty) {
  return (dilate(dilate(Bitboard(centre))) & empty.without(Bitboard(centre))).count();
}

class MinimaxSearch {
 public:
  MinimaxSearch(const Evaluator& evaluator, const Limits& limits)
      : evaluator_(evaluator), watch_(limits) {}

  Report run(const Position& position, const OnProgress& on_progress) {
    Report report;
    const int deepest =
        std::clamp(watch_.limits().depth.value_or(kMaxDepth), 1, position.empty().count());
    for (int depth = 1; depth <= deepest; ++depth) {
      std::vector<Line> lines = lines_from(position, depth);
      if (stopped_ && depth > 1) break;
      std::ranges::stable_sort(lines, std::greater(), &Line::score);
      lines.resize(std::min<std::size_t>(lines.size(), std::max(watch_.limits().lines, 1)));
      report = {std::move(lines), nodes_, watch_.elapsed()};
      if (on_progress) on_progress(report);
    }
    return {report.lines, nodes_, watch_.elapsed()};
  }

 private:
  std::vector<Line> lines_from(const Position& position, int depth) {
    const std::vector<Move> moves = RootMoves(position, watch_.limits().root_moves).list();
    const std::vector<Score> scores = score_each(position, moves, depth);
    std::vector<Line> lines;
    for (std::size_t i = 0; i < moves.size(); ++i)
      lines.push_back({{moves[i]}, scores[i], depth, false});
    return lines;
  }

  // Moves that the limits left no time for score lowest.
  std::vector<Score> score_each(const Position& position, std::span<const Move> moves, int depth) {
    constexpr std::size_t kMovesPerCheck = 128;
    std::vector<Score> scores(moves.size(), -kMaxScore);
    for (std::size_t i = 0; i < moves.size() && !stopped_;) {
      if (depth == 1) {
        const std::size_t count = std::min(kMovesPerCheck, moves.size() - i);
        evaluator_.score_moves(position, moves.subspan(i, count), std::span(scores).subspan(i));
        nodes_ += count;
        i += count;
      } else {
        scores[i] = -value_of(position.after(moves[i]), depth - 1);
        ++i;
      }
      stopped_ = watch_.must_stop(nodes_);
    }
    return scores;
  }

  Score value_of(const Position& position, int depth) {
    if (!position.is_over())
      return std::ranges::max(score_each(position, legal_moves(position), depth));
    ++nodes_;
    return evaluator_.score(position);
  }

  const Evaluator& evaluator_;
  Stopwatch watch_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Report RandomPlayer::think(const Position& position, const Limits& limits,
                           const OnProgress& /*on_progress*/) {
  if (position.is_over()) return {};
  const RootMoves root(position, limits.root_moves);
  if (root.is_restricted()) return unscored_report(random_.pick(root.list()));
  const Square from =
      random_square(position.amazons(position.side_to_move()) & dilate(position.empty()), random_);
  const Square to = random_square(position.landings(from), random_);
  return unscored_report({from, to, random_square(position.targets(from, to), random_)});
}

Report GreedyPlayer::think(const Position& position, const Limits& limits,
                           const OnProgress& /*on_progress*/) {
  if (position.is_over()) return {};
  // Moves come lowest first, and the first of equals is taken.
  std::vector<Move> moves = RootMoves(position, limits.root_moves).list();
  const Move step = std::ranges::max(moves, {}, [&](Move move) {
    return elbow_room(move.to, position.empty() | Bitboard(move.from));
  });
  std::erase_if(moves, [&](Move move) { return move.from != step.from || move.to != step.to; });
  const Bitboard empty = position.empty() ^ Bitboard(step.from) ^ Bitboard(step.to);
  return unscored_report(
      std::ranges::min(moves, {}, [&](Move move) { return elbow_room(move.arrow, empty); }));
}

Report MinimaxPlayer::think(const Position& position, const Limits& limits,
                            const OnProgress& on_progress) {
  if (position.is_over()) return {};
  return MinimaxSearch(evaluator_, limits).run(position, on_progress);
}

}  // namespace amazons
