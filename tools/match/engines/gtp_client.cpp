#include "tools/match/engines/gtp_client.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

constexpr std::size_t kLongestGtpReply = 64 * 1024;
constexpr const char* kBlankLineAdvice =
    "End every GTP reply with a blank line, as in '= text\\n\\n', and then flush stdout.";

bool starts_gtp_reply(std::string_view line) {
  return line.starts_with('=') || line.starts_with('?');
}

}  // namespace

GtpClient::GtpClient(std::unique_ptr<Connection> program, Deadline deadline)
    : program_(std::move(program)) {
  const Reply list = ask("list_commands", deadline);
  if (!list.succeeded) return;
  for (const std::string_view name : split_words(list.text)) commands_.emplace_back(name);
}

bool GtpClient::lists(std::string_view command) const {
  return std::ranges::find(commands_, command) != commands_.end();
}

GtpClient::Reply GtpClient::ask(const std::string& command, Deadline deadline) {
  program_->send(command + '\n', deadline);
  return read_reply(command, deadline);
}

std::string GtpClient::order(const std::vector<std::string>& commands, Deadline deadline,
                             std::string_view follow_up) {
  std::string text;
  for (const std::string& command : commands) text.append(command).append("\n");
  if (!follow_up.empty()) text.append(follow_up).append("\n");
  program_->send(text, deadline);
  Reply reply;
  for (const std::string& command : commands) {
    reply = read_reply(command, deadline, true);
    if (reply.succeeded) continue;
    throw Forfeit(Reason::kIllegal, "refused " + quote(command) + ": " + quote(reply.text),
                  "Answer it with '='. Colours come as white and black, a move as D1-D7-G7 with "
                  "rank 1 at the bottom, and play may bring a move of the engine's own side.");
  }
  return reply.text;
}

GtpClient::Reply GtpClient::read_reply(std::string_view command, Deadline deadline,
                                       bool is_one_line) {
  program_->await(command);
  std::string line;
  while (!starts_gtp_reply(line)) line = program_->read_line(deadline);
  const bool succeeded = line[0] == '=';
  std::string text = line.substr(1);
  try {
    while (!trim(line = program_->read_line(deadline)).empty()) {
      if (is_one_line && starts_gtp_reply(line)) {
        throw Forfeit(Reason::kIllegal, fmt::format("went from its reply to {} straight on to {}",
                                                    quote(command), quote(line)));
      }
      if (text.size() < kLongestGtpReply) text.append("\n").append(line);
    }
  } catch (const Forfeit& fault) {
    if (fault.reason() == Reason::kCrash) throw;
    throw Forfeit(fault.reason(), fmt::format("{}, with no blank line", fault.what()),
                  kBlankLineAdvice);
  }
  return {succeeded, std::string(trim(text))};
}

std::string gtp_move(Move move) {
  std::string text = to_string(move);
  for (char& c : text) {
    if (c == '/') c = '-';
    if (c >= 'a') c = static_cast<char>(c - 'a' + 'A');
  }
  return text;
}

}  // namespace amazons::match
