#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "protocol/gtp/katago.hpp"
#include "protocol/gtp/katago_text.hpp"

namespace amazons {
namespace {

// Enough for a line of a few plies, in well under a millisecond.
constexpr std::uint64_t kGlanceNodes = 200;

// Writes the latest line each interval, as a search speaks only when it has news.
class AnalysisTicker {
 public:
  AnalysisTicker(Channel& channel, std::optional<Duration> interval) : channel_(channel) {
    if (!interval) return;
    thread_ =
        std::jthread([this, interval](const std::stop_token& stop) { tick(stop, *interval); });
  }

  void show(std::string line) {
    const std::lock_guard lock(mutex_);
    latest_ = std::move(line);
  }

  // Writes it a last time.
  void finish() {
    thread_ = std::jthread();
    channel_.write_line(latest_);
  }

 private:
  void tick(const std::stop_token& stop, Duration interval) {
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex_);
    while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
      if (!latest_.empty()) channel_.write_line(latest_);
    }
  }

  Channel& channel_;
  std::mutex mutex_;
  std::string latest_;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

// Surveys the squares in ever longer rounds, which build on each other through the hash table.
void stream_analysis(const AnalysisRequest& request, const StepGame& game, Session& session,
                     Channel& channel, const std::atomic<bool>& stop) {
  constexpr std::uint64_t kGrowth = 3;
  constexpr std::uint64_t kLeadOfBest = 8;
  if (request.moves.empty()) return;
  AnalysisTicker ticker(channel, request.interval.value_or(std::chrono::seconds(1)));
  StepCandidates candidates(game.steps().size());
  std::uint64_t total = 0;
  bool can_learn_more = true;
  for (std::uint64_t nodes = kGlanceNodes; can_learn_more; nodes *= kGrowth) {
    // The first round always ends, so that a GUI gets its candidates however soon it stops us.
    const bool is_first = nodes == kGlanceNodes;
    can_learn_more = false;
    const auto search = [&](std::size_t rank, const std::vector<Move>& moves) {
      Limits limits;
      limits.nodes = rank == 0 ? nodes : std::max(nodes / kLeadOfBest, kGlanceNodes);
      limits.root_moves = moves;
      limits.stop = is_first ? nullptr : &stop;
      const Report report = session.think(game.position(), limits);
      if (!is_first && stop) return Move();
      can_learn_more = can_learn_more || report.nodes > *limits.nodes / 2;
      total += report.nodes;
      candidates.put(rank, report.lines.front());
      if (!is_first) ticker.show(analysis_line(request, game, candidates, total));
      return report.best_move();
    };
    survey_squares(request.moves, candidates.step(), request.candidates, search);
    ticker.show(analysis_line(request, game, candidates, total));
  }
  stop.wait(false);
  ticker.finish();
}

// For each candidate, so that all of them together take a small share of the move's allowance.
Limits survey_limits(const Limits& whole, std::size_t candidates) {
  const auto parts = static_cast<int>(32 * candidates);
  Limits part;
  if (whole.max_time) part.max_time = whole.target_time.value_or(*whole.max_time) / parts;
  if (whole.nodes)
    part.nodes = std::min(*whole.nodes, std::max(*whole.nodes / parts, kGlanceNodes));
  if (whole.depth) part.depth = std::max(*whole.depth / 2, 1);
  return part;
}

// The step is the one that genmove would play. A short survey supplies the other candidates.
void stream_step(const AnalysisRequest& request, StepGame& game, Session& session, Channel& channel,
                 const std::atomic<bool>& stop) {
  if (!request.moves.empty()) {
    const TimePoint start = std::chrono::steady_clock::now();
    StepCandidates candidates(game.steps().size());
    Limits limits = survey_limits(session.limits_for(game.position()), request.candidates);
    limits.stop = &stop;
    const auto search = [&](std::size_t rank, const std::vector<Move>& moves) {
      limits.root_moves = moves;
      const Report report = session.think(game.position(), limits);
      candidates.put(rank, report.lines.front());
      return report.best_move();
    };
    survey_squares(request.moves, candidates.step(), request.candidates, search);
    game.count_as_thinking(time_since(start));

    AnalysisTicker ticker(channel, request.interval);
    const auto show = [&](const Report& report) {
      candidates.put(0, report.lines.front());
      ticker.show(analysis_line(request, game, candidates, report.nodes));
    };
    show(game.plan_turn(request.moves, &stop, show));
    ticker.finish();
  }
  channel.write_line("play " + generate_or_pass(game));
}

}  // namespace

std::vector<Command> katago_analysis_commands(StepGame& game, std::optional<Color> viewpoint) {
  const auto command = [&](std::string_view name) -> Command {
    const bool plays = name.ends_with("genmove_analyze");
    const AnalysisRequest defaults{
        name.starts_with("lz") ? AnalysisStyle::kLeela : AnalysisStyle::kKataGo, viewpoint};
    return {
        name, "[COLOR] [CENTISECONDS] [KEY VALUE ...]",
        plays ? "show candidates, then play one step" : "show candidates until the next command",
        [&game, plays, defaults](Session& session, Arguments words) {
          Reply reply;
          reply.ends_at_next_line = !plays;
          reply.stream = [&game, &session, plays, request = parse_analysis(defaults, words, game)](
                             Channel& channel, const std::atomic<bool>& stop) {
            if (plays) return stream_step(request, game, session, channel, stop);
            stream_analysis(request, game, session, channel, stop);
          };
          return reply;
        }};
  };
  return {command("lz-analyze"), command("kata-analyze"), command("lz-genmove_analyze"),
          command("kata-genmove_analyze")};
}

}  // namespace amazons
