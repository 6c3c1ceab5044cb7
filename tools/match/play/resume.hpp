#pragma once

#include <filesystem>

#include "tools/match/model/settings.hpp"

namespace amazons::match {

// The folder's settings, with a directory in which its engines can run: that of the first run, if
// it is known and still there. Throws InputError.
Settings settings_to_resume(const std::filesystem::path& folder);

// For a command that repeats the settings: takes over what only the folder knows. An engine whose
// command names the same files from here keeps the stored spelling.
void inherit_settings(Settings& given, const Settings& stored);

}  // namespace amazons::match
