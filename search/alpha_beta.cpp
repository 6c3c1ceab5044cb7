#include "search/alpha_beta.hpp"

#include <new>
#include <system_error>
#include <thread>

#include "search/deepening.hpp"

namespace amazons {
namespace {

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

}  // namespace

AlphaBetaPlayer::AlphaBetaPlayer(const PlayerSettings& settings)
    : tuning_(settings.tuning), table_(settings.hash_megabytes) {
  searchers_.reserve(settings.threads);
  for (int i = 0; i < settings.threads; ++i) searchers_.emplace_back(settings.evaluator, tuning_);
}

void AlphaBetaPlayer::new_game() {
  table_.clear();
  for (Searcher& searcher : searchers_) searcher.new_game();
}

Report AlphaBetaPlayer::think(const Position& position, const Limits& limits,
                              const OnProgress& on_progress) {
  if (position.is_over()) return {};
  const Stopwatch watch(limits);
  return search(position, watch, on_progress);
}

Report AlphaBetaPlayer::search(const Position& position, const Stopwatch& watch,
                               const OnProgress& on_progress) {
  table_.start_search();
  SharedSearch shared{watch, table_, searchers_.size() > 1};
  for (Searcher& searcher : searchers_) searcher.join(shared);
  const std::vector<Candidate> moves = searchers_.front().root_moves(position);

  HelperThreads helpers(shared);
  for (std::size_t i = 1; i < searchers_.size() && !watch.must_stop(shared.nodes); ++i) {
    helpers.start({searchers_[i], shared, tuning_, position, moves});
  }
  return Deepening(searchers_.front(), shared, tuning_, position, moves).run(on_progress);
}

}  // namespace amazons
