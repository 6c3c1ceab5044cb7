#include "protocol/session/session.hpp"

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

#include "engine/support/error.hpp"
#include "search/stopwatch.hpp"

namespace amazons {
namespace {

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
    return make_player(settings, solver ? std::move(solver) : make_solver(settings));
  } catch (const std::bad_alloc&) {
    throw InputError("not enough memory for a hash table of " +
                     std::to_string(settings.hash_megabytes) + " MB" +
                     (settings.threads > 1 ? " and " + threads : ""));
  } catch (const std::system_error&) {
    throw InputError("cannot start " + threads);
  }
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
  stranger_.reset();
  solver_ = make_solver(player_settings_);
  std::shared_ptr<Solver> solver = make_solver(wanted);
  player_ = make_checked_player(wanted, solver);
  solver_ = std::move(solver);
  player_settings_ = std::move(wanted);
  prepare();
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

void Session::prepare() { idle_player().prepare({}); }

void Session::prepare_in_background() {
  run_in_background([](Player& player, const std::stop_token& stop) { player.prepare(stop); });
}

void Session::forget_searches() {
  stop_pondering();
  solver_->clear();
  if (player_) player_->new_game();
}

Player& Session::idle_player() {
  stop_pondering();
  if (!player_) player_ = make_checked_player(player_settings_, solver_);
  return *player_;
}

// Every search and proof begins here.
Limits Session::started(Limits limits) {
  if (!limits.start) limits.start = std::chrono::steady_clock::now();
  if (!limits.stop_token.stop_possible()) limits.stop_token = interrupt_;
  stop_pondering();
  return limits;
}

Report Session::think(const Position& position, Limits limits, const OnProgress& on_progress,
                      std::span<const Move> among) {
  limits = started(std::move(limits));
  if (!among.empty()) limits.root_moves.assign(among.begin(), among.end());
  return idle_player().think(position, limits, on_progress);
}

Report Session::think_on_clock(Color color, Limits caps, const OnProgress& on_progress) {
  caps = started(std::move(caps));
  const TimePoint start = *caps.start;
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
  const Position turn = position().with_side_to_move(color);
  const Limits limits = started(limits_for(turn));
  if (stranger_ && player_settings_.kind != PlayerKind::kRandom) {
    stranger_->new_game();
  } else {
    PlayerSettings fresh = player_settings_;
    fresh.hash_megabytes = std::min(fresh.hash_megabytes, Settings().hash_megabytes);
    stranger_ = make_checked_player(fresh);
  }
  return stranger_->think(turn, limits, {}).best_move();
}

Outcome Session::solve_winner(const Position& position, const Limits& limits,
                              const OnProofProgress& on_progress) {
  return solver_->solve_winner(position, Stopwatch(started(limits)).budget(), on_progress);
}

Margin Session::solve_margin(const Position& position, const Limits& limits) {
  return solver_->solve_margin(position, Stopwatch(started(limits)).budget());
}

MoveBounds Session::fill(const Position& position, Color color, const Limits& limits) {
  return Filler().fill(position, color, Stopwatch(started(limits)).budget());
}

void Session::ponder() {
  const bool gains =
      player_settings_.kind == PlayerKind::kAlphaBeta && player_settings_.skill == kMaxSkill;
  if (!settings_.ponder || !gains) return;
  run_in_background([turn = position()](Player& player, const std::stop_token& stop) {
    Limits until_stopped;
    until_stopped.stop_token = stop;
    player.think(turn, until_stopped, {});
  });
}

// Such work is a bonus: a game goes on without it when threads or memory run out.
void Session::run_in_background(std::function<void(Player&, const std::stop_token&)> work) {
  try {
    background_ = std::jthread(
        [this, &player = idle_player(), run = std::move(work)](const std::stop_token& stop) {
          try {
            run(player, stop);
          } catch (const std::exception& error) {
            log_.write('!', describe(error));
          }
        });
  } catch (const std::exception& error) {
    log_.write('!', describe(error));
  }
}

}  // namespace amazons
