#pragma once

#include <span>
#include <string>

#include "tools/match/report/standings.hpp"

namespace amazons::match {

// A page that needs no other file: the standings after these games, and plots of how they arose.
std::string html_report(const Settings& settings, std::span<const GameDigest> digests);

}  // namespace amazons::match
