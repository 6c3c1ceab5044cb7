#include "engine/support/text.hpp"
#include "tools/match/os/command.hpp"

namespace amazons::match {

// Single quotes work too, since cmd.exe makes it hard to put double quotes inside an argument. They
// open only at the start of a word, so that a folder may be called O'Neill.
std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  while (!(command = trim(command)).empty()) {
    std::string& word = words.emplace_back();
    char open_quote = command.starts_with('\'') ? '\'' : 0;
    std::size_t at = open_quote != 0 ? 1 : 0;
    for (; at < command.size() && (open_quote != 0 || !trim(command.substr(at, 1)).empty()); ++at) {
      if (command[at] == (open_quote != 0 ? open_quote : '"')) {
        open_quote = open_quote != 0 ? 0 : '"';
      } else {
        word += command[at];
      }
    }
    if (open_quote != 0) throw InputError("a quote is not closed in " + quote(command));
    command.remove_prefix(at);
  }
  return words;
}

}  // namespace amazons::match
