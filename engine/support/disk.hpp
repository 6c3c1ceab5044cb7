#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <system_error>

// What the standard library cannot do with files.
namespace amazons {

// Creates the file if need be, adds pieces until an empty one comes, and waits until they are on
// the disk. `next_piece` must not throw.
std::error_code append_and_sync(const std::filesystem::path& path,
                                const std::function<std::string_view()>& next_piece);

// Waits until the file's entry in its folder is on the disk, where the system allows that.
void sync_name(const std::filesystem::path& path);

// Keeps others that ask for the lock away from an existing file or folder, until this object or
// the program ends. write_file makes a new file, which the old one's lock does not cover.
class FileLock {
 public:
  // Throws InputError with `if_taken` as its message if another has the lock.
  FileLock(const std::filesystem::path& path, std::string_view if_taken);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::intptr_t handle_;
};

}  // namespace amazons
