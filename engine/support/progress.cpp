#include "engine/support/progress.hpp"

#include <fmt/core.h>

namespace amazons {
namespace {

constexpr std::string_view kEraseProgress = "\r\x1b[K";

}  // namespace

void ProgressLine::show(std::string_view status) {
  if (!is_live() || status == status_) return;
  status_ = status;
  out_ << kEraseProgress << status.substr(0, width_ - 1) << std::flush;
}

void ProgressLine::show(std::string_view status, std::uint64_t done, std::uint64_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (!done_at_start_) {
    done_at_start_ = done;
    start_ = now;
  }
  if (done <= *done_at_start_ || done > total) return show(status);
  const auto left = (now - start_) * (static_cast<double>(total - done) / (done - *done_at_start_));
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  show(fmt::format("{}, {}:{:02}:{:02} left", status, seconds / 3600, seconds / 60 % 60,
                   seconds % 60));
}

void ProgressLine::print(std::string_view line) {
  const std::string status = status_;
  show("");
  out_ << line << std::endl;
  show(status);
}

}  // namespace amazons
