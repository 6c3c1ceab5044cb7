#include "protocol/session/think_among.hpp"

#include <algorithm>

#include "search/time_budget.hpp"

namespace amazons {
namespace {

constexpr std::size_t kMovesToDeepen = 8;

class RestrictedSearch {
 public:
  RestrictedSearch(Player& player, const Position& position, const Limits& limits)
      : player_(player), position_(position), limits_(limits) {}

  Report run(const Evaluator& evaluator, std::span<const Move> moves,
             const OnProgress& on_progress) {
    std::vector<Line> lines = shortlist(evaluator, moves);
    Report report;
    for (int depth = 1;; ++depth) {
      std::ranges::stable_sort(lines, std::greater(), &Line::score);
      const auto shown = std::min<std::ptrdiff_t>(limits_.lines, std::ssize(lines));
      report = {{lines.begin(), lines.begin() + shown}, nodes_, time_since(start_)};
      if (on_progress) on_progress(report);
      if (depth == limits_.depth.value_or(kMaxDepth) || std::ranges::all_of(lines, &Line::proved) ||
          !std::ranges::all_of(lines, [&](Line& line) { return deepen(line, depth); })) {
        return {report.lines, nodes_, time_since(start_)};
      }
    }
  }

 private:
  std::vector<Line> shortlist(const Evaluator& evaluator, std::span<const Move> moves) {
    std::vector<Score> scores(moves.size());
    evaluator.score_moves(position_, moves, scores);
    nodes_ += moves.size();
    std::vector<Line> lines;
    lines.reserve(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) lines.push_back({{moves[i]}, scores[i], 1});
    std::ranges::stable_sort(lines, std::greater(), &Line::score);
    lines.resize(std::min(lines.size(), std::max<std::size_t>(kMovesToDeepen, limits_.lines)));
    return lines;
  }

  // Searches the replies to `depth`. Returns false if a limit came first.
  bool deepen(Line& line, int depth) {
    const Move move = line.moves.front();
    const Position after = position_.after(move);
    if (after.is_over()) line.score = std::max(line.score, -Score::from_move_lead(0));
    if (after.is_over() || line.proved) return true;

    Limits rest;
    rest.depth = depth;
    rest.stop = limits_.stop;
    if (limits_.max_time) {
      rest.max_time = limits_.target_time.value_or(*limits_.max_time) - time_since(start_);
      if (*rest.max_time <= Duration::zero()) return false;
    }
    if (limits_.nodes) {
      if (nodes_ >= *limits_.nodes) return false;
      rest.nodes = *limits_.nodes - nodes_;
    }
    const Report report = player_.think(after, rest, {});
    nodes_ += report.nodes;
    const Line& reply = report.lines.front();
    if (reply.depth < depth && !reply.proved) return false;
    line = {reply.moves, -reply.score, depth + 1, reply.proved};
    line.moves.insert(line.moves.begin(), move);
    return limits_.stop == nullptr || !*limits_.stop;
  }

  Player& player_;
  const Position& position_;
  const Limits& limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t nodes_ = 0;
};

}  // namespace

Report think_among(Player& player, const Evaluator& evaluator, const Position& position,
                   std::span<const Move> moves, const Limits& limits,
                   const OnProgress& on_progress) {
  return RestrictedSearch(player, position, limits).run(evaluator, moves, on_progress);
}

}  // namespace amazons
