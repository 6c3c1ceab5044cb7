#pragma once

#include <sys/types.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace amazons::match {

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int get() const { return number_; }
  void close();

 private:
  friend struct Pipe;
  int number_ = -1;
};

// A child inherits neither end unless it is handed one.
struct Pipe {
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

// `streams` become stdin, stdout and stderr, with -1 for /dev/null. Group 0 is a new group.
pid_t spawn(std::vector<std::string> words, const std::filesystem::path& directory,
            std::array<int, 3> streams, pid_t group);

void reap(pid_t child);

}  // namespace amazons::match
