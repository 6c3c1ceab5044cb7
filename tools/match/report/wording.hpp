#pragma once

#include <string>
#include <vector>

#include "tools/match/model/settings.hpp"

// Statistics and warnings in words. None of them says "inf".
namespace amazons::match {

// "55.58 +/- 27.65". An unbounded interval gives its one end, as in "above 120.41".
std::string format_elo(const EloEstimate& estimate, int decimals);

// The Elo, normalized Elo and likelihood of superiority, a line each.
std::vector<std::string> describe(const EloEstimate& estimate);

// The bounds and the verdict.
std::string describe(const Sprt& sprt, Hypothesis accepted);
std::string describe(Hypothesis accepted);

// `how` continues the engine's name.
std::string unequal_time_warning(const EngineSettings& engine, const std::string& how);

}  // namespace amazons::match
