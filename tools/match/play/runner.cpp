#include "tools/match/play/runner.hpp"

#include <algorithm>
#include <future>
#include <mutex>

#include "tools/match/play/referee.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

// What the referees' threads share: it deals the games out and takes the results in.
class Scorer {
 public:
  Scorer(const RunOptions& options, Standings& standings, Progress& progress)
      : settings_(standings.settings()),
        schedule_(standings.schedule()),
        standings_(standings),
        progress_(progress),
        dealt_(schedule_.end()),
        folder_(options.folder, settings_, options.resume, [this](const GameResult& result) {
          dealt_[result.index] = true;
          standings_.add(GameDigest(result, settings_.seed));
        }) {
    int total = 0;
    for (int game = 0; game < schedule_.end(); ++game) total += schedule_.contains(game) ? 1 : 0;
    progress_.start(standings_, total);
  }
  ~Scorer() { progress_.finish(); }

  std::optional<int> deal() {
    const std::lock_guard lock(mutex_);
    // A shard sees only part of the evidence, so it never stops early.
    const bool is_decided =
        standings_.sprt().accepted != Hypothesis::kUndecided && settings_.shard.count == 1;
    for (; next_ < schedule_.end(); ++next_) {
      if (dealt_[next_] || !schedule_.contains(next_)) continue;
      if (is_decided && !dealt_[Schedule::partner_of(next_)]) continue;  // only complete pairs
      dealt_[next_] = true;
      return next_;
    }
    return std::nullopt;
  }

  void record(const GameResult& result) {
    const ByColor<int> players = schedule_.players(result.index);
    const std::lock_guard lock(mutex_);
    folder_.add(result,
                {settings_.engines[players.white].name, settings_.engines[players.black].name});
    standings_.add(GameDigest(result, settings_.seed));
    progress_.show(result, standings_);
  }

 private:
  const Settings& settings_;
  const Schedule& schedule_;
  std::mutex mutex_;  // for all below
  Standings& standings_;
  Progress& progress_;
  std::vector<bool> dealt_;
  int next_ = 0;
  FolderWriter folder_;
};

// Returns false if it was stopped.
bool play_games(Referee& referee, Scorer& scorer, std::stop_source& stop) {
  try {
    while (const std::optional<int> game = scorer.deal()) {
      const GameResult result = referee.play(*game);
      // A shutdown signals the engines too, and that is no crash of theirs.
      if (stop.stop_requested()) return false;
      scorer.record(result);
    }
    referee.dismiss_engines();
    return true;
  } catch (const Stopped&) {
    return false;
  } catch (...) {
    stop.request_stop();
    throw;
  }
}

}  // namespace

bool run_match(const RunOptions& options, Standings& standings, Progress& progress,
               std::stop_source& stop) {
  const Settings& settings = standings.settings();
  check_folder(options.folder, settings, options.resume);
  std::vector<Referee> referees;
  referees.reserve(options.concurrency);
  for (int i = 0; i < options.concurrency; ++i) {
    referees.emplace_back(settings, standings.schedule(), stop.get_token());
  }
  try {
    referees[0].check_engines();
  } catch (const Stopped&) {
    return false;
  }

  Scorer scorer(options, standings, progress);
  std::vector<std::future<bool>> threads;
  threads.reserve(referees.size());
  for (Referee& referee : referees) {
    threads.push_back(std::async(std::launch::async, play_games, std::ref(referee),
                                 std::ref(scorer), std::ref(stop)));
  }
  bool is_complete = true;
  for (std::future<bool>& thread : threads) is_complete = thread.get() && is_complete;
  return is_complete;
}

}  // namespace amazons::match
