#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace amazons::match {

// The newest of what passed between the runner and one engine. Stderr has an allowance of its own,
// so that a flood there cannot push the protocol out. Threads may share a transcript.
class Transcript {
 public:
  // The values are the marks in a log.
  enum class Kind : char { kSent = '>', kReceived = '<', kErrors = '!', kRemark = '#' };

  struct Entry {
    std::chrono::steady_clock::time_point time;
    Kind kind;
    std::string text;
    std::string_view speaker{};
  };

  // Two of them keep a game's log under 512 KiB.
  static constexpr std::size_t kMostProtocolBytes = 192 * 1024;
  static constexpr std::size_t kMostErrorBytes = 56 * 1024;

  // Each line of the text becomes an entry. Stderr comes in pieces, which may end in mid-line.
  void add(Kind kind, std::string_view text);
  void clear();

  // In order of time, with a remark in place of what was dropped. `speaker` must outlive them.
  std::vector<Entry> entries(std::string_view speaker) const;

 private:
  struct Tail {
    std::deque<Entry> entries;
    std::size_t bytes = 0;
    std::uint64_t lines_dropped = 0;
    bool is_in_mid_line = false;
  };

  mutable std::mutex mutex_;
  Tail protocol_;
  Tail errors_;
};

// A line for each entry, in order of time: the seconds since the first, the speaker, the mark and
// the text.
std::string format_entries(std::vector<Transcript::Entry> entries);

}  // namespace amazons::match
