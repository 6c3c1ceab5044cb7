#include "tools/match/posix.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace amazons::match {

void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot open a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

}  // namespace amazons::match
