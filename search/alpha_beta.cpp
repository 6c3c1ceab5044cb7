#include "search/alpha_beta.hpp"

#include <algorithm>
#include <new>
#include <system_error>
#include <thread>

#include "search/deepening.hpp"

namespace amazons {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;

// The extra threads of one search. They are only a help, so the search goes on without any that
// the system cannot provide for.
class HelperThreads {
 public:
  explicit HelperThreads(SharedSearch& shared) : shared_(shared) {}
  ~HelperThreads() {
    shared_.stopped = true;
    for (std::thread& thread : threads_) thread.join();
  }
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;

  void start(Deepening deepening) {
    try {
      threads_.emplace_back([work = std::move(deepening)]() mutable {
        try {
          work.run({});
        } catch (const std::bad_alloc&) {
        }
      });
    } catch (const std::system_error&) {
    }
  }

 private:
  SharedSearch& shared_;
  std::vector<std::thread> threads_;
};

// About half of what the limits allow, so that a failed proof leaves enough for a search.
Budget solving_budget(const Limits& limits) {
  constexpr std::uint64_t kMostSteps = 50'000'000;
  Budget budget{kMostSteps};
  budget.stop = limits.stop;
  if (limits.nodes) budget.steps = std::min(budget.steps, *limits.nodes);
  if (limits.depth)
    budget.steps = std::min(budget.steps, std::uint64_t{500} << std::min(*limits.depth, 20));
  for (const std::optional<Duration>& time : {limits.max_time, limits.target_time}) {
    if (!time) continue;
    const Duration half = std::clamp<Duration>(*time / 2, Duration(0), std::chrono::hours(1));
    budget.deadline = std::min(budget.deadline, Stopwatch::Clock::now() + half);
    budget.steps = std::min(budget.steps, half.count() * kSolverStepsPerMillisecond / 1000);
  }
  return budget;
}

}  // namespace

AlphaBetaPlayer::AlphaBetaPlayer(const PlayerSettings& settings, std::shared_ptr<Solver> solver)
    : tuning_(settings.tuning),
      table_(settings.hash_megabytes * kMegabyte / 8),
      cache_(settings.hash_megabytes * kMegabyte / 8 * 7),
      solver_(std::move(solver)) {
  searchers_.reserve(settings.threads);
  for (int i = 0; i < settings.threads; ++i) searchers_.emplace_back(settings.evaluator, tuning_);
}

void AlphaBetaPlayer::new_game() {
  table_.clear();
  cache_.clear();
  solver_->clear();
  for (Searcher& searcher : searchers_) searcher.new_game();
}

Report AlphaBetaPlayer::think(const Position& position, const Limits& limits,
                              const OnProgress& on_progress) {
  if (position.is_over()) return {};
  const Stopwatch watch(limits);
  const RootMoves root(position, limits.root_moves);
  const std::optional<Margin> margin = try_to_solve(root, limits);
  if (margin && (margin->is_exact() || position.is_separated())) {
    const Line line{{margin->move},     margin->lower, 1,
                    margin->is_exact(), margin->lower, margin->upper};
    Report report{{line}, 0, watch.elapsed()};
    if (on_progress) on_progress(report);
    return report;
  }
  Report report = search(root, watch, on_progress);
  // A margin that is certain beats a smaller one that is only likely.
  if (margin && margin->lower > report.lines.front().score) {
    report.lines.front() = {{margin->move}, margin->lower, report.lines.front().depth, false};
  }
  return report;
}

std::optional<Margin> AlphaBetaPlayer::try_to_solve(const RootMoves& root, const Limits& limits) {
  const Position& position = root.position();
  if (tuning_.selective == 0 || limits.lines > 1 || root.is_restricted()) return std::nullopt;
  const Budget budget = solving_budget(limits);
  if (!position.is_separated() && !is_worth_solving(position, budget.steps)) return std::nullopt;
  return solver_->solve_margin(position, budget);
}

Report AlphaBetaPlayer::search(const RootMoves& root, const Stopwatch& watch,
                               const OnProgress& on_progress) {
  table_.start_search();
  SharedSearch shared{watch, table_, cache_, searchers_.size() > 1};
  for (Searcher& searcher : searchers_) searcher.join(shared);
  const int lines = std::clamp(watch.limits().lines, 1, static_cast<int>(root.size()));
  const std::vector<Candidate> moves =
      searchers_.front().root_moves(root, tuning_.root_width + 2 * lines);

  HelperThreads helpers(shared);
  for (std::size_t i = 1; i < searchers_.size() && !watch.must_stop(shared.nodes); ++i) {
    helpers.start({searchers_[i], shared, tuning_, root, moves});
  }
  return Deepening(searchers_.front(), shared, tuning_, root, moves).run(on_progress);
}

}  // namespace amazons
