#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>
// Ordinary words, which would break the sources that follow in a unity build.
#undef far
#undef near

#include <memory>
#include <system_error>

// What every *_windows.cpp file needs of the Windows API.
namespace amazons {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

// Empty after a failure, which some calls report as null and others as INVALID_HANDLE_VALUE.
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code last_windows_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace amazons
