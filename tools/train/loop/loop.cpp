#include "tools/train/loop/loop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include "engine/support/progress.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/loop/folder.hpp"
#include "tools/train/loop/gate.hpp"
#include "tools/train/loop/hours.hpp"
#include "tools/train/loop/report.hpp"
#include "tools/train/self_play.hpp"

namespace amazons::train {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds kLoopPoll(200);

// Each has a random stream of its own in each round.
enum class Phase : std::uint8_t { kPlay, kFit, kGate, kRating };

// One process's part in a loop that has begun.
class Loop {
 public:
  Loop(const LoopOptions& options, LoopState state, std::ostream& progress)
      : options_(options),
        folder_(options.folder),
        state_(std::move(state)),
        shard_name_(fmt::format("{}of{}", options.shard, options.shards)),
        hours_(folder_.hours(), shard_name_),
        out_(progress) {}

  void lead() {
    folder_.save(state_);
    while (has_work() && has_candidate()) {
      judge_candidate();
      folder_.save(state_);
      line_.reset();
      out_ << describe_last_round(state_) << std::endl;
    }
    hours_.save();
    line_.reset();
    if (has_rounds_left())
      out_ << "the time is up in round " << round() << ": the same command goes on from there\n";
    if (state_.best_round() == 0) {
      out_ << "no network has been promoted yet\n";
    } else {
      out_ << fmt::format("the best network, of round {}, is {}\n", state_.best_round(),
                          folder_.best_network().string());
    }
  }

  void help() {
    while (has_work()) {
      const int playing = round();
      const auto goes_on = [&] {
        state_ = folder_.load().value_or(state_);
        return has_time() && round() == playing;
      };
      start_phase("playing");
      play(settings().window, options_.threads, [&](std::uint64_t done, std::uint64_t) {
        show(fmt::format("{} games", done));
        return goes_on();
      });
      while (goes_on()) std::this_thread::sleep_for(kLoopPoll);
    }
    hours_.save();
  }

 private:
  const LoopSettings& settings() const { return state_.settings; }
  int round() const { return state_.current_round(); }
  bool has_rounds_left() const { return !options_.rounds || round() <= *options_.rounds; }
  bool has_work() const { return has_time() && has_rounds_left(); }

  bool has_time() const {
    return !options_.time || std::chrono::steady_clock::now() - started_ < *options_.time;
  }

  std::uint64_t seed_of(Phase phase) const {
    return Random(settings().seed, round() * 4 + static_cast<int>(phase)).next();
  }

  // A new line, so that the time left goes by this phase's pace.
  void start_phase(std::string_view doing) {
    phase_ = fmt::format("round {}: {}", round(), doing);
    line_.emplace(out_);
    if (!line_->is_live()) line_->print(phase_);
    line_->show(phase_);
  }

  void show(std::string_view detail, std::uint64_t done = 0, std::uint64_t total = 0) {
    hours_.save_now_and_then();
    if (line_) line_->show(fmt::format("{}, {}", phase_, detail), done, total);
  }

  // Adds to this shard's file until it has its share of `games`.
  bool play(std::uint64_t games, int threads, const GoOn& go_on) const {
    SelfPlaySettings play;
    play.run.seed = seed_of(Phase::kPlay) + options_.shards;  // another split plays other games
    play.run.nodes = settings().nodes;
    play.run.side = settings().side();
    play.run.shard = options_.shard;
    play.run.shards = options_.shards;
    play.evaluator = folder_.evaluator(state_.best_round());
    play.games = std::max<std::uint64_t>(games, 2 * options_.shards);  // a fit needs two
    play.threads = threads;
    play.out = folder_.played_games(round(), shard_name_);
    play.resume = true;
    fs::create_directory(play.out.parent_path());
    return self_play(play, go_on);
  }

  // Plays and fits as far as this round still needs to. False if the time ran out first.
  bool has_candidate() {
    if (!fs::exists(folder_.fitted_games(round()))) {
      start_phase("playing");
      play(settings().games, options_.threads, [&](std::uint64_t done, std::uint64_t total) {
        show(fmt::format("{} of {} games", done, total), done, total);
        return has_time();
      });
      if (!has_time()) return false;
      folder_.gather_games(state_);
    }
    if (!fs::exists(folder_.network(round()))) fit_candidate();
    return fs::exists(folder_.network(round()));
  }

