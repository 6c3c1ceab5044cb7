#pragma once

#include <atomic>
#include <string>
#include <utility>

namespace amazons::match {

// Throws a std::system_error for errno, whose message starts with `what`.
[[noreturn]] void throw_errno(const std::string& what);

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_;
};

// A child inherits neither end unless it is handed one.
struct Pipe {
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

// A flag that any thread can raise, and that poll() can wait for.
class StopSignal {
 public:
  void raise() {
    if (!raised_.exchange(true)) pipe_.writer.close();
  }
  bool is_raised() const { return raised_; }
  int descriptor() const { return pipe_.reader.get(); }

 private:
  Pipe pipe_;
  std::atomic<bool> raised_ = false;
};

}  // namespace amazons::match
