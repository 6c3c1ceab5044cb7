#include "search/deepening.hpp"

#include <algorithm>

namespace amazons {

Deepening::Deepening(Searcher& searcher, SharedSearch& shared, const Tuning& tuning,
                     const RootMoves& root, std::vector<Candidate> moves)
    : searcher_(searcher), shared_(shared), tuning_(tuning), root_(root), moves_(std::move(moves)) {
  const auto wanted = std::clamp<std::size_t>(shared.watch.limits().lines, 1, moves_.size());
  for (std::size_t i = 0; i < wanted; ++i)
    lines_.push_back({{moves_[i].move()}, moves_[i].evaluation.score, 1, false});
}

Report Deepening::run(const OnProgress& on_progress) {
  if (on_progress) on_progress(report());
  for (int depth = 2; depth <= deepest() && !shared_.stopped && !has_used_its_time(); ++depth) {
    iterate(depth);
    if (on_progress && !shared_.stopped) on_progress(report());
  }
  return report();
}

void Deepening::run_until_stopped() {
  for (int depth = 2; depth <= deepest() && !shared_.stopped; ++depth) iterate(depth);
}

int Deepening::deepest() const {
  // Reductions mean that a search as deep as the game is long has still not seen everything.
  const int longest = root_.position().empty().count() * (tuning_.selective != 0 ? 2 : 1);
  return std::min({shared_.watch.limits().depth.value_or(kMaxDepth), kMaxDepth, longest});
}

void Deepening::iterate(int depth) {
  widen_if_affordable();
  std::vector<Line> before = lines_;
  for (std::size_t i = 0; i < lines_.size() && !shared_.stopped; ++i) search_line(i, depth);
  const bool is_steady = lines_.front().moves.front() == before.front().moves.front();
  steady_iterations_ = is_steady ? steady_iterations_ + 1 : 0;
  // Scores from different depths cannot be compared, so several lines need a whole iteration.
  if (shared_.stopped && lines_.size() > 1) lines_ = std::move(before);
}

// The moves that the policy passed over join in once evaluating them is a small share of the work.
void Deepening::widen_if_affordable() {
  constexpr std::size_t kNodesPerMove = 20;
  constexpr int kEveryMove = 5000;  // four amazons have at most 4,900
  if (moves_.size() == root_.size() || shared_.nodes < kNodesPerMove * root_.size()) return;
  // Recent best moves stand at the front, and stay there.
  moves_.resize(std::min(moves_.size(), lines_.size() + 3));
  const std::vector<Candidate> leaders = moves_;
  for (const Candidate& candidate : searcher_.root_moves(root_, kEveryMove)) {
    if (std::ranges::count(leaders, candidate.move(), &Candidate::move) == 0)
      moves_.push_back(candidate);
  }
}

// Finds the best move that starts no earlier line, in a window that widens until it holds the
// score.
void Deepening::search_line(std::size_t index, int depth) {
  const std::span<Candidate> moves = std::span(moves_).subspan(index);
  Score reach(tuning_.aspiration);
  Score alpha = lines_[index].score - reach;
  Score beta = lines_[index].score + reach;
  for (;;) {
    const auto [score, move] =
        searcher_.search_root(root_.position(), moves, depth * kPly, alpha, beta);
    if (move.exists()) {
      const auto place = std::ranges::find(moves, move, &Candidate::move);
      std::rotate(moves.begin(), place, place + 1);
      // A later line that began with this move gives way to the one that this line replaces.
      const auto later = std::ranges::find_if(
          lines_, [&, first = move](const Line& line) { return line.moves.front() == first; });
      const auto replaced = later == lines_.end() ? later - 1 : later;
      std::rotate(lines_.begin() + static_cast<std::ptrdiff_t>(index), replaced, replaced + 1);
      lines_[index] = {variation(move, depth), score, depth, false};
    }
    if (shared_.stopped || (score > alpha && score < beta)) return;
    reach = std::min(reach + reach, kMaxScore);
    if (score <= alpha) {
      alpha = score - reach;
    } else {
      beta = score + reach;
    }
  }
}

std::vector<Move> Deepening::variation(Move first, int depth) const {
  std::vector<Move> moves{first};
  for (Position position = root_.position().after(first); std::ssize(moves) < depth;) {
    const std::optional<HashEntry> entry = shared_.table.find(position.hash());
    if (!entry || !position.is_legal(entry->move)) break;
    moves.push_back(entry->move);
    position = position.after(entry->move);
  }
  return moves;
}

// Another iteration takes about as long as all before it, and is worth more while the best move
// keeps changing.
bool Deepening::has_used_its_time() const {
  const std::optional<Duration> target = shared_.watch.limits().target_time;
  if (!target) return false;
  const int percent = std::max(100 - 15 * steady_iterations_, 55);
  return root_.size() == 1 || shared_.watch.elapsed() >= *target * percent / 100;
}

Report Deepening::report() const {
  Report result{lines_, shared_.nodes, shared_.watch.elapsed()};
  std::ranges::stable_sort(result.lines, std::greater(), &Line::score);
  return result;
}

}  // namespace amazons
