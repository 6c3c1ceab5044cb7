#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/session/session.hpp"

// The Go Text Protocol, version 2: the loop that all three GTP dialects share, and its table.
namespace amazons {

// The text of a successful reply, or a search that writes the reply's lines as it goes.
struct Reply {
  // `stop` is notified when it is set, so a stream can wait for it.
  using Stream = std::function<void(Channel&, const std::atomic<bool>& stop)>;

  Reply() = default;
  Reply(std::string whole_text) : text(std::move(whole_text)) {}

  std::string text;
  Stream stream;
  bool ends_at_next_line = false;  // else the stream runs until it returns
};

struct Command {
  std::string_view name;
  // Also the rule for the number of arguments: those in brackets are optional, and "..."
  // allows any number more.
  std::string_view usage;
  std::string_view help;
  std::function<Reply(Session&, Arguments)> run;  // fails by throwing InputError

  // From this argument on, the line is a single one, such as a path with spaces. Quotes are kept.
  std::optional<std::size_t> text_from{};

  // Input is read while it runs, and the comment "# interrupt" ends its search.
  bool is_interruptible = false;
};

class CommandTable {
 public:
  // A command replaces an earlier one of the same name.
  void add(std::vector<Command> commands);

  // Null if there is none.
  const Command* find(std::string_view name) const;

  const std::vector<Command>& commands() const { return commands_; }

 private:
  std::vector<Command> commands_;
};

// GTP's own commands, with a whole move where Go has a square.
std::vector<Command> standard_commands();

// The amazons-* and puzzle-* commands.
std::vector<Command> extension_commands();

// Answers until quit or the end of input. It adds the commands that are about the table itself.
void serve_commands(CommandTable table, Session& session, Channel& channel);

// Quarry's dialect.
void serve_gtp(Session& session, Channel& channel);

}  // namespace amazons
