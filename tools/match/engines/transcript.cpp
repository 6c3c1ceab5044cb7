#include "tools/match/engines/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amazons::match {
namespace {

constexpr std::size_t kLongestEntry = 2000;  // holds the position command of any game
constexpr std::size_t kEntryOverhead = 24;   // the time, the speaker and the mark

// Control characters could steer the terminal of whoever reads the log.
bool is_unprintable(char c) {
  return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f';
}

}  // namespace

void Transcript::add(Kind kind, std::string_view text) {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  const bool is_errors = kind == Kind::kErrors;
  Tail& tail = is_errors ? errors_ : protocol_;
  do {
    if (!tail.is_in_mid_line) {
      tail.entries.push_back({now, kind, ""});
      tail.bytes += kEntryOverhead;
    }
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string& line = tail.entries.back().text;
    const std::string_view kept = text.substr(0, std::min(end, kLongestEntry - line.size()));
    line += kept;
    tail.bytes += kept.size();
    tail.is_in_mid_line = is_errors && end == text.size();
    text.remove_prefix(std::min(end + 1, text.size()));
    while (tail.bytes > (is_errors ? kMostErrorBytes : kMostProtocolBytes)) {
      tail.bytes -= kEntryOverhead + tail.entries.front().text.size();
      tail.entries.pop_front();
      ++tail.lines_dropped;
    }
  } while (!text.empty());
}

void Transcript::clear() {
  const std::lock_guard lock(mutex_);
  protocol_ = {};
  errors_ = {};
}

std::vector<Transcript::Entry> Transcript::entries(std::string_view speaker) const {
  const std::lock_guard lock(mutex_);
  std::vector<Entry> all;
  for (const Tail* tail : {&protocol_, &errors_}) {
    if (tail->lines_dropped > 0) {
      all.push_back({tail->entries.front().time, Kind::kRemark,
                     fmt::format("{} earlier lines of {} were dropped", tail->lines_dropped,
                                 tail == &errors_ ? "stderr" : "the protocol")});
    }
    all.insert(all.end(), tail->entries.begin(), tail->entries.end());
  }
  for (Entry& entry : all) entry.speaker = speaker;
  std::ranges::stable_sort(all, {}, &Entry::time);
  return all;
}

std::string format_entries(std::vector<Transcript::Entry> entries) {
  std::ranges::stable_sort(entries, {}, &Transcript::Entry::time);
  std::string text;
  for (Transcript::Entry& entry : entries) {
    if (entry.text.ends_with('\r')) entry.text.pop_back();
    std::ranges::replace_if(entry.text, is_unprintable, '?');
    const std::chrono::duration<double> since = entry.time - entries.front().time;
    text += fmt::format("{:8.3f} {}{}{}{}{}\n", since.count(), entry.speaker,
                        entry.speaker.empty() ? "" : " ", static_cast<char>(entry.kind),
                        entry.text.empty() ? "" : " ", entry.text);
  }
  return text;
}

}  // namespace amazons::match
