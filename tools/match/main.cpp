#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

#include "engine/support/text.hpp"
#include "tools/match/command_line.hpp"
#include "tools/match/files.hpp"
#include "tools/match/folder.hpp"
#include "tools/match/html.hpp"
#include "tools/match/merge.hpp"
#include "tools/match/summary.hpp"

namespace amazons::match {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadInput = 2;
constexpr int kExitInterrupted = 130;

// Raises `stop` on Ctrl-C or SIGTERM. Create it before any other thread.
class InterruptWatcher {
 public:
  explicit InterruptWatcher(StopSignal& stop) {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    thread_ = std::thread([this, &stop] {
      int number = 0;
      sigwait(&signals_, &number);
      stop.raise();
    });
  }
  ~InterruptWatcher() {
    pthread_kill(thread_.native_handle(), SIGINT);
    thread_.join();
  }

 private:
  sigset_t signals_{};
  std::thread thread_;
};

int terminal_width() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

// A game holds a dozen descriptors, so a large machine outgrows the usual soft limit.
void allow_many_open_files() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16384));
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

int execute(const PlayCommand& command) {
  const Settings settings =
      command.settings ? *command.settings : read_settings(command.run.folder);
  allow_many_open_files();
  StopSignal stop;
  const InterruptWatcher watcher(stop);
  Standings standings(settings);
  Progress progress(std::cout, terminal_width());
  const bool is_complete = run_match(command.run, standings, progress, stop);
  std::cout << to_text(summarize(standings)) << std::flush;
  if (is_complete) return 0;
  std::cerr << "amazons-match: interrupted; add --resume to finish the match\n";
  return kExitInterrupted;
}

int execute(const ReportCommand& command) {
  const MergedMatch match = merge_folders(command.folders);
  Standings standings(match.settings);
  for (const GameDigest& digest : match.digests) standings.add(digest);
  std::cout << to_text(summarize(standings));
  if (match.games_missing > 0 && standings.sprt().accepted == Hypothesis::kUndecided) {
    std::cout << "Incomplete: " << match.games_missing << " more games are scheduled\n";
  }
  replace_file(command.page, html_report(match.settings, match.digests));
  std::cout << "Wrote " << command.page.string() << '\n';
  return 0;
}

int execute(const StatsCommand& command) {
  for (const std::string& line : describe(estimate_elo(command.counts, command.games_per_trial))) {
    std::cout << line << '\n';
  }
  if (command.sprt) {
    const double llr = command.sprt->llr(command.counts);
    std::cout << "LLR " << format_fixed(llr, 2) << '\n'
              << describe(*command.sprt, command.sprt->accepted_at(llr)) << '\n';
  }
  return 0;
}

int execute(const PrintCommand& command) {
  std::cout << command.text;
  return 0;
}

}  // namespace
}  // namespace amazons::match

int main(int argc, char** argv) {
  using namespace amazons::match;
  // A dead engine or a full file must come back as an error from write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return std::visit([](const auto& command) { return execute(command); },
                      parse_command_line({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    std::cerr << "amazons-match: " << error.what() << '\n';
    return dynamic_cast<const amazons::InputError*>(&error) ? kExitBadInput : kExitFailure;
  }
}