  FitSettings fit_settings() const {
    FitSettings fit;
    fit.games = {folder_.fitted_games(round())};
    fit.checkpoint = folder_.checkpoint(round());
    fit.out = folder_.network(round());
    // The checkpoint has the weights as they were before rounding.
    const int parent = state_.parent_round();
    for (const fs::path& path : {folder_.network(parent), folder_.checkpoint(parent)}) {
      if (fs::exists(path)) fit.init = path;
    }
    fit.side = settings().side();
    fit.epochs = static_cast<int>(settings().epochs);
    fit.policy_epochs = (fit.epochs + 1) / 2;
    fit.rate = static_cast<float>(settings().rate);
    fit.seed = seed_of(Phase::kFit);
    fit.resume = true;
    return fit;
  }

  // The fit has one thread. Meanwhile the others play on, for the rounds to come.
  void fit_candidate() {
    start_phase("fitting");
    std::atomic<int> epochs_done = 0;
    std::packaged_task<void(std::stop_token)> task([&](const std::stop_token& stop) {
      FitSettings job = fit_settings();
      job.go_on = [&](int epochs) {
        epochs_done = epochs;
        return has_time() && !stop.stop_requested();
      };
      std::ofstream log(folder_.log(round()), std::ios::app);
      fit(job, log);
    });
    std::future<void> fitted = task.get_future();
    const std::jthread fitter(std::move(task));
    const auto still_fits_after = [&](std::chrono::milliseconds wait) {
      show(fmt::format("{} of {} epochs", epochs_done.load(), settings().epochs));
      return fitted.wait_for(wait) != std::future_status::ready;
    };
    if (options_.threads > 1) {
      play(settings().window, options_.threads - 1,
           [&](std::uint64_t, std::uint64_t) { return still_fits_after({}) && has_time(); });
    }
    while (still_fits_after(kLoopPoll)) continue;
    fitted.get();
  }

  match::Pentanomial match_against(int rival, Phase phase, std::string_view doing) {
    start_phase(doing);
    const std::uint64_t pairs = settings().pairs;
    return play_match(folder_.evaluator(round()), folder_.evaluator(rival), settings(),
                      seed_of(phase), options_.threads, [&](std::uint64_t done) {
                        show(fmt::format("{} of {} pairs", done, pairs), done, pairs);
                      });
  }

  void judge_candidate() {
    Round result;
    result.games = load_games(folder_.fitted_games(round())).games.size();
    result.gate = match_against(state_.best_round(), Phase::kGate, "match against the best");
    if (passes_gate(result.gate))
      result.rating = match_against(0, Phase::kRating, "match against the start");
    result.hours = hours_.total();
    state_.rounds.push_back(result);
  }

  const LoopOptions& options_;
  const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  const LoopFolder folder_;
  LoopState state_;
  const std::string shard_name_;
  ProcessorHours hours_;
  std::ostream& out_;
  std::string phase_;
  std::optional<ProgressLine> line_;
};

}  // namespace

void run_loop(const LoopOptions& options, std::ostream& progress) {
  const LoopFolder folder(options.folder);
  const std::string name = quote(options.folder.string());
  const bool leads = options.shard == 1;
  std::optional<FileLock> lock;
  if (leads) {
    if (std::error_code error; !fs::create_directories(options.folder, error) && error)
      throw InputError("cannot create " + name + ": " + error.message());
    lock.emplace(options.folder, "another loop is running in " + name);
  }
  std::optional<LoopState> state = folder.load();
  if (!state) {
    if (!leads) throw InputError("no loop has begun in " + name + ": start shard 1 there");
    const Position start = Position::start(options.settings.side());
    state = folder.begin(options.settings, options.start.network_for(start));
  }
  if (const auto setting = changed_setting(state->settings, options.settings))
    throw InputError(name + " was begun with " + *setting);
  Loop loop(options, *state, progress);
  leads ? loop.lead() : loop.help();
}

}  // namespace amazons::train
