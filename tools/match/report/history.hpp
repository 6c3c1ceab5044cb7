#pragma once

#include <string>

#include "tools/match/report/merge.hpp"

namespace amazons::match {

// HTML sections that plot the Elo over the games and, for two engines, the LLR.
std::string history_html(const MergedMatch& match);

}  // namespace amazons::match
