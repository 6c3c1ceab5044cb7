#include "tools/match/engines/process.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kLongestLine = 256 * 1024;  // Botzone allows 200 KB of data in one line
constexpr std::size_t kErrorsKept = 1024;
constexpr std::chrono::milliseconds kTimeToExit{1000};

}  // namespace

Process::Process(const std::vector<std::string>& words, std::stop_token stop)
    : stop_(std::move(stop)), child_(words, {}, stop_, [this](std::string_view text) {
        last_errors_.append(text);
        last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), kErrorsKept));
      }) {}

void Process::send(std::string_view text, Deadline deadline) {
  if (child_.write(text, deadline) == Transfer::kGaveUp) give_up();
}

std::optional<std::string> Process::next_line(Deadline deadline) {
  std::size_t end = received_.find('\n', consumed_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(consumed_, 0));
    const std::size_t searched = std::min(received_.size(), kLongestLine);
    received_.resize(searched);
    const Transfer outcome = child_.read(received_, deadline);
    if (outcome == Transfer::kGaveUp) give_up();
    if (outcome == Transfer::kClosed) {
      if (received_.empty()) return std::nullopt;
      received_ += '\n';
    }
    end = received_.find('\n', searched);
  }
  std::string line = received_.substr(consumed_, end - consumed_);
  consumed_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

void Process::quit(std::string_view command) {
  const Deadline deadline = std::chrono::steady_clock::now() + kTimeToExit;
  child_.write(command, deadline);
  close_input();
  for (std::string rest; child_.read(rest, deadline) == Transfer::kDone;) rest.clear();
}

void Process::give_up() const {
  if (stop_.stop_requested()) throw Stopped();
  throw Forfeit(Reason::kTime, "did not answer in time");
}

std::string Process::describe_exit() {
  const std::string text = child_.wait_for_exit().value_or("closed its output");
  const std::string_view last_words = split(trim(last_errors_), '\n').back();
  return last_words.empty() ? text : text + " after writing " + quote(last_words);
}

}  // namespace amazons::match
