#include "tools/match/play/progress.hpp"

#include <fmt/core.h>

#include "tools/match/report/wording.hpp"

namespace amazons::match {
namespace {

std::string game_line(const GameResult& result, const std::filesystem::path& log,
                      const Schedule& schedule) {
  return fmt::format("Game {}: {} beat {} ({}{}{}{}{})", result.index + 1,
                     schedule.engine(result.index, result.winner).name,
                     schedule.engine(result.index, opponent(result.winner)).name,
                     name_of(result.reason), result.detail.empty() ? "" : ": ", result.detail,
                     log.empty() ? "" : "; see ", log.string());
}

}  // namespace

std::string warning_line(std::string_view text) {
  return fmt::format("amazons-match: warning: {}\n", text);
}

void Progress::start(const Standings& standings) {
  total_games_ = standings.schedule().size();
  if (standings.games() > 0) line_.print(fmt::format("Resuming after {} games", standings.games()));
  line_.show(status(standings), standings.games(), total_games_);
}

void Progress::show(const GameResult& result, const std::filesystem::path& log,
                    const Standings& standings) {
  if (!line_.is_live()) {
    line_.print(game_line(result, log, standings.schedule()) + "; " + status(standings));
    return;
  }
  if (is_fault(result.reason)) line_.print(game_line(result, log, standings.schedule()));
  line_.show(status(standings), standings.games(), total_games_);
}

std::string Progress::status(const Standings& standings) const {
  std::string text = fmt::format("{}/{}", standings.games(), total_games_);
  if (standings.settings().engines.size() > 2) return text;
  text += fmt::format(", score {}-{}", standings.wins()[0][1], standings.wins()[1][0]);
  if (const Pentanomial& pairs = standings.pairing(0).pairs; count_trials(pairs) > 0) {
    text += ", Elo " + format_elo(estimate_elo(pairs), 0);
  }
  if (standings.settings().sprt) text += fmt::format(", LLR {:.2f}", standings.sprt().llr);
  return text;
}

}  // namespace amazons::match
