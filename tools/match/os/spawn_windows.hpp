#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/support/handle_windows.hpp"

namespace amazons::match {

// Throws a std::system_error for the last call that failed.
[[noreturn]] void throw_windows_error(const std::string& what);

// Our end does overlapped I/O, so that a wait on it can have a deadline. An anonymous pipe cannot.
struct Pipe {
  // PIPE_ACCESS_INBOUND if we read, PIPE_ACCESS_OUTBOUND if we write.
  explicit Pipe(DWORD direction);

  Handle ours;
  Handle theirs;
};

// Every process in the job dies when this handle closes, as it does when the runner is killed.
Handle make_job();

// `streams` become stdin, stdout and stderr, and the child inherits nothing else.
Handle spawn(std::vector<std::string> words, const std::filesystem::path& directory,
             std::array<HANDLE, 3> streams, HANDLE job);

}  // namespace amazons::match
