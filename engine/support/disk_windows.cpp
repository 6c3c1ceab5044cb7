#include <algorithm>
#include <string>

#include "engine/support/disk.hpp"
#include "engine/support/handle_windows.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD creation, DWORD flags) {
  constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return own(CreateFileW(path.c_str(), access, kShared, nullptr, creation, flags, nullptr));
}

// The same by whatever path the file or folder is reached.
std::string identity_of(const std::filesystem::path& path) {
  const Handle file = open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!file || !GetFileInformationByHandle(file.get(), &facts)) {
    const std::error_code cause = last_windows_error();
    throw InputError("cannot open " + quote(path.string()) + ": " + cause.message());
  }
  return std::to_string(facts.dwVolumeSerialNumber) + '-' + std::to_string(facts.nFileIndexHigh) +
         '-' + std::to_string(facts.nFileIndexLow);
}

}  // namespace

std::error_code append_and_sync(const std::filesystem::path& path,
                                const std::function<std::string_view()>& next_piece) {
  const Handle file = open_shared(path, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS, 0);
  if (!file) return last_windows_error();
  std::string_view rest = next_piece();
  const bool adds_bytes = !rest.empty();
  while (!rest.empty()) {
    auto size = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 1 << 30));
    if (!WriteFile(file.get(), rest.data(), size, &size, nullptr)) return last_windows_error();
    rest.remove_prefix(size);
    if (rest.empty()) rest = next_piece();
  }
  const bool can_sync = adds_bytes && GetFileType(file.get()) == FILE_TYPE_DISK;
  return can_sync && !FlushFileBuffers(file.get()) ? last_windows_error() : std::error_code();
}

// NTFS keeps a journal of names, and offers no call to wait for it.
void sync_name(const std::filesystem::path&) {}

// Windows cannot lock a folder, and its file locks shut out readers. So the lock is a named event,
// which exists for as long as its maker holds it.
FileLock::FileLock(const std::filesystem::path& path, std::string_view if_taken) {
  const std::string name = "Global\\amazons-lock-" + identity_of(path);
  Handle event = own(CreateEventA(nullptr, FALSE, FALSE, name.c_str()));
  // Another user's event cannot be opened at all.
  if (!event || GetLastError() == ERROR_ALREADY_EXISTS) throw InputError(std::string(if_taken));
  handle_ = reinterpret_cast<std::intptr_t>(event.release());
}

FileLock::~FileLock() { CloseHandle(reinterpret_cast<HANDLE>(handle_)); }

}  // namespace amazons
