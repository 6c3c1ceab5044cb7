#include "protocol/io/channel.hpp"

#include <chrono>
#include <fstream>
#include <limits>
#include <utility>

#include "engine/support/text.hpp"

namespace amazons {

void Log::open(const std::string& path) {
  std::shared_ptr<std::ostream> file;
  if (!path.empty()) {
    file = std::make_shared<std::ofstream>(path, std::ios::app | std::ios::binary);
    if (!*file) throw InputError("cannot write the log " + quote(path));
  }
  const std::lock_guard lock(mutex_);
  file_ = std::move(file);
}

void Log::write(char mark, std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (!file_) return;
  const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
  const std::string stamp = format_fixed(now.count(), 3);
  for (const std::string_view line : split(trim(text), '\n')) {
    *file_ << stamp << ' ' << mark << ' ' << line << '\n';
  }
  file_->flush();
}

std::optional<std::string> Channel::take_line() {
  constexpr int kEnd = std::char_traits<char>::eof();
  if (std::exchange(inside_cut_line_, false)) {
    in_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  std::string line;
  for (int c = in_.get(); c != '\n'; c = in_.get()) {
    if (c == kEnd) return line.empty() ? std::nullopt : std::optional(std::move(line));
    line += static_cast<char>(c);
    inside_cut_line_ = line.size() > kMaxLineBytes;
    if (inside_cut_line_) return line;
  }
  return std::string(without_byte_order_mark(line));
}

std::optional<std::string> Channel::read_line() {
  if (closed_) return std::nullopt;
  if (peeked_) return std::exchange(peeked_, std::nullopt);
  std::optional<std::string> line = take_line();
  if (line) log_.write('>', *line);
  return line;
}

std::string_view Channel::peek_line() {
  std::optional<std::string> line = read_line();
  while (line && !inside_cut_line_ && trim(*line).empty()) line = read_line();
  peeked_ = std::move(line);
  return peeked_ ? std::string_view(*peeked_) : std::string_view();
}

void Channel::write(std::string_view text) {
  const std::lock_guard lock(write_mutex_);
  log_.write('<', text);
  out_ << text << std::flush;
  closed_ = !out_;
}

bool serve_words(Channel& channel, const std::function<void(std::string_view, Arguments)>& execute,
                 const std::function<void(const std::exception&)>& on_failure) {
  while (const std::optional<std::string> line = channel.read_line()) {
    try {
      check_line_length(*line);
      const std::vector<std::string_view> words = split_words(*line);
      if (words.empty()) continue;
      if (words[0] == "quit") return true;
      execute(words[0], Arguments(words).subspan(1));
    } catch (const std::exception& error) {
      on_failure(error);
    }
  }
  return false;
}

void check_line_length(std::string_view line) {
  if (line.size() > kMaxLineBytes) throw InputError("line too long: the limit is 32 MiB");
}

std::string_view unquote(std::string_view text) {
  const bool is_quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string describe(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace amazons
