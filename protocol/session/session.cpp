#include "protocol/session/session.hpp"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "engine/support/error.hpp"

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

}  // namespace

std::unique_ptr<Player> make_checked_player(const PlayerSettings& settings) {
  const std::string threads = std::to_string(settings.threads) + " threads";
  try {
    std::unique_ptr<Player> player = make_player(settings);
    if (settings.threads == 1 || can_start_threads(settings.threads)) return player;
  } catch (const std::bad_alloc&) {
    throw InputError("not enough memory for a hash table of " +
                     std::to_string(settings.hash_megabytes) + " MB" +
                     (settings.threads > 1 ? " and " + threads : ""));
  }
  throw InputError("cannot start " + threads);
}

Session::Session(const Settings& settings)
    : settings_(settings), player_settings_(player_settings(settings)) {
  // A large request is tried at once, so that it is refused before a game depends on it.
  if (settings.hash_megabytes > Settings().hash_megabytes || settings.threads > 1) prepare();
  log_.open(settings.log_path);
  start_own_clocks();
}

void Session::set_option(std::string_view name, std::string_view value) {
  const Option& option = find_option(name);
  if (option.scope == Option::Scope::kStart) {
    throw InputError(std::string(option.name) + " can only be set at start-up");
  }
  Settings changed = settings_;
  option.set(changed, value);
  stop_pondering();
  if (option.scope == Option::Scope::kPlayer) {
    PlayerSettings wanted = player_settings(changed);
    player_ = make_checked_player(wanted);
    player_settings_ = std::move(wanted);
  }
  if (changed.log_path != settings_.log_path) log_.open(changed.log_path);
  std::swap(settings_, changed);
  if (changed.game_milliseconds != settings_.game_milliseconds) start_own_clocks();
}

void Session::start_own_clocks() {
  const TimeControl control{.main_time = std::chrono::milliseconds(settings_.game_milliseconds)};
  clocks_ = {};
  if (settings_.game_milliseconds > 0) clocks_ = {GameClock(control), GameClock(control)};
}

void Session::new_game(const Position& start) {
  prepare();
  set_game(Game(start));
  // GoGui clears the board hundreds of times a game, so an unused table is left alone.
  if (std::exchange(player_is_used_, false)) player_->new_game();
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

Limits Session::limits_for(const Position& position, Limits caps) const {
  if (const std::optional<GameClock>& running = clocks_[position.side_to_move()]) {
    const Limits plan =
        plan_time(*running, position, std::chrono::milliseconds(settings_.overhead_milliseconds));
    caps.max_time = std::min(*plan.max_time, caps.max_time.value_or(Duration::max()));
    if (plan.target_time < caps.max_time) caps.target_time = plan.target_time;
  }
  if (!has_cap(caps)) caps.max_time = kDefaultMoveTime;
  return caps;
}

void Session::prepare() {
  if (!player_) player_ = make_checked_player(player_settings_);
}

Player& Session::player() {
  stop_pondering();
  prepare();
  player_is_used_ = true;
  return *player_;
}

Report Session::think(const Position& position, Limits limits, const OnProgress& on_progress,
                      std::span<const Move> among) {
  if (!limits.start) limits.start = std::chrono::steady_clock::now();
  if (!among.empty()) limits.root_moves.assign(among.begin(), among.end());
  return player().think(position, limits, on_progress);
}

Move Session::choose_move(Color color, const OnProgress& on_progress, std::span<const Move> among) {
  const auto start = std::chrono::steady_clock::now();
  const Position turn = position().with_side_to_move(color);
  const Move move = think(turn, limits_for(turn), on_progress, among).best_move();
  // The controller's clock also runs while commands and replies travel.
  const std::chrono::milliseconds overhead(settings_.overhead_milliseconds);
  if (clocks_[color]) clocks_[color]->charge(time_since(start) + overhead);
  return move;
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

void Session::ponder() {
  if (!settings_.ponder || settings_.player != PlayerKind::kAlphaBeta) return;
  // Pondering is a bonus: a game goes on without it when threads or memory run out.
  try {
    pondering_ = std::jthread([this, &thinker = player(), turn = position()](std::stop_token stop) {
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
