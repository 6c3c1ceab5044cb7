#include "tests/protocol/conversation.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <sstream>

#include "protocol/cli/serve.hpp"

namespace amazons::testing {
namespace {

class InputOnDemand : public std::streambuf {
 public:
  explicit InputOnDemand(std::function<std::string()> more) : more_(std::move(more)) {}

 private:
  int underflow() override {
    text_ = more_();
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_[0]);
  }

  std::function<std::string()> more_;
  std::string text_;
};

class WatchedOutput : public std::streambuf {
 public:
  // Looks beyond what the call before it found. It gives up in the end, so that the test fails.
  void await(const std::string& part) {
    std::unique_lock lock(mutex_);
    if (grown_.wait_for(lock, std::chrono::minutes(1),
                        [&] { return has(text_.substr(seen_), part); })) {
      seen_ = text_.find(part, seen_) + part.size();
    }
  }

  const std::string& text() const { return text_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    const std::lock_guard lock(mutex_);
    text_.append(bytes, count);
    grown_.notify_all();
    return count;
  }

  std::mutex mutex_;
  std::condition_variable grown_;
  std::string text_;
  std::size_t seen_ = 0;
};

Lines split_at(const std::string& text, const std::string& ending) {
  Lines parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(ending, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + ending.size();
  }
  return parts;
}

}  // namespace

Settings quick_settings(Protocol protocol) {
  Settings settings;
  settings.protocol = protocol;
  settings.depth = 1;
  settings.hash_megabytes = 1;
  return settings;
}

std::string talk(Session& session, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  serve(session, in, out);
  return out.str();
}

std::string talk(const std::string& input, const Settings& settings) {
  Session session(settings);
  return talk(session, input);
}

void converse(const Settings& settings,
              const std::function<std::string(const std::string& output)>& controller) {
  Session session(settings);
  std::ostringstream out;
  InputOnDemand input([&] {
    const std::string output = out.str();
    out.str("");
    return controller(output);
  });
  std::istream in(&input);
  serve(session, in, out);
}

std::string talk_live(const Settings& settings, const std::vector<Exchange>& script) {
  Session session(settings);
  WatchedOutput output;
  std::size_t next = 0;
  InputOnDemand input([&] {
    for (; next <= script.size(); ++next) {
      if (next > 0) output.await(script[next - 1].awaited);
      if (next < script.size() && !script[next].input.empty()) return script[next++].input;
    }
    return std::string();
  });
  std::istream in(&input);
  std::ostream out(&output);
  serve(session, in, out);
  return output.text();
}

Lines gtp_replies(const std::string& output) { return split_at(output, "\n\n"); }

std::string ask(Session& session, const std::string& commands) {
  const Lines replies = gtp_replies(talk(session, commands + '\n'));
  return replies.empty() ? "no reply" : replies.back();
}

std::string ask(const std::string& commands, const Settings& settings) {
  Session session(settings);
  return ask(session, commands);
}

Lines lines_of(const std::string& text) { return split_at(text, "\n"); }

Lines starting_with(const std::string& start, const std::string& text) {
  Lines lines = lines_of(text);
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(start); });
  return lines;
}

std::string move_text(const std::function<std::pair<int, int>(int step)>& square) {
  std::string text;
  for (int step = 0; step < 3; ++step) {
    const auto [file, rank] = square(step);
    if (step > 0) text += step == 1 ? '-' : '/';
    text += static_cast<char>('a' + file) + std::to_string(rank + 1);
  }
  return text;
}

std::pair<int, int> square_in(const std::string& move, int step) {
  const std::size_t at = step == 0 ? 0 : move.find(step == 1 ? '-' : '/') + 1;
  return {move[at] - 'a', std::stoi(move.substr(at + 1)) - 1};
}

}  // namespace amazons::testing
