#include "protocol/gtp/puzzle_commands.hpp"

#include <iostream>

#include "engine/records/encoding.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/io/channel.hpp"

namespace amazons::cli {
namespace {

using PuzzleSolver = std::function<std::string(Arguments)>;

// A million pieces do not fit on a command line.
std::string read_puzzle_input() {
  std::string text;
  for (char c = 0; text.size() <= kMaxLineBytes && std::cin.get(c);) text += c;
  if (text.size() > kMaxLineBytes) throw InputError("input too long: the limit is 32 MiB");
  return decode_text(text);
}

Job puzzle_job(const Words& words, const PuzzleSolver& solve) {
  return [words, solve] {
    std::string text;
    for (const std::string& word : words) text += (word == "-" ? read_puzzle_input() : word) + ' ';
    try {
      std::cout << solve(split_words(text)) << '\n';
    } catch (const UnprovedPuzzle&) {
      throw;
    } catch (const InputError& error) {
      throw UsageError(error.what());
    }
    return ExitStatus::kSuccess;
  };
}

Job plan_checkers(const Words& words, const Flags& flags) {
  const Settings settings = settings_from(flags);
  const PuzzleBudget budget{std::chrono::milliseconds(settings.puzzle_milliseconds),
                            static_cast<std::size_t>(settings.puzzle_megabytes)};
  return puzzle_job(words, [budget](Arguments board) { return puzzle_checkers(board, budget); });
}

auto plan_puzzle(const PuzzleSolver& solve) {
  return [solve](const Words& words, const Flags&) { return puzzle_job(words, solve); };
}

}  // namespace

std::vector<Subcommand> puzzle_commands() {
  constexpr std::size_t kAny = WordsSpec::kAny;
  return {{"puzzle-checkers",
           {"N X,Y [x,y ...]", 1, kAny},
           "the most captures by a checkers king; in any puzzle, - reads words from standard input",
           {engine_flags({"puzzle-time", "puzzle-memory"})},
           plan_checkers},
          {"puzzle-rooks",
           {"N [friends r,c ...] [enemies r,c ...]", 1, kAny},
           "the number of squares that are safe from rooks",
           {},
           plan_puzzle(puzzle_rooks)},
          {"puzzle-crag",
           {"A B C", 1, kAny},
           "the best Crag score of three dice, and its category",
           {},
           plan_puzzle(puzzle_crag)},
          {"puzzle-crag-optimal",
           {"[a,b,c ...]", 0, kAny},
           "the best total for several Crag rolls",
           {},
           plan_puzzle(puzzle_crag_optimal)}};
}

}  // namespace amazons::cli
