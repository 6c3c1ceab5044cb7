#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/notation/uci.hpp"
#include "protocol/io/channel.hpp"
#include "protocol/session/options.hpp"
#include "search/time_budget.hpp"

// The longer lines of UCI and UGI. The parsers take the words after the command's name.
namespace amazons {

struct GoCommand {
  Limits caps;
  std::optional<GameClock> clock;  // of the side to move
  std::vector<Move> among;         // empty for all moves
  std::optional<int> perft_depth;
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> problems;  // the words that were skipped, and why
};

// Never fails, as a manager is waiting for a move: a number is rounded into its range, and whatever
// makes no sense is skipped. The command's caps can only tighten `caps`.
GoCommand parse_go(Arguments words, const Position& position, const Limits& caps);

Game parse_uci_position(Arguments words);  // throws InputError

// A line for each variation, each with its newline.
std::string uci_info_lines(const Report& report);

std::string uci_option_line(const Option& option, const Settings& settings);

}  // namespace amazons
