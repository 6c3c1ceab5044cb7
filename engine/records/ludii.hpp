#pragma once

#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

// A trial is what the Ludii game system saves: a line for each piece set up, each amazon moved and
// each arrow. Squares count from 0 at a1, along the ranks.
namespace amazons {

bool is_ludii_trial(std::string_view text);

// Throws InputError.
std::vector<Record> read_ludii_trials(std::string_view text);

}  // namespace amazons
