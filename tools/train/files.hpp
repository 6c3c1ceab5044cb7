#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Both throw InputError.
namespace amazons::train {

std::string read_whole_file(const std::filesystem::path& path);

// After a crash or a full disk the file is either the old one or the new one.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace amazons::train
