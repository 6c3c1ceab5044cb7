#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <iosfwd>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace amazons {

// Room for a puzzle's million pieces on the largest board, at 20 bytes each.
inline constexpr std::size_t kMaxLineBytes = std::size_t{32} << 20;

// The words after a command's name.
using Arguments = std::span<const std::string_view>;

// A copy of the conversation. Any thread may write to it.
class Log {
 public:
  // Appends to this file from now on, or to none if the path is empty. Throws InputError.
  void open(const std::string& path);

  // Puts the time and `mark` before each line of `text`.
  void write(char mark, std::string_view text);

 private:
  std::mutex mutex_;
  std::shared_ptr<std::ostream> file_;
};

// The connection to a controller. One thread reads; any thread may write.
class Channel {
 public:
  Channel(std::istream& in, std::ostream& out, Log& log) : in_(in), out_(out), log_(log) {}

  // The next line without its LF, or nothing once the input has ended or the output is closed. An
  // overlong line is cut just beyond the limit, for check_line_length() to refuse.
  std::optional<std::string> read_line();

  // Skips blank lines, and leaves the line that it returns to be read again.
  std::string_view peek_line();

  // Writes in one piece and flushes.
  void write(std::string_view text);
  void write_line(const std::string& line) { write(line + '\n'); }

  // A write has failed.
  bool is_closed() const { return closed_; }

  // Notes a problem in the log, for dialects that have no way to report one.
  void note(std::string_view text) { log_.write('!', text); }

 private:
  std::optional<std::string> take_line();

  std::istream& in_;
  std::ostream& out_;
  Log& log_;
  std::mutex write_mutex_;
  std::atomic<bool> closed_ = false;
  std::optional<std::string> peeked_;
  bool inside_cut_line_ = false;
};

// The loop of a dialect whose commands are a name and then words, up to "quit" or the end of
// input. Returns whether it was "quit". Whatever a command throws goes to `on_failure`.
bool serve_words(Channel& channel, const std::function<void(std::string_view, Arguments)>& execute,
                 const std::function<void(const std::exception&)>& on_failure);

// Throws InputError for a line that Channel has cut short.
void check_line_length(std::string_view line);

// Without the single or double quotes round it, if it has them.
std::string_view unquote(std::string_view text);

// What to tell a user about a failure.
std::string describe(const std::exception& error);

}  // namespace amazons
