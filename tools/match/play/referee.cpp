#include "tools/match/play/referee.hpp"

#include <cmath>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

// Steps, not time, so that every machine reaches the same verdicts.
constexpr Budget kAdjudicationBudget{.steps = 20'000};
constexpr Budget kMarginBudget{.steps = 100'000};

}  // namespace

Referee::Referee(const Settings& settings, const Schedule& schedule, std::stop_token stop)
    : settings_(settings),
      schedule_(schedule),
      stop_(std::move(stop)),
      engines_(settings.engines.size()) {}

void Referee::check_engines() {
  const Position start = schedule_.opening(0).start();
  for (int engine = 0; engine < std::ssize(engines_); ++engine) {
    prepare(engine, start);
    if (engine >= 2) dismiss(engine);
  }
}

GameResult Referee::play(int index) {
  GameResult result;
  result.index = index;
  result.game = schedule_.opening(index);
  result.opening_plies = result.game.turns().size();
  const ByColor<int> players = schedule_.players(index);
  for (int engine = 0; engine < std::ssize(engines_); ++engine) {
    if (engine != players.white && engine != players.black) dismiss(engine);
  }
  for (const Color color : kColors) prepare(players[color], result.game.start());

  ByColor<Clock> clocks{Clock(settings_.engines[players.white].time, settings_.patience),
                        Clock(settings_.engines[players.black].time, settings_.patience)};
  solver_.clear();  // so that a verdict never depends on the games before
  play_game(players, result, clocks);
  result.margin = exact_margin(result);

  for (const Color color : kColors) {
    result.time_used[color] = clocks[color].used();
    release(players[color], color != result.winner && is_fault(result.reason));
  }
  return result;
}

void Referee::dismiss_engines() {
  for (int engine = 0; engine < std::ssize(engines_); ++engine) dismiss(engine);
}

Deadline Referee::untimed_deadline() const {
  return std::chrono::steady_clock::now() + settings_.patience.timeout;
}

void Referee::prepare(int engine, const Position& start) {
  const EngineSettings& settings = settings_.engines[engine];
  const auto launch = [&words = settings.words, &stop = stop_] {
    return std::make_unique<Process>(words, stop);
  };
  for (;;) {
    const bool is_fresh = !engines_[engine];
    try {
      if (is_fresh) engines_[engine] = start_engine(settings, launch, untimed_deadline());
      engines_[engine]->new_game(start, untimed_deadline());
      return;
    } catch (const std::runtime_error& error) {
      if (is_fresh) {
        throw std::runtime_error("engine " + quote(settings.name) +
                                 " cannot start: " + error.what());
      }
      engines_[engine].reset();  // it broke between games, which costs it nothing
    }
  }
}

void Referee::dismiss(int engine) {
  if (engines_[engine]) engines_[engine]->quit();
  engines_[engine].reset();
}

void Referee::play_game(ByColor<int> players, GameResult& result, ByColor<Clock>& clocks) {
  try {
    while (!result.game.position().is_over()) {
      if (const std::optional<Color> winner = proved_winner(result.game.position())) {
        result.winner = *winner;
        result.reason = Reason::kAdjudicated;
        return;
      }
      play_turn(players[result.game.position().side_to_move()], result, clocks);
    }
  } catch (const Forfeit& forfeit) {
    result.reason = forfeit.reason();
    result.detail = forfeit.what();
  }
  result.winner = opponent(result.game.position().side_to_move());
}

std::optional<Color> Referee::proved_winner(const Position& position) {
  // Counting often proves a winner long before the margin can be solved.
  constexpr int kMostContestedSquares = 16;
  const Bitboard contested = position.reachable(Color::kWhite) & position.reachable(Color::kBlack);
  if (!settings_.adjudicate || contested.count() > kMostContestedSquares) return std::nullopt;
  return solver_.solve_winner(position, kAdjudicationBudget).winner;
}

std::optional<double> Referee::exact_margin(const GameResult& result) {
  if (result.reason != Reason::kNoMoves && result.reason != Reason::kAdjudicated) {
    return std::nullopt;
  }
  const Margin margin = solver_.solve_margin(result.game.position(), kMarginBudget);
  if (!margin.is_exact()) return std::nullopt;
  return std::abs(margin.lower.squares());
}

void Referee::play_turn(int engine, GameResult& result, ByColor<Clock>& clocks) {
  Clock& clock = clocks[result.game.position().side_to_move()];
  Clock::Duration allowance = clock.allowance();
  // Botzone doubles the time for a bot's first move, and bots count on it.
  if (settings_.engines[engine].protocol == Protocol::kBotzone &&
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
    move = engines_[engine]->think(result.game, clocks, start + allowance);
  } catch (const Forfeit&) {
    stop_clock();
    throw;
  }
  if (stop_clock() > allowance) throw Forfeit(Reason::kTime, "did not answer in time");

  try {
    result.game.play(move);
  } catch (const InputError& error) {
    throw Forfeit(Reason::kIllegal, "played " + to_string(move) + ", an " + error.what());
  }
}

void Referee::release(int engine, bool is_at_fault) {
  try {
    if (!is_at_fault) engines_[engine]->end_game(untimed_deadline());
  } catch (const Forfeit&) {
    is_at_fault = true;
  }
  if (is_at_fault) engines_[engine].reset();
  if (settings_.restart) dismiss(engine);
}

}  // namespace amazons::match
