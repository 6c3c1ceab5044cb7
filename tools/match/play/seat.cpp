#include "tools/match/play/seat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <system_error>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/process.hpp"

namespace amazons::match {

std::unique_ptr<Connection> Seat::launch() {
  transcript_.add(Transcript::Kind::kRemark, fmt::format("runs {}", fmt::join(own_.words, " ")));
  return std::make_unique<Process>(own_.words, settings_.directory, transcript_, stop_);
}

void Seat::prepare(const Position& start) {
  const Launcher launcher = [this] { return launch(); };
  for (;;) {
    const bool is_fresh = !engine_;
    try {
      if (is_fresh) engine_ = start_engine(own_, launcher, untimed_deadline());
      engine_->new_game(start, untimed_deadline());
      return;
    } catch (const std::runtime_error& error) {
      engine_.reset();  // one that broke between games loses nothing by it
      if (!is_fresh) continue;
      throw StartFailure("engine " + quote(own_.name) + " cannot start: " + explain(error));
    }
  }
}

Introduction Seat::introduction() const {
  assert(engine_);
  constexpr std::size_t kLongestVersion = 200;
  Introduction told = engine_->introduction();
  told.version = trim(single_line(told.version.substr(0, kLongestVersion)));
  return told;
}

void Seat::play_turn(GameResult& result, ByColor<Clock>& clocks) {
  assert(engine_ && result.plies.size() == result.game.turns().size());
  Clock& clock = clocks[result.game.position().side_to_move()];
  Clock::Duration allowance = clock.allowance();
  // Botzone doubles the time for a bot's first move, and bots count on it.
  if (own_.protocol == Protocol::kBotzone &&
      result.game.turns().size() < result.opening_plies + 2) {
    allowance += clock.control().movetime;
  }

  const auto start = std::chrono::steady_clock::now();
  const auto stop_clock = [&] {
    const auto time = std::chrono::floor<Clock::Duration>(std::chrono::steady_clock::now() - start);
    clock.charge(time);
    return time;
  };
  Move move;
  try {
    move = engine_->think(result.game, clocks, start + allowance);
  } catch (const Forfeit&) {
    stop_clock();
    throw;
  }
  const Clock::Duration time = stop_clock();
  if (time > allowance) {
    throw Forfeit(
        Reason::kTime,
        fmt::format("did not answer in time: its move took {:.0f} ms of the {:.0f} allowed",
                    in_milliseconds(time), in_milliseconds(allowance)),
        "Keep to the time given.");
  }
  Ply ply = engine_->last_search(untimed_deadline());
  ply.time = time;

  try {
    result.game.play(move);
  } catch (const InputError& error) {
    throw Forfeit(Reason::kIllegal, "played " + to_string(move) + ", an " + error.what(),
                  "Play only legal moves. White starts, at the bottom; files run from a to j with "
                  "i; each game begins on a fresh board.");
  }
  result.plies.push_back(ply);
}

void Seat::release(bool is_at_fault) {
  assert(engine_);
  try {
    if (!is_at_fault) engine_->end_game(untimed_deadline());
  } catch (const Forfeit&) {
    is_at_fault = true;
  }
  if (is_at_fault) engine_.reset();
  if (settings_.restart) dismiss();
}

bool Seat::dismiss() {
  const std::unique_ptr<Engine> leaving = std::move(engine_);
  return !leaving || leaving->quit();
}

std::string Seat::explain(const std::runtime_error& error) const {
  constexpr std::ptrdiff_t kLinesShown = 30;
  std::string text = error.what();
  if (const auto* const fault = dynamic_cast<const Forfeit*>(&error)) {
    text += "\n      " + advice_for(*fault, own_.protocol);
  } else if (dynamic_cast<const std::system_error*>(&error) != nullptr) {
    return text + "\n      Give the program's path, or its interpreter, as in 'python3 bot.py'.";
  }
  std::vector<Transcript::Entry> entries = transcript_.entries("");
  entries.erase(entries.begin(), entries.end() - std::min(kLinesShown, std::ssize(entries)));
  const std::string log = format_entries(std::move(entries));
  text += "\n      Its last lines (> sent, < received, ! stderr):";
  for (const std::string_view line : split(log, '\n')) {
    if (!line.empty()) text.append("\n      ").append(line);
  }
  return text;
}

Deadline Seat::untimed_deadline() const {
  return std::chrono::steady_clock::now() + settings_.patience.timeout;
}

}  // namespace amazons::match
