#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

// All of these throw InputError.
namespace amazons {

// The games of a file, or of `in` if the path is "-". With a `number`, from 1, only that one.
std::vector<Record> load_games(const std::string& path, std::istream& in, int number);

// Flushes, and fails if the text did not get through, as on a full disk.
void write_all(std::ostream& out, std::string_view text);

// Fails now if write_file() would later, and changes nothing.
void check_writable(const std::filesystem::path& path);

}  // namespace amazons
