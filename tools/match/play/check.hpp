#pragma once

#include <ostream>
#include <stop_token>

#include "tools/match/model/settings.hpp"

namespace amazons::match {

// Tries the one engine of `settings` as a match would, with each colour, and then on what other
// managers expect of its protocol. Says what is wrong and how to mend it. Returns whether the
// engine could play a match. Throws Stopped.
bool check_engine(const Settings& settings, std::ostream& out, const std::stop_token& stop);

}  // namespace amazons::match
