#include "protocol/gtp/values.hpp"

#include <fmt/core.h>

#include <limits>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/io/decimal.hpp"

namespace amazons {

int parse_gtp_count(std::string_view text, std::string_view name) {
  return parse_integer(text, name, 0, std::numeric_limits<int>::max());
}

Duration parse_gtp_seconds(std::string_view text, std::string_view name) {
  const std::optional<double> seconds = read_decimal(text);
  if (!seconds || *seconds < 0 || *seconds > std::numeric_limits<int>::max()) {
    throw InputError(fmt::format("{} must be from 0 to {} seconds, not {}", name,
                                 std::numeric_limits<int>::max(), quote(text)));
  }
  return std::chrono::round<Duration>(std::chrono::duration<double>(*seconds));
}

std::optional<GameClock> gtp_clock(Duration main_time, Duration period, int moves) {
  const bool has_period = period > Duration::zero();
  if (has_period ? moves == 0 : main_time == Duration::zero()) return std::nullopt;
  return GameClock(
      {.main_time = main_time, .period = period, .period_moves = has_period ? moves : 0});
}

Score as_white_sees(const Position& position, Score for_mover) {
  return position.side_to_move() == Color::kWhite ? for_mover : -for_mover;
}

double win_chance(const Line& line, const Position& position) {
  if (line.is_proved_win()) return 1;
  return line.is_proved_loss() ? 0 : win_chance(line.score, position);
}

std::string describe_search(const Report& report, const Position& position, PlayerKind player) {
  if (report.lines.empty()) return "";
  if (player == PlayerKind::kRandom) return fmt::format("nodes {}", report.nodes);
  const Line& best = report.lines.front();
  return fmt::format("score {} depth {} nodes {}{}", to_string(as_white_sees(position, best.score)),
                     best.depth, report.nodes, best.proved ? " proved" : "");
}

}  // namespace amazons
