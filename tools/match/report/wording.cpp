#include "tools/match/report/wording.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/support/text.hpp"

namespace amazons::match {

std::string format_elo(const EloEstimate& estimate, int decimals) {
  const auto figure = [&](double elo) { return fmt::format("{:.{}f}", elo, decimals); };
  if (std::isfinite(estimate.error())) {
    return figure(estimate.elo) + " +/- " + figure(estimate.error());
  }
  const std::string bound = std::isfinite(estimate.lowest)    ? "above " + figure(estimate.lowest)
                            : std::isfinite(estimate.highest) ? "below " + figure(estimate.highest)
                                                              : "too few games for bounds";
  return std::isfinite(estimate.elo) ? figure(estimate.elo) + " (" + bound + ")" : bound;
}

std::vector<std::string> describe(const EloEstimate& estimate) {
  std::vector<std::string> lines{"Elo " + format_elo(estimate, 2)};
  if (std::isfinite(estimate.error())) {
    lines[0] += fmt::format(" (95%: {:.2f} to {:.2f})", estimate.lowest, estimate.highest);
  }
  if (std::isfinite(estimate.normalized)) {
    lines.push_back(fmt::format("nElo {:.2f}", estimate.normalized));
  }
  lines.push_back(fmt::format("LOS {:.2f}%", 100 * estimate.superiority));
  return lines;
}

std::string describe(const Sprt& sprt, Hypothesis accepted) {
  return fmt::format("SPRT of {:.2f} against {:.2f} {} Elo, stopping at {:.2f} or {:.2f}: {}",
                     sprt.elo0, sprt.elo1, kEloModelNames[static_cast<std::size_t>(sprt.model)],
                     sprt.lower_bound(), sprt.upper_bound(), describe(accepted));
}

std::string describe(Hypothesis accepted) {
  constexpr std::array<const char*, 3> kVerdicts{"undecided", "H0 accepted", "H1 accepted"};
  return kVerdicts[static_cast<std::size_t>(accepted)];
}

std::string unequal_time_warning(const EngineSettings& engine, const std::string& how) {
  return "the time may be unequal: " + quote(engine.name) + ' ' + how;
}

}  // namespace amazons::match
