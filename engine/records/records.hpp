#pragma once

#include <filesystem>
#include <istream>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/text_reader.hpp"

namespace amazons {

// Every game in a file's contents, whatever its format and encoding; never none. Throws InputError,
// naming the line and the move, unless all of it is sound.
std::vector<Record> read_records(std::string_view bytes);
std::vector<Record> read_records(std::string_view bytes, const ReadOptions& options);

// The same from a stream. `name` starts each error message.
std::vector<Record> load_records(std::istream& in, std::string_view name);

std::vector<Record> load_records(const std::filesystem::path& path);

}  // namespace amazons
