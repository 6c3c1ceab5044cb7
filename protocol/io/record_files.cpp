#include "protocol/io/record_files.hpp"

#include <unistd.h>

#include <cerrno>
#include <ostream>

#include "engine/records/records.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int code) {
  throw InputError("cannot write " + quote(path.string()) + ": " +
                   std::generic_category().message(code));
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

void check_writable(const std::filesystem::path& path) {
  std::error_code unknown;
  if (std::filesystem::is_directory(path, unknown)) fail_to_write(path, EISDIR);
  const std::filesystem::path probe =
      std::filesystem::exists(path, unknown) ? path : path.parent_path() / ".";
  if (access(probe.c_str(), W_OK) != 0) fail_to_write(path, errno);
}

}  // namespace amazons
