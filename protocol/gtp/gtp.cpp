#include "protocol/gtp/gtp.hpp"

#include <algorithm>
#include <thread>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string clean_gtp_line(std::string_view line) {
  std::string clean(line);
  std::ranges::replace(clean, '\t', ' ');
  std::erase_if(clean, [](unsigned char c) { return c < ' ' || c == 127; });
  return clean;
}

std::string_view without_gtp_comment(std::string_view line) {
  return trim(line.substr(0, line.find('#')));
}

// A path may hold a #, so here a comment starts only at a word outside the quotes.
std::string_view gtp_text_argument(std::string_view rest) {
  const std::size_t closing = rest[0] == '"' || rest[0] == '\'' ? rest.find(rest[0], 1) : 0;
  return trim(rest.substr(0, rest.find(" #", closing == std::string_view::npos ? 0 : closing)));
}

// Takes the id, if there is one, off the front of a cleaned line.
std::string take_gtp_id(std::string_view& line) {
  line = trim(line);
  const std::string_view word = line.substr(0, line.find_first_of(" #"));
  if (!std::ranges::all_of(word, is_digit)) return "";
  line.remove_prefix(word.size());
  return std::string(word);
}

// An empty line would end the reply early, so there are none.
std::string frame_gtp_reply(char status, const std::string& id, std::string_view text) {
  std::string reply = status + id + ' ';
  for (const char c : text) {
    if (c != '\r' && (c != '\n' || reply.back() != '\n')) reply += c;
  }
  return reply + (reply.back() == '\n' ? "\n" : "\n\n");
}

std::string synopsis(const Command& command) {
  return std::string(command.name) + (command.usage.empty() ? "" : " ") +
         std::string(command.usage);
}

std::size_t required_arguments(std::string_view usage) {
  std::size_t count = 0;
  bool is_optional = false;
  for (const std::string_view word : split_words(usage)) {
    is_optional = is_optional || word.starts_with('[');
    if (!is_optional) ++count;
    is_optional = is_optional && !word.ends_with(']');
  }
  return count;
}

void check_argument_count(const Command& command, std::size_t count) {
  const std::string_view usage = command.usage;
  const bool is_open_ended = usage.find("...") != std::string_view::npos;
  const bool too_few = count < required_arguments(usage);
  if (too_few || (!is_open_ended && count > split_words(usage).size())) {
    throw InputError(std::string("syntax error: too ") + (too_few ? "few" : "many") +
                     " arguments for " + synopsis(command));
  }
}

class GtpServer {
 public:
  GtpServer(CommandTable table, Session& session, Channel& channel)
      : table_(std::move(table)), session_(session), channel_(channel) {
    table_.add({
        {"known_command", "NAME", "whether a command exists",
         [this](Session&, Arguments words) { return known_command(words[0]); }},
        {"list_commands", "", "every command's name",
         [this](Session&, Arguments) { return list_commands(); }},
        {"help", "[NAME]", "what each command does, or one of them",
         [this](Session&, Arguments words) { return help(words); }},
        {"quit", "", "end the program", [this](Session&, Arguments) { return quit(); }},
    });
  }

  void run() {
    while (!has_quit_) {
      const std::optional<std::string> line = channel_.read_line();
      if (stops_at_next_line_ || (line && trim(*line) == "# interrupt")) worker_.request_stop();
      const bool is_comment =
          line && line->size() <= kMaxLineBytes && without_gtp_comment(*line).empty();
      if (is_comment) continue;
      if (worker_.joinable()) worker_.join();
      if (!line) return;
      answer(*line);
    }
  }

 private:
  void answer(const std::string& line) {
    std::string id;
    reporting_failure(id, [&] {
      const std::string clean = clean_gtp_line(line);
      std::string_view rest = clean;
      id = take_gtp_id(rest);
      check_line_length(line);
      std::vector<std::string_view> words = split_words(without_gtp_comment(rest));
      if (id.empty() && words.empty()) return;
      const Command& command = command_named(words.empty() ? "" : words[0]);
      words.erase(words.begin());
      if (command.text_from && words.size() > *command.text_from) {
        words.resize(*command.text_from + 1);
        words.back() = gtp_text_argument(rest.substr(words.back().data() - rest.data()));
      }
      check_argument_count(command, words.size());
      if (command.is_interruptible)
        return run_interruptibly(id, command, {words.begin(), words.end()});
      send(id, command.run(session_, words));
    });
  }

  void reporting_failure(const std::string& id, const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      channel_.write(frame_gtp_reply('?', id, describe(error)));
    }
  }

  void run_interruptibly(const std::string& id, const Command& command,
                         std::vector<std::string> words) {
    stops_at_next_line_ = false;
    worker_ =
        std::jthread([this, id, &command, kept = std::move(words)](const std::stop_token& stop) {
          session_.set_interrupt(stop);
          reporting_failure(id, [&] {
            const std::vector<std::string_view> views(kept.begin(), kept.end());
            channel_.write(frame_gtp_reply('=', id, command.run(session_, views).text));
          });
          session_.set_interrupt({});
        });
  }

  const Command& command_named(std::string_view name) const {
    const Command* const command = table_.find(name);
    if (command == nullptr) throw InputError("unknown command");
    return *command;
  }

  void send(const std::string& id, const Reply& reply) {
    if (!reply.stream) return channel_.write(frame_gtp_reply('=', id, reply.text));
    stops_at_next_line_ = reply.ends_at_next_line;
    worker_ = std::jthread([this, id, reply](const std::stop_token& token) {
      std::atomic<bool> stop = false;
      const std::stop_callback relay(token, [&stop] {
        stop = true;
        stop.notify_all();
      });
      channel_.write_line('=' + id);
      try {
        reply.stream(channel_, stop);
      } catch (const std::exception& error) {
        channel_.note(describe(error));
      }
      if (reply.ends_at_next_line) stop.wait(false);
      channel_.write("\n");
    });
  }

  std::string known_command(std::string_view name) const {
    return table_.find(name) != nullptr ? "true" : "false";
  }

  std::string list_commands() const {
    std::string names;
    for (const Command& command : table_.commands()) names.append(command.name).append("\n");
    return names;
  }

  std::string help(Arguments names) const {
    std::string text;
    for (const Command& command :
         names.empty() ? std::span(table_.commands()) : std::span(&command_named(names[0]), 1)) {
      text.append(synopsis(command)).append(" - ").append(command.help).append("\n");
    }
    return text;
  }

  Reply quit() {
    has_quit_ = true;
    return {};
  }

  CommandTable table_;
  Session& session_;
  Channel& channel_;
  bool has_quit_ = false;
  bool stops_at_next_line_ = false;
  std::jthread worker_;  // for a command that runs while input is read
};

}  // namespace

void CommandTable::add(std::vector<Command> commands) {
  for (Command& command : commands) {
    const auto old = std::ranges::find(commands_, command.name, &Command::name);
    (old != commands_.end() ? *old : commands_.emplace_back()) = std::move(command);
  }
}

const Command* CommandTable::find(std::string_view name) const {
  const auto found = std::ranges::find(commands_, name, &Command::name);
  return found != commands_.end() ? &*found : nullptr;
}

void serve_commands(CommandTable table, Session& session, Channel& channel) {
  GtpServer(std::move(table), session, channel).run();
}

void serve_gtp(Session& session, Channel& channel) {
  CommandTable table;
  table.add(standard_commands());
  table.add(extension_commands());
  serve_commands(std::move(table), session, channel);
}

}  // namespace amazons
