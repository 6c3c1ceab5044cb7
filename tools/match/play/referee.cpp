#include "tools/match/play/referee.hpp"

#include <fmt/chrono.h>

#include <cmath>

#include "engine/notation/moves.hpp"
#include "tools/match/model/openings.hpp"

namespace amazons::match {
namespace {

// Steps, not time, so that every machine reaches the same verdicts.
Budget budget_of(std::uint64_t steps) {
  Budget budget;
  budget.steps = steps;
  return budget;
}

std::string utc_now() {
  const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(now));
}

}  // namespace

Referee::Referee(const Schedule& schedule, const std::stop_token& stop)
    : settings_(schedule.settings()), schedule_(schedule) {
  for (int engine = 0; engine < std::ssize(settings_.engines); ++engine) {
    seats_.emplace_back(settings_, engine, stop);
  }
}

std::vector<Introduction> Referee::meet_engines() {
  // An engine that cannot be set up from a FEN should not fail only when one comes up.
  Position start = schedule_.opening(0).start();
  for (const Game& opening : settings_.openings) {
    if (!is_standard_start(opening.start())) start = opening.start();
  }
  std::vector<Introduction> introductions;
  for (int engine = 0; engine < std::ssize(seats_); ++engine) {
    seats_[engine].prepare(start);
    introductions.push_back(seats_[engine].introduction());
    if (engine >= 2) dismiss(engine);
  }
  return introductions;
}

PlayedGame Referee::play(int index, bool always_logs) {
  GameResult result = begin_game(schedule_.opening(index));
  result.index = index;
  result.date = utc_now();
  const ByColor<int> players = schedule_.players(index);
  for (int engine = 0; engine < std::ssize(seats_); ++engine) {
    if (engine != players.white && engine != players.black) dismiss(engine);
  }
  for (const Color color : kColors) seats_[players[color]].prepare(result.game.start());

  ByColor<Clock> clocks{Clock(settings_.engines[players.white].time, settings_.patience),
                        Clock(settings_.engines[players.black].time, settings_.patience)};
  solver_.clear();  // so that a verdict never depends on the games before
  play_game(players, result, clocks);
  result.margin = exact_margin(result);

  for (const Color color : kColors) {
    result.time_used[color] = clocks[color].used();
    seats_[players[color]].release(color != result.winner && is_fault(result.reason));
  }
  std::string log = always_logs || is_fault(result.reason) ? log_of(result, players) : "";
  for (const Color color : kColors) seats_[players[color]].transcript().clear();
  return {std::move(result), std::move(log)};
}

void Referee::dismiss_engines() {
  for (int engine = 0; engine < std::ssize(seats_); ++engine) dismiss(engine);
}

void Referee::dismiss(int engine) {
  seats_[engine].dismiss();
  seats_[engine].transcript().clear();
}

void Referee::play_game(ByColor<int> players, GameResult& result, ByColor<Clock>& clocks) {
  const auto mover = [&] { return players[result.game.position().side_to_move()]; };
  try {
    while (!result.game.position().is_over()) {
      if (const std::optional<Color> winner = proved_winner(result.game.position())) {
        result.winner = *winner;
        result.reason = Reason::kAdjudicated;
        return;
      }
      seats_[mover()].play_turn(result, clocks);
    }
  } catch (const Forfeit& forfeit) {
    result.reason = forfeit.reason();
    result.detail = forfeit.what();
    if (is_fault(result.reason)) {
      const std::string advice = advice_for(forfeit, settings_.engines[mover()].protocol);
      seats_[mover()].transcript().add(Transcript::Kind::kRemark, result.detail + '\n' + advice);
    }
  }
  result.winner = opponent(result.game.position().side_to_move());
}

std::optional<Color> Referee::proved_winner(const Position& position) {
  if (!settings_.adjudicate) return std::nullopt;
  // Counting often proves a winner long before the margin can be solved.
  constexpr int kMostContestedSquares = 16;
  const Bitboard contested = position.contested();
  if (contested.count() > kMostContestedSquares) return std::nullopt;
  return solver_.solve_winner(position, budget_of(20'000)).winner;
}

std::optional<double> Referee::exact_margin(const GameResult& result) {
  if (result.reason != Reason::kNoMoves && result.reason != Reason::kAdjudicated) {
    return std::nullopt;
  }
  const Margin margin = solver_.solve_margin(result.game.position(), budget_of(100'000));
  if (!margin.is_exact()) return std::nullopt;
  return std::abs(margin.lower.squares());
}

std::string Referee::log_of(const GameResult& result, ByColor<int> players) {
  std::vector<Transcript::Entry> entries = seats_[players.white].transcript().entries("white");
  for (Transcript::Entry& entry : seats_[players.black].transcript().entries("black")) {
    entries.push_back(std::move(entry));
  }
  return fmt::format(
      "# Game {}, begun {}: {} (white) against {} (black), won by {} ({})\n"
      "# Seconds, side, then > sent to it, < received from it, ! its stderr, or # a remark\n{}",
      result.index + 1, result.date, settings_.engines[players.white].name,
      settings_.engines[players.black].name, to_string(result.winner), name_of(result.reason),
      format_entries(std::move(entries)));
}

}  // namespace amazons::match
