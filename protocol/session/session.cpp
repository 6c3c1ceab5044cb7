#include "protocol/session/session.hpp"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "engine/support/error.hpp"
#include "search/stopwatch.hpp"

namespace amazons {
namespace {

// Finds out now, and not in the middle of a game, whether this many threads can run at once.
bool can_start_threads(int count) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  std::mutex gate;
  std::unique_lock closed(gate);
  bool started = true;
  try {
    while (std::ssize(threads) < count) {
      threads.emplace_back([&gate] { const std::lock_guard passing(gate); });
    }
  } catch (const std::exception&) {
    started = false;
  }
  closed.unlock();
  for (std::thread& thread : threads) thread.join();
  return started;
}

bool describe_one_player(const Settings& a, const Settings& b) {
  return std::ranges::all_of(all_options(), [&](const Option& option) {
    return option.scope != Option::Scope::kPlayer || option.get(a) == option.get(b);
  });
}

}  // namespace

std::unique_ptr<Player> make_checked_player(const PlayerSettings& settings,
                                            std::shared_ptr<Solver> solver) {
  const std::string threads = std::to_string(settings.threads) + " threads";
  try {
    std::unique_ptr<Player> player =
        make_player(settings, solver ? std::move(solver) : make_solver(settings));
    if (settings.threads == 1 || can_start_threads(settings.threads)) return player;
  } catch (const std::bad_alloc&) {
    throw InputError("not enough memory for a hash table of " +
                     std::to_string(settings.hash_megabytes) + " MB" +
                     (settings.threads > 1 ? " and " + threads : ""));
  }
  throw InputError("cannot start " + threads);
}

Session::Session(Settings settings, PlayerSettings player)
    : settings_(std::move(settings)),
      player_settings_(std::move(player)),
      solver_(make_solver(player_settings_)) {
  // A large request is tried at once, so that it is refused before a game depends on it.
  if (player_settings_.hash_megabytes > Settings().hash_megabytes || player_settings_.threads > 1) {
    prepare();
  }
  log_.open(settings_.log_path);
  start_own_clocks();
}

void Session::set_option(std::string_view name, std::string_view value) {
  const Option& option = find_option(name);
  if (option.scope == Option::Scope::kStart) {
    throw InputError(std::string(option.name) + " can only be set at start-up");
  }
  Settings changed = settings_;
  option.set(changed, value);
  // Naming the same network file again reads it again.
  if (option.name == "net" && changed == settings_) return replace_player(player_settings(changed));
  set_settings(std::move(changed));
}

void Session::set_settings(Settings settings) {
  stop_pondering();
  const bool has_new_log = settings.log_path != settings_.log_path;
  if (has_new_log) Log().open(settings.log_path);  // to refuse a bad one before anything changes
  if (!describe_one_player(settings, settings_)) replace_player(player_settings(settings));
  if (has_new_log) log_.open(settings.log_path);
  std::swap(settings_, settings);
  if (settings.game_milliseconds != settings_.game_milliseconds) start_own_clocks();
}

// The old tables go first, so that there need not be room for both. If the new ones are refused,
// the old player is made again when it is next needed.
void Session::replace_player(PlayerSettings wanted) {
  stop_pondering();
  player_.reset();
  solver_ = make_solver(player_settings_);
  std::shared_ptr<Solver> solver = make_solver(wanted);
  player_ = make_checked_player(wanted, solver);
  solver_ = std::move(solver);
  player_settings_ = std::move(wanted);
}

void Session::start_own_clocks() {
  const TimeControl control{.main_time = std::chrono::milliseconds(settings_.game_milliseconds)};
  clocks_ = {};
  if (settings_.game_milliseconds > 0) clocks_ = {GameClock(control), GameClock(control)};
}

void Session::new_game(const Position& start) {
  prepare();
  set_game(Game(start));
  forget_searches();
  for (const Color color : kColors) {
    if (clocks_[color]) clocks_[color] = GameClock(clocks_[color]->control());
  }
}

void Session::set_game(Game game) {
  stop_pondering();
  game_ = std::move(game);
  const BoardSize size = position().size();
  if (size.width == size.height && size.width >= kMinStartSide) board_side_ = size.width;
}

void Session::play(Color color, Move move) {
  game_.play(color, move);
  stop_pondering();
}

