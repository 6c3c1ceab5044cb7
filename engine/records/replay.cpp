#include "engine/records/replay.hpp"

#include <algorithm>

#include "engine/notation/moves.hpp"
#include "engine/records/record.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

struct Fit {
  Position start;
  std::size_t length = 0;  // how many of the moves are legal from there
  bool finished = false;   // they end the game
  bool tied = false;       // another start fits as well
};

Fit fit_from(const Position& start, std::span<const ListedMove> moves) {
  Position position = start;
  std::size_t length = 0;
  for (; length < moves.size(); ++length) {
    const WrittenMove& move = moves[length].move;
    if (moves[length].color && length > 0)
      position = position.with_side_to_move(*moves[length].color);
    const Bitboard origins = move.legal_origins(position);
    if (origins.count() != 1) break;
    position = position.after({origins.lowest(), move.to, move.arrow});
  }
  return {start, length, position.is_over()};
}

Fit best_fit(std::span<const ListedMove> moves, std::optional<int> only_side) {
  const Fit standard = fit_from(Position::start(only_side.value_or(kMaxSide)), moves);
  if (standard.length == moves.size()) return standard;
  Fit best = standard;
  for (int side = only_side.value_or(kMaxSide); side >= only_side.value_or(kMinStartSide); --side) {
    for (const Color first : kColors) {
      const Fit fit = fit_from(Position::start(side).with_side_to_move(first), moves);
      // A single move that fits another board is more likely a slip.
      if (fit.length <= std::max<std::size_t>(standard.length, 1)) continue;
      if (fit.length == best.length) best.tied = true;
      if (fit.length > best.length) best = fit;
    }
  }
  return best;
}

// Where a second game begins, given that the first cannot go on after `fit.length` moves. An
// illegal move must not pass for a new game, so the layout has to show one and the rules agree.
std::optional<std::size_t> find_second_game(std::span<const ListedMove> moves, const Fit& fit,
                                            std::optional<int> side) {
  const auto has_gap = [](const ListedMove& move) { return move.gap != Gap::kNone; };
  if (fit.finished && has_gap(moves[fit.length])) return fit.length;
  for (std::size_t cut = fit.length; cut > 0; --cut) {
    if (!has_gap(moves[cut])) continue;
    const std::span<const ListedMove> rest = moves.subspan(cut);
    const bool set_apart = moves[cut].gap == Gap::kParagraph && cut > 1;
    const bool has_own_line = moves[0].line == moves[cut - 1].line;
    const bool next_has_long_line = rest.size() > 1 && rest[0].line == rest[1].line;
    if (!set_apart && !(has_own_line && next_has_long_line)) continue;
    const std::size_t length = best_fit(rest, side).length;
    if (length > 1 && cut + length > fit.length) return cut;
  }
  return std::nullopt;
}

void play_listed(Game& game, const ListedMove& listed) {
  const WrittenMove& move = listed.move;
  const Color color = listed.color.value_or(game.position().side_to_move());
  const Position position = game.position().with_side_to_move(color);
  const Bitboard legal = move.legal_origins(position);
  try {
    if (position.is_over()) throw InputError("illegal move: the game is over");
    if (legal.count() > 1) {
      throw InputError("ambiguous move: the amazon may be the one on " + to_string(legal.lowest()) +
                       " or on " + to_string(legal.highest()));
    }
    if (legal.none() && move.origins.count() > 1) {
      throw InputError("illegal move: no " + to_string(color) + " amazon can make it");
    }
    game.play(color, {(legal.any() ? legal : move.origins).lowest(), move.to, move.arrow});
  } catch (const InputError& error) {
    fail_on_move(listed.line, game.turns().size(), listed.text, error.what());
  }
}

}  // namespace

Game replay_first_game(std::span<const ListedMove> moves, const std::optional<Position>& start) {
  return replay_first_game(moves, start, std::nullopt);
}

Game replay_first_game(std::span<const ListedMove> moves, const std::optional<Position>& start,
                       std::optional<int> side) {
  const auto fit_of = [&](std::span<const ListedMove> some) {
    return start ? fit_from(*start, some) : best_fit(some, side);
  };
  Fit fit = fit_of(moves);
  if (fit.length < moves.size() && fit.length > 0 && !start) {
    if (const std::optional<std::size_t> cut = find_second_game(moves, fit, side)) {
      moves = moves.first(*cut);
      fit = fit_of(moves);
    }
  }
  if (fit.tied && fit.length == moves.size()) {
    fail_on_line(moves[0].line,
                 "these moves fit more than one board: put the start position's FEN above them");
  }
  Game game(fit.start);
  for (const ListedMove& move : moves) play_listed(game, move);
  return game;
}

}  // namespace amazons
