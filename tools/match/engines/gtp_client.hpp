#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/match/engines/connection.hpp"

namespace amazons::match {

// The framing of GTP: commands go out, and replies come back in their order.
class GtpClient {
 public:
  struct Reply {
    bool succeeded = false;
    std::string text;
  };

  // Asks the program for its list of commands.
  GtpClient(std::unique_ptr<Connection> program, Deadline deadline);

  bool lists(std::string_view command) const;

  Reply ask(const std::string& command, Deadline deadline);

  // Sends the commands together, which saves task switches. Each must succeed with a reply of one
  // line, and the last reply is returned. That to `follow_up`, if any, is left for read_reply().
  std::string order(const std::vector<std::string>& commands, Deadline deadline,
                    std::string_view follow_up = "");

  // Skips banners and other chatter before the reply.
  Reply read_reply(std::string_view command, Deadline deadline, bool is_one_line = false);

  bool quit() { return program_->quit("quit\n"); }

 private:
  std::unique_ptr<Connection> program_;
  std::vector<std::string> commands_;
};

// As Quarry writes it, D1-D7-G7: the one spelling that every GTP Amazons engine must read.
std::string gtp_move(Move move);

}  // namespace amazons::match
