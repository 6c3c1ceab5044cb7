#include "tools/match/os/command.hpp"

#include "engine/support/text.hpp"

namespace amazons::match {

std::vector<std::string> split_command(std::string_view command) {
  constexpr std::string_view kEscapableInDoubleQuotes = "$`\"\\\n";
  std::vector<std::string> words;
  bool in_word = false;
  const auto word = [&]() -> std::string& {
    if (!in_word) words.emplace_back();
    in_word = true;
    return words.back();
  };

  char open_quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    const bool escapes =
        c == '\\' && open_quote != '\'' && i + 1 < command.size() &&
        (open_quote == 0 || kEscapableInDoubleQuotes.find(command[i + 1]) != std::string::npos);
    if (escapes) {
      if (command[++i] != '\n') word() += command[i];
    } else if (open_quote != 0 && c == open_quote) {
      open_quote = 0;
    } else if (open_quote == 0 && (c == '\'' || c == '"')) {
      open_quote = c;
      word();  // empty quotes are a word too
    } else if (open_quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
    } else {
      word() += c;
    }
  }
  if (open_quote != 0) throw InputError("a quote is not closed in " + quote(command));
  return words;
}

}  // namespace amazons::match
