#include "protocol/solve/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ostream>
#include <string>
#include <vector>

#include "engine/movegen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/progress.hpp"
#include "protocol/solve/answer.hpp"
#include "search/stopwatch.hpp"

namespace amazons {
namespace {

// Keeps what is proved about the first moves, and shows it as it grows.
class SolveRun {
 public:
  SolveRun(Session& session, const SolveRequest& request, std::ostream& out, std::ostream& progress)
      : session_(session),
        position_(request.position),
        moves_(legal_moves(position_)),
        watch_(request.limits),
        out_(out),
        line_(progress) {}

  Outcome solve() {
    const Outcome outcome =
        solve_for_best_move(session_, position_, watch_.limits(), [&](const ProofProgress& at) {
          if (at.refuted.size() > losses_.size()) losses_ = at.refuted;
          show(at.move, at.reply, at.replies);
        });
    steps_ += outcome.steps;
    write(outcome_text(outcome));
    return outcome;
  }

  void list_wins(Move known_win) {
    add_win(known_win);
    for (const Move move : moves_) {
      if (move == known_win || std::ranges::count(losses_, move) != 0) continue;
      if (watch_.must_stop(steps_)) return;
      Limits limits = watch_.limits();
      if (limits.nodes) *limits.nodes -= steps_;
      const Position next = position_.after(move);
      const auto replies = static_cast<std::size_t>(count_moves(next));
      const Outcome outcome = session_.solve_winner(
          next, limits, [&](const ProofProgress& at) { show(move, at.refuted.size(), replies); });
      steps_ += outcome.steps;
      if (outcome.winner == position_.side_to_move()) add_win(move);
      if (outcome.winner == next.side_to_move()) losses_.push_back(move);
    }
  }

  void write_rest_if_cut_short() {
    if (proved() == moves_.size()) return;
    for (const Move move : losses_) write("loss " + to_string(move));
    write(fmt::format("unproved {} of {} moves", moves_.size() - proved(), moves_.size()));
  }

 private:
  std::size_t proved() const { return wins_ + losses_.size(); }

  void add_win(Move move) {
    ++wins_;
    write("win " + to_string(move));
  }

  void write(const std::string& text) {
    line_.show("");
    out_ << text << std::endl;
  }

  // A log gets a line now and then, where a terminal has one that is redrawn.
  void show(Move move, std::size_t reply, std::size_t replies) {
    using std::chrono::milliseconds;
    const Duration elapsed = watch_.elapsed();
    if (elapsed < next_show_) return;
    next_show_ = elapsed + (line_.is_live() ? milliseconds(200) : milliseconds(10'000));
    std::string status = fmt::format("{} s: {} of {} moves proved",
                                     elapsed / std::chrono::seconds(1), proved(), moves_.size());
    if (move.exists()) status += ", trying " + to_string(move);
    if (reply < replies) status += fmt::format(", reply {} of {}", reply + 1, replies);
    line_.is_live() ? line_.show(status) : line_.print(status);
  }

  Session& session_;
  Position position_;
  std::vector<Move> moves_;
  Stopwatch watch_;
  std::ostream& out_;
  ProgressLine line_;
  Duration next_show_{0};
  std::uint64_t steps_ = 0;
  std::size_t wins_ = 0;
  std::vector<Move> losses_;
};

}  // namespace

void run_solve(Session& session, SolveRequest request, std::ostream& out, std::ostream& progress) {
  if (!request.limits.start) request.limits.start = std::chrono::steady_clock::now();
  SolveRun run(session, request, out, progress);
  const Outcome outcome = run.solve();
  const bool has_wins_to_list =
      request.lists_all && outcome.winner == request.position.side_to_move();
  if (has_wins_to_list) run.list_wins(outcome.move);
  if (has_wins_to_list || !outcome.winner) run.write_rest_if_cut_short();
}

}  // namespace amazons
