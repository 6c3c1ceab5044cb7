#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/match/model/settings.hpp"

// match.json
namespace amazons::match {

// Raise it when an older reader would misread a folder, or when a seed's schedule changes.
// Version 1 has no period of moves, and no clock of increments alone.
inline constexpr int kFolderVersion = 2;

std::string format_settings(const Settings& settings);

// Reads every version, and ignores fields that it does not know. Throws InputError.
Settings parse_settings(std::string_view text);

// The first setting that differs, with both values, if any does. The number of games does not
// count, nor does what changes no game: the event, the directory and the introductions.
std::optional<std::string> find_difference(const Settings& stored, const Settings& given);

}  // namespace amazons::match
