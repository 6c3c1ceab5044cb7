#pragma once

#include <filesystem>
#include <string_view>

#include "tools/match/posix.hpp"

// Writing that survives a power cut. All of these throw a std::system_error that names the file.
namespace amazons::match {

// Of match.json and of a file of openings.
inline constexpr std::size_t kMostFileMebibytes = 256;

// `flags` are those of open().
Descriptor open_file(const std::filesystem::path& path, int flags);

// Returns once the text is on the disk. If it fails, the file is left as it was.
void append_to_file(const std::filesystem::path& path, std::string_view text);

// Whatever happens, a plain file holds either its old text or all of the new.
void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace amazons::match
