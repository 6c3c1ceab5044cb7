#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "engine/support/process.hpp"

namespace amazons {

// One line on a terminal that is redrawn as work goes on, and erased at the end. Use it from one
// thread at a time.
class ProgressLine {
 public:
  explicit ProgressLine(std::ostream& out) : ProgressLine(out, terminal_width(out)) {}
  // A `width` of zero means that `out` is no terminal, and then only print() writes anything.
  ProgressLine(std::ostream& out, int width) : out_(out), width_(width) {}
  ~ProgressLine() { show(""); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  bool is_live() const { return width_ > 0; }

  // `status` is ASCII. An empty one erases the line.
  void show(std::string_view status);

  // Adds the time left, as in ", 0:02:05 left", going by the pace since the first such call.
  void show(std::string_view status, std::uint64_t done, std::uint64_t total);

  // A line that stays, above the status.
  void print(std::string_view line);

 private:
  std::ostream& out_;
  int width_;
  std::string status_;
  std::optional<std::uint64_t> done_at_start_;
  std::chrono::steady_clock::time_point start_;
};

}  // namespace amazons
