#include "tools/match/engines/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/support/text.hpp"
#include "tools/match/model/clock.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kLongestLine = 256 * 1024;  // Botzone allows 200 KB of data in one line
constexpr std::size_t kErrorsKept = 1024;
constexpr std::size_t kHeardKept = 80;
constexpr Milliseconds kTimeToExit{1000};

void append_keeping_end(std::string& end, std::string_view text, std::size_t most) {
  end += text.substr(text.size() - std::min(text.size(), most));
  end.erase(0, end.size() - std::min(end.size(), most));
}

// Line ends are shown, as they are so often what is missing.
std::string describe_heard(std::string_view heard) {
  if (heard.empty()) return "nothing";
  std::string shown = heard.size() == kHeardKept ? "..." : "";
  for (const char c : heard) shown += c == '\n' ? "\\n" : c == '\r' ? "" : std::string(1, c);
  return quote(shown);
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const std::filesystem::path& directory,
                 Transcript& transcript, std::stop_token stop)
    : transcript_(transcript),
      stop_(std::move(stop)),
      child_(words, directory, stop_, [this](std::string_view text) {
        transcript_.add(Transcript::Kind::kErrors, text);
        append_keeping_end(last_errors_, text, kErrorsKept);
      }) {}

void Process::send(std::string_view text, Deadline deadline) {
  transcript_.add(Transcript::Kind::kSent, text);
  sent_at_ = std::chrono::steady_clock::now();
  const std::string_view lines = trim(text);
  await(lines.substr(lines.rfind('\n') + 1));
  if (child_.write(text, deadline) == Transfer::kGaveUp) give_up();
}

void Process::await(std::string_view command) {
  awaited_ = command;
  heard_.clear();
  append_keeping_end(heard_, std::string_view(received_).substr(consumed_), kHeardKept);
}

std::optional<std::string> Process::next_line(Deadline deadline) {
  std::size_t end = received_.find('\n', consumed_);
  while (end == std::string::npos) {
    received_.erase(0, std::exchange(consumed_, 0));
    const std::size_t searched = std::min(received_.size(), kLongestLine);
    received_.resize(searched);
    if (!read_more(deadline)) {
      if (received_.empty()) return std::nullopt;
      received_ += '\n';
    }
    end = received_.find('\n', searched);
  }
  std::string line = received_.substr(consumed_, end - consumed_);
  consumed_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  transcript_.add(Transcript::Kind::kReceived, line);
  return line;
}

bool Process::quit(std::string_view command) {
  const Deadline deadline = std::chrono::steady_clock::now() + kTimeToExit;
  try {
    send(command, deadline);
    close_input();
    while (next_line(deadline)) continue;
    return true;
  } catch (const Forfeit&) {
    return false;
  }
}

bool Process::read_more(Deadline deadline) {
  const std::size_t old_size = received_.size();
  const Transfer outcome = child_.read(received_, deadline);
  if (outcome == Transfer::kGaveUp) give_up();
  append_keeping_end(heard_, std::string_view(received_).substr(old_size), kHeardKept);
  return outcome == Transfer::kDone;
}

void Process::give_up() {
  if (stop_.stop_requested()) throw Stopped();
  const std::chrono::duration<double> wait = std::chrono::steady_clock::now() - sent_at_;
  const bool is_in_mid_line = !heard_.empty() && heard_.back() != '\n';
  if (is_in_mid_line) {
    transcript_.add(Transcript::Kind::kReceived, std::string_view(received_).substr(consumed_));
  }
  throw Forfeit(Reason::kTime,
                fmt::format("did not answer in time: {:.2f} s after {} it had sent {}",
                            wait.count(), quote(awaited_), describe_heard(heard_)),
                heard_.empty()   ? "Flush stdout after every reply, and keep to the time given."
                : is_in_mid_line ? "End every line with a line feed, and then flush stdout."
                                 : "");
}

std::string Process::describe_exit() {
  std::string text = child_.wait_for_exit().value_or("closed its output");
  const std::string_view last_words = split(trim(last_errors_), '\n').back();
  if (!last_words.empty()) text += " after writing " + quote(last_words);
  return text + ", with " + quote(awaited_) + " unanswered";
}

}  // namespace amazons::match