bool Session::undo() {
  stop_pondering();
  return game_.undo();
}

void Session::charge_clock(Color color, Duration spent) {
  if (clocks_[color]) clocks_[color]->charge(spent);
}

void Session::correct_clock(Color color, std::chrono::seconds reading, int moves_due) {
  if (!clocks_[color]) {
    TimeControl control;
    (moves_due > 0 ? control.period : control.main_time) = reading;
    control.period_moves = moves_due;
    clocks_[color] = GameClock(control);
  }
  clocks_[color]->correct(reading, moves_due);
}

Limits Session::limits_for(const Position& position, Limits caps) const {
  if (const std::optional<GameClock>& running = clocks_[position.side_to_move()]) {
    const Limits plan =
        plan_time(*running, position, std::chrono::milliseconds(settings_.overhead_milliseconds));
    caps.max_time = std::min(*plan.max_time, caps.max_time.value_or(Duration::max()));
    if (plan.target_time < caps.max_time) caps.target_time = plan.target_time;
  }
  if (!has_cap(caps)) caps.max_time = default_move_time_;
  return caps;
}

void Session::prepare() {
  if (!player_) player_ = make_checked_player(player_settings_, solver_);
}

void Session::forget_searches() {
  stop_pondering();
  solver_->clear();
  if (player_) player_->new_game();
}

Player& Session::idle_player() {
  stop_pondering();
  prepare();
  return *player_;
}

Report Session::think(const Position& position, Limits limits, const OnProgress& on_progress,
                      std::span<const Move> among) {
  if (!limits.start) limits.start = std::chrono::steady_clock::now();
  if (!among.empty()) limits.root_moves.assign(among.begin(), among.end());
  return idle_player().think(position, limits, on_progress);
}

Report Session::think_on_clock(Color color, Limits caps, const OnProgress& on_progress) {
  const TimePoint start = caps.start.value_or(std::chrono::steady_clock::now());
  caps.start = start;
  const Position turn = position().with_side_to_move(color);
  Report report = think(turn, limits_for(turn, std::move(caps)), on_progress);
  // The controller's clock also runs while commands and replies travel.
  charge_clock(color,
               time_since(start) + std::chrono::milliseconds(settings_.overhead_milliseconds));
  return report;
}

Move Session::choose_move(Color color, const OnProgress& on_progress, std::span<const Move> among) {
  Limits caps = search_caps(settings_);
  caps.root_moves.assign(among.begin(), among.end());
  return think_on_clock(color, std::move(caps), on_progress).best_move();
}

Move Session::choose_move_afresh(Color color) {
  const auto start = std::chrono::steady_clock::now();
  stop_pondering();
  PlayerSettings fresh = player_settings_;
  fresh.hash_megabytes = std::min(fresh.hash_megabytes, Settings().hash_megabytes);
  const std::unique_ptr<Player> stranger = make_checked_player(fresh);
  const Position turn = position().with_side_to_move(color);
  Limits limits = limits_for(turn);
  limits.start = start;
  return stranger->think(turn, limits, {}).best_move();
}

Outcome Session::solve_winner(const Position& position, const Limits& limits) {
  stop_pondering();
  return solver_->solve_winner(position, Stopwatch(limits).budget());
}

Margin Session::solve_margin(const Position& position, const Limits& limits) {
  stop_pondering();
  return solver_->solve_margin(position, Stopwatch(limits).budget());
}

MoveBounds Session::fill(const Position& position, Color color, const Limits& limits) {
  stop_pondering();
  return Filler().fill(position, color, Stopwatch(limits).budget());
}

void Session::ponder() {
  if (!settings_.ponder || player_settings_.kind != PlayerKind::kAlphaBeta) return;
  // Pondering is a bonus: a game goes on without it when threads or memory run out.
  try {
    pondering_ =
        std::jthread([this, &thinker = idle_player(), turn = position()](std::stop_token stop) {
          Limits until_stopped;
          until_stopped.stop_token = std::move(stop);
          try {
            thinker.think(turn, until_stopped, {});
          } catch (const std::exception& error) {
            log_.write('!', describe(error));
          }
        });
  } catch (const std::system_error& error) {
    log_.write('!', describe(error));
  }
}

}  // namespace amazons
