#include "protocol/gtp/puzzle_commands.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/puzzles/checkers.hpp"
#include "engine/puzzles/crag.hpp"
#include "engine/puzzles/puzzle_error.hpp"
#include "engine/puzzles/rooks.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// The solvers know nothing of the engine, so they have an error type of their own.
template <typename Solver, typename... Inputs>
auto call_solver(Solver solver, const Inputs&... inputs) {
  try {
    return solver(inputs...);
  } catch (const puzzles::PuzzleError& error) {
    throw InputError(error.what());
  }
}

int parse_puzzle_side(std::string_view text) {
  return parse_integer(text, "N", 1, puzzles::kMaxSide);
}

puzzles::Cell parse_puzzle_cell(std::string_view text, std::string_view piece, int side) {
  const std::size_t comma = text.find(',');
  try {
    if (comma == std::string_view::npos || comma != text.rfind(',')) {
      throw InputError("a square is two numbers joined by a comma, such as 0,2");
    }
    return {parse_integer(text.substr(0, comma), "a coordinate", 0, side - 1),
            parse_integer(text.substr(comma + 1), "a coordinate", 0, side - 1)};
  } catch (const InputError& error) {
    throw InputError(std::string(piece) + ' ' + quote(text) + ": " + error.what());
  }
}

puzzles::Roll parse_dice(std::span<const std::string_view> dice) {
  puzzles::Roll roll{};
  if (dice.size() != roll.size()) {
    throw InputError("a roll is three dice, not " + std::to_string(dice.size()));
  }
  for (std::size_t i = 0; i < roll.size(); ++i) {
    roll[i] = parse_integer(dice[i], "die " + std::to_string(i + 1), 1, puzzles::kDieFaces);
  }
  return roll;
}

std::string unproved_chain_message(const puzzles::CaptureChain& chain, const PuzzleBudget& budget,
                                   bool out_of_time) {
  const std::string limit = out_of_time
                                ? "puzzle-time (" + std::to_string(budget.time.count()) + " ms)"
                                : "puzzle-memory (" + std::to_string(budget.megabytes) + " MB)";
  return "unproved within " + limit + ": at least " + std::to_string(chain.landings.size()) +
         " and at most " + std::to_string(chain.upper_bound) + " captures";
}

}  // namespace

std::string puzzle_checkers(std::span<const std::string_view> arguments,
                            const PuzzleBudget& budget) {
  const auto start = std::chrono::steady_clock::now();
  if (arguments.size() < 2)
    throw InputError("expected the board's side N and the king's square X,Y");
  call_solver(puzzles::check_piece_count, arguments.size() - 2);
  const int side = parse_puzzle_side(arguments[0]);
  const puzzles::Cell king = parse_puzzle_cell(arguments[1], "king", side);
  std::vector<puzzles::Cell> men;
  for (const std::string_view word : arguments.subspan(2)) {
    men.push_back(parse_puzzle_cell(word, "man", side));
  }

  const auto out_of_time = [&] {
    const auto spent = std::chrono::steady_clock::now() - start;
    return std::chrono::duration_cast<std::chrono::milliseconds>(spent) >= budget.time;
  };
  constexpr std::size_t kMostMegabytes = std::numeric_limits<std::size_t>::max() >> 20;
  const puzzles::Allowance allowance{out_of_time, std::min(budget.megabytes, kMostMegabytes) << 20};
  const puzzles::CaptureChain chain =
      call_solver(puzzles::longest_capture, side, king, men, allowance);
  if (!chain.proved()) throw UnprovedPuzzle(unproved_chain_message(chain, budget, out_of_time()));

  std::string reply = std::to_string(chain.landings.size());
  for (std::size_t i = 0; i < chain.landings.size(); ++i) {
    reply += (i == 0 ? '\n' : ' ') + to_string(chain.landings[i]);
  }
  return reply;
}

std::string puzzle_rooks(std::span<const std::string_view> arguments) {
  if (arguments.empty()) throw InputError("expected the board's side N");
  const int side = parse_puzzle_side(arguments[0]);
  const std::span<const std::string_view> words = arguments.subspan(1);
  const auto is_heading = [](std::string_view word) {
    return word == "friends" || word == "enemies";
  };
  call_solver(puzzles::check_piece_count, words.size() - std::ranges::count_if(words, is_heading));
  if (!words.empty() && !is_heading(words[0])) {
    throw InputError("expected 'friends' or 'enemies' after N, not " + quote(words[0]));
  }

  std::vector<puzzles::Cell> friends;
  std::vector<puzzles::Cell> enemies;
  bool hostile = false;
  for (const std::string_view word : words) {
    if (is_heading(word)) {
      hostile = word == "enemies";
    } else if (hostile) {
      enemies.push_back(parse_puzzle_cell(word, "enemy", side));
    } else {
      friends.push_back(parse_puzzle_cell(word, "friend", side));
    }
  }
  return std::to_string(call_solver(puzzles::count_safe_squares, side, friends, enemies));
}

std::string puzzle_crag(std::span<const std::string_view> arguments) {
  std::string dice = join(arguments);
  std::ranges::replace(dice, ',', ' ');
  const puzzles::ScoredRoll best = puzzles::best_category(parse_dice(split_words(dice)));
  return std::to_string(best.score) + ' ' + std::string(name_of(best.category));
}

std::string puzzle_crag_optimal(std::span<const std::string_view> arguments) {
  std::vector<puzzles::Roll> rolls;
  for (const std::string_view word : arguments) {
    try {
      rolls.push_back(parse_dice(split(word, ',')));
    } catch (const InputError& error) {
      throw InputError("roll " + quote(word) + ": " + error.what());
    }
  }
  const puzzles::ScoreSheet sheet = call_solver(puzzles::best_sheet, rolls);
  std::string reply = std::to_string(sheet.total);
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    reply.append("\n").append(arguments[i]).append(" ").append(name_of(sheet.rolls[i].category));
    reply.append(" ").append(std::to_string(sheet.rolls[i].score));
  }
  return reply;
}

}  // namespace amazons
