#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

// All of these throw InputError.
namespace amazons {

// The games of a file, or of `in` if the path is "-". With a `number`, from 1, only that one.
std::vector<Record> load_games(const std::string& path, std::istream& in, int number);

// The same for several files and match folders, with the reader's warnings going to `err`. In a
// match folder by itself, `number` is the game's own.
std::vector<Record> load_games(std::span<const std::string> paths, std::istream& in, int number,
                               std::ostream& err);

// The file that holds a match folder's games.
std::filesystem::path match_results_path(const std::filesystem::path& folder);

// Flushes, and fails if the text did not get through, as on a full disk.
void write_all(std::ostream& out, std::string_view text);

// Fails now if write_file() would later, and changes nothing.
void check_writable(const std::filesystem::path& path);

}  // namespace amazons
