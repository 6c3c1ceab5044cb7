#include "protocol/gtp/gtp.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string clean_gtp_line(std::string_view line) {
  std::string clean(line.substr(0, line.find('#')));
  std::ranges::replace(clean, '\t', ' ');
  std::erase_if(clean, [](unsigned char c) { return c < ' ' || c == 127; });
  return clean;
}

// Takes the id, if there is one, off the front of a cleaned line.
std::string take_gtp_id(std::string_view& line) {
  line = trim(line);
  const std::string_view word = line.substr(0, line.find(' '));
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
      if (streaming_.is_started()) {
        streaming_.stop();
        channel_.write("\n");
      }
      if (!line) return;
      answer(*line);
    }
  }

 private:
  void answer(const std::string& line) {
    std::string id;
    try {
      const std::string clean = clean_gtp_line(line);
      std::string_view rest = clean;
      id = take_gtp_id(rest);
      check_line_length(line);
      if (id.empty() && rest.empty()) return;
      send(id, execute(split_words(rest)));
    } catch (const std::exception& error) {
      channel_.write(frame_gtp_reply('?', id, describe(error)));
    }
  }

  const Command& command_named(std::string_view name) const {
    const Command* const command = table_.find(name);
    if (command == nullptr) throw InputError("unknown command");
    return *command;
  }

  Reply execute(Arguments words) {
    const Command& command = command_named(words.empty() ? "" : words[0]);
    check_argument_count(command, words.size() - 1);
    return command.run(session_, words.subspan(1));
  }

  void send(const std::string& id, const Reply& reply) {
    if (!reply.stream) {
      channel_.write(frame_gtp_reply('=', id, reply.text));
      return;
    }
    streaming_.start([this, id, stream = reply.stream](const std::atomic<bool>& stop) {
      channel_.write_line('=' + id);
      try {
        stream(channel_, stop);
      } catch (const std::exception& error) {
        channel_.note(describe(error));
      }
    });
    if (reply.ends_at_next_line) return;
    streaming_.wait();
    channel_.write("\n");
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
  Background streaming_;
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
