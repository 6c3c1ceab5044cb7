#include "tests/protocol/conversation.hpp"

#include <algorithm>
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
