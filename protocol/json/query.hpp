#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "search/time_budget.hpp"

namespace amazons {

inline constexpr std::size_t kMaxQueryBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxIdBytes = 1024;

// More than any position has moves: eight amazons, each with 35 landings and then 35 targets.
inline constexpr int kMaxLines = 10'000;

// One line of the JSON protocol. Ids are kept as JSON text, so that "1" and 1 differ.
struct Query {
  std::optional<std::string> id;
  std::optional<std::string> cancel;  // the id to cancel; such a query asks nothing else

  Game game;
  Limits limits;
  std::optional<TimeControl> clock;      // of the side to move
  std::optional<Duration> report_every;  // the least time between reports

  bool solve = false;
  bool review = false;  // of the move that led to the position
  bool every_position = false;
  bool policy = false;
  bool ownership = false;
  bool legal = false;

  bool is_static() const { return limits.nodes == 0U; }
};

// Throws InputError.
Query parse_query(std::string_view text);

// The id of a query that may be broken anywhere else.
std::optional<std::string> salvage_id(std::string_view text);

// Without repeats. Throws InputError if there is none, or one is illegal.
std::vector<Move> parse_root_moves(const Position& position,
                                   std::span<const std::string_view> texts);

}  // namespace amazons
