#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Whole files. Both throw an InputError that names the file and the cause.
namespace amazons {

// Reads no further than the limit, so an endless file is refused too.
std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes);

// A failure leaves an older file of that name as it was. Keeps its permissions, and follows links.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace amazons
