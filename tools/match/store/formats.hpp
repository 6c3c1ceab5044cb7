#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/match/model/result.hpp"
#include "tools/match/model/settings.hpp"

// The JSON in a match folder. The parsers throw InputError, and ignore fields that they do not
// know.
namespace amazons::match {

// Raise it when an older reader would misread a folder, or when a seed's schedule changes.
inline constexpr int kFolderVersion = 1;

std::string format_settings(const Settings& settings);
Settings parse_settings(std::string_view text);

// The first setting that differs, with both values, if any does.
std::optional<std::string> find_difference(const Settings& stored, const Settings& given);

// One line, with its line feed.
std::string format_result(const GameResult& result, const ByColor<std::string>& names);
GameResult parse_result(std::string_view line);

}  // namespace amazons::match
