#include "search/alpha_beta.hpp"

#include <algorithm>
#include <cassert>
#include <new>
#include <utility>

#include "search/deepening.hpp"
#include "search/root_proofs.hpp"

namespace amazons {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;

// Ends the helpers' part in a search, however the main thread leaves it.
class HelpersAtWork {
 public:
  HelpersAtWork(ThreadPool& pool, SharedSearch& shared, ThreadPool::Task task)
      : pool_(pool), shared_(shared) {
    pool.start(std::move(task));
  }
  ~HelpersAtWork() {
    shared_.stopped = true;
    pool_.wait();
  }
  HelpersAtWork(const HelpersAtWork&) = delete;
  HelpersAtWork& operator=(const HelpersAtWork&) = delete;

 private:
  ThreadPool& pool_;
  SharedSearch& shared_;
};

// About half of what the limits allow, so that a failed proof leaves enough for a search. Nothing
// if a proof is out of reach.
std::optional<Budget> solving_budget(const Position& position, const Stopwatch& watch) {
  constexpr std::uint64_t kMostSteps = 50'000'000;
  const Limits& limits = watch.limits();
  Budget budget = watch.budget();
  budget.steps = std::min(budget.steps, kMostSteps);
  if (limits.depth)
    budget.steps = std::min(budget.steps, std::uint64_t{500} << std::clamp(*limits.depth, 0, 20));
  for (const std::optional<Duration>& time : {limits.max_time, limits.target_time}) {
    if (!time) continue;
    const Duration half = std::clamp<Duration>(*time / 2, Duration(0), std::chrono::hours(1));
    budget.deadline = std::min(budget.deadline, watch.start() + half);
    budget.steps =
        std::min<std::uint64_t>(budget.steps, half.count() * kSolverStepsPerMillisecond / 1000);
  }
  if (!position.is_separated() && !is_worth_solving(position, budget.steps)) return std::nullopt;
  return budget;
}

std::size_t lines_wanted(const RootMoves& root, const Limits& limits) {
  return std::min<std::size_t>(std::max(limits.lines, 1), root.size());
}

}  // namespace

AlphaBetaPlayer::AlphaBetaPlayer(const PlayerSettings& settings, std::shared_ptr<Solver> solver)
    : tuning_(settings.tuning),
      evaluator_(settings.evaluator),
      table_(settings.hash_megabytes * kMegabyte / 8),
      cache_(settings.hash_megabytes * kMegabyte / 8 * 7),
      solver_(std::move(solver)),
      helpers_(settings.threads - 1) {
  assert(settings.threads >= 1 && settings.hash_megabytes >= 1 && solver_);
  searchers_.reserve(settings.threads);
  for (int i = 0; i < settings.threads; ++i) searchers_.emplace_back(evaluator_, tuning_);
}

void AlphaBetaPlayer::new_game() {
  table_.clear();
  cache_.clear();
  solver_->clear();
  for (Searcher& searcher : searchers_) searcher.new_game();
}

void AlphaBetaPlayer::prepare(const std::stop_token& stop) {
  table_.take_pages(stop);
  cache_.take_pages(stop);
}

Report AlphaBetaPlayer::think(const Position& position, const Limits& limits,
                              const OnProgress& on_progress) {
  if (position.is_over()) return {};
  const Stopwatch watch(limits);
  // Keys ignore the size of the board, but evaluations do not.
  if (std::exchange(board_, position.size()) != position.size()) new_game();

  const RootMoves root(position, limits.root_moves);
  RootProofs proofs(root, lines_wanted(root, limits));
  const std::optional<Budget> budget = solving_budget(position, watch);
  if (budget && tuning_.selective != 0) proofs.solve(*solver_, evaluator_, *budget);
  const auto with_proofs = [&](Report report) {
    if (tuning_.selective != 0) report.lines = proofs.best_lines(std::move(report.lines));
    report.elapsed = watch.elapsed();
    return report;
  };

  if (!proofs.leaves_room_for_search()) {
    Report report = with_proofs({});
    if (on_progress) on_progress(report);
    return report;
  }
  OnProgress relay;
  if (on_progress) relay = [&](const Report& report) { on_progress(with_proofs(report)); };
  return with_proofs(search(proofs.moves_worth_searching(), watch, relay));
}

Report AlphaBetaPlayer::search(const RootMoves& root, const Stopwatch& watch,
                               const OnProgress& on_progress) {
  table_.start_search();
  SharedSearch shared{watch, table_, cache_, searchers_.size() > 1};
  for (Searcher& searcher : searchers_) searcher.join(shared);
  const auto lines = static_cast<int>(lines_wanted(root, watch.limits()));
  const std::vector<Candidate> moves =
      searchers_.front().root_moves(root, tuning_.root_width + 2 * lines);

  const auto help = [&](std::size_t helper) {
    // A helper is only a help, so the search goes on without one that runs out of memory.
    try {
      Deepening(searchers_[helper + 1], shared, tuning_, root, moves).run_until_stopped();
    } catch (const std::bad_alloc&) {
    }
  };
  Report report;
  {
    const HelpersAtWork helpers(helpers_, shared, help);
    report = Deepening(searchers_.front(), shared, tuning_, root, moves).run(on_progress);
  }
  report.nodes = shared.nodes;
  return report;
}

}  // namespace amazons
