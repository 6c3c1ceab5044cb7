#include "tools/match/play/runner.hpp"

#include <deque>
#include <future>
#include <mutex>

#include "engine/support/text.hpp"
#include "tools/match/engines/process.hpp"
#include "tools/match/play/referee.hpp"
#include "tools/match/report/wording.hpp"
#include "tools/match/store/folder.hpp"

namespace amazons::match {
namespace {

// What the referees' threads share: it deals the games out and takes the results in.
class Scorer {
 public:
  Scorer(const RunOptions& options, Standings& standings, Progress& progress)
      : schedule_(standings.schedule()),
        standings_(standings),
        progress_(progress),
        dealt_(schedule_.end()),
        folder_(options.folder, schedule_, options.resume, [this](const GameResult& result) {
          dealt_[result.index] = true;
          standings_.add(GameDigest(result));
        }) {
    progress_.start(standings_);
  }
  ~Scorer() { progress_.finish(); }

  std::optional<int> deal() {
    const std::lock_guard lock(mutex_);
    // A shard sees only part of the evidence, so it never stops early.
    const bool is_decided = standings_.sprt().accepted != Hypothesis::kUndecided &&
                            schedule_.settings().shard.count == 1;
    for (; next_ < schedule_.end(); ++next_) {
      if (dealt_[next_] || !schedule_.contains(next_)) continue;
      if (is_decided && !dealt_[Schedule::partner_of(next_)]) continue;  // only complete pairs
      dealt_[next_] = true;
      return next_;
    }
    return std::nullopt;
  }

  void record(const PlayedGame& game) {
    const std::lock_guard lock(mutex_);
    const std::filesystem::path log = folder_.add(game.result, game.log);
    standings_.add(GameDigest(game.result));
    progress_.show(game.result, log, standings_);
  }

 private:
  const Schedule& schedule_;
  std::mutex mutex_;  // for all below
  Standings& standings_;
  Progress& progress_;
  std::vector<bool> dealt_;
  int next_ = 0;
  FolderWriter folder_;
};

void meet_engines(Referee& referee, Settings& settings, Progress& progress) {
  const std::vector<Introduction> introductions = referee.meet_engines();
  for (std::size_t i = 0; i < introductions.size(); ++i) {
    EngineSettings& engine = settings.engines[i];
    const Introduction& told = introductions[i];
    const std::string known = engine.introduction.version;
    note_introduction(engine, told);
    if (!known.empty() && engine.introduction.version != known) {
      progress.warn(quote(engine.name) + " was " + quote(known) + " in the earlier games, and is " +
                    quote(told.version) + " now");
    }
    if (!told.time_warning.empty()) progress.warn(unequal_time_warning(engine, told.time_warning));
  }
}

// Returns false if it was stopped.
bool play_games(Referee& referee, Scorer& scorer, bool logs_every_game, std::stop_source& stop) {
  try {
    while (const std::optional<int> index = scorer.deal()) {
      const PlayedGame game = referee.play(*index, logs_every_game);
      // A shutdown signals the engines too, and that is no crash of theirs.
      if (stop.stop_requested()) return false;
      scorer.record(game);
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

RunOutcome run_match(const RunOptions& options, Settings& settings, Progress& progress,
                     std::stop_source& stop) {
  RunOutcome outcome{Standings(settings)};
  std::deque<Referee> referees;
  for (int i = 0; i < options.concurrency; ++i) {
    referees.emplace_back(outcome.standings.schedule(), stop.get_token());
  }
  try {
    meet_engines(referees[0], settings, progress);
  } catch (const Stopped&) {
    return outcome;
  }

  Scorer scorer(options, outcome.standings, progress);
  // Futures rather than bare threads, since they carry an error back.
  std::vector<std::future<bool>> threads;
  threads.reserve(referees.size());
  for (Referee& referee : referees) {
    threads.push_back(std::async(std::launch::async, play_games, std::ref(referee),
                                 std::ref(scorer), options.logs_every_game, std::ref(stop)));
  }
  outcome.is_complete = true;
  for (std::future<bool>& thread : threads) outcome.is_complete &= thread.get();
  return outcome;
}

}  // namespace amazons::match
