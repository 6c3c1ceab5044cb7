#include "protocol/people/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <fstream>

#include "engine/records/records.hpp"
#include "engine/text.hpp"

namespace amazons {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int code) {
  throw InputError("cannot write " + quote(path.string()) + ": " +
                   std::generic_category().message(code));
}

// Returns errno, or 0 for success.
int write_in_place(const std::filesystem::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  return file ? 0 : errno;
}

}  // namespace

std::vector<Record> load_games(const std::string& path, std::istream& in, int number) {
  std::vector<Record> records =
      path == "-" ? load_records(in, "standard input") : load_records(path);
  if (number == 0) return records;
  if (number < 0 || static_cast<std::size_t>(number) > records.size()) {
    throw InputError("there is no game " + std::to_string(number) + ": " + quote(path) + " has " +
                     std::to_string(records.size()));
  }
  return {records[number - 1]};
}

void write_all(std::ostream& out, std::string_view text) {
  if (!(out << text << std::flush)) throw InputError("cannot write the output");
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  namespace fs = std::filesystem;
  check_writable(path);
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // a device or a pipe cannot be replaced
    if (const int code = write_in_place(path, text)) fail_to_write(path, code);
    return;
  }
  const fs::path target = fs::exists(old) ? fs::canonical(path, error) : path;
  const fs::path draft = target.parent_path() / (".amazons-" + std::to_string(getpid()));
  error.assign(write_in_place(draft, text), std::generic_category());
  if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  const int code = error.value();
  fs::remove(draft, error);
  fail_to_write(path, code);
}

void check_writable(const std::filesystem::path& path) {
  std::error_code unknown;
  if (std::filesystem::is_directory(path, unknown)) fail_to_write(path, EISDIR);
  const std::filesystem::path probe =
      std::filesystem::exists(path, unknown) ? path : path.parent_path() / ".";
  if (access(probe.c_str(), W_OK) != 0) fail_to_write(path, errno);
}

}  // namespace amazons
