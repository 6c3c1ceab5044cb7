#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "engine/support/error.hpp"

// Whole files. Each function throws an InputError that names the file and the cause.
namespace amazons {

// For callers that tell a full disk from bad input.
class WriteError : public InputError {
 public:
  using InputError::InputError;
};

// Reads no further than the limit, so an endless file is refused too.
std::string read_file(const std::filesystem::path& path, std::size_t most_mebibytes);

// Even after a power cut the file holds either its old bytes or all of the new. Keeps its
// permissions, and follows links.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The same for more than fits in memory. `next_piece` is called until it returns an empty one.
void write_file_in_pieces(const std::filesystem::path& path,
                          const std::function<std::string_view()>& next_piece);

// Creates the file if need be, and returns once the bytes are on the disk. If it fails, the file
// is left as it was.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace amazons
