#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/session/session.hpp"
#include "tests/support/reference_board.hpp"

namespace amazons::testing {

using Lines = std::vector<std::string>;

// One ply deep with a small table, so that whole games take no time.
Settings quick_settings(Protocol protocol = Protocol::kAuto);

// All that the engine writes when it is sent `input`.
std::string talk(Session& session, const std::string& input);
std::string talk(const std::string& input, const Settings& settings = quick_settings());

// Whenever the engine waits for input, `controller` gets what it has written since, and returns
// more input, or an empty string to end it. Only for dialects that answer before they read on.
void converse(const Settings& settings,
              const std::function<std::string(const std::string& output)>& controller);

struct Exchange {
  std::string input;
  std::string awaited;  // in the output that follows, before the next input is sent
};

// For an engine that writes while it reads. Returns all of its output.
std::string talk_live(const Settings& settings, const std::vector<Exchange>& script);

// Each GTP reply without its closing blank line.
Lines gtp_replies(const std::string& output);

// The last reply to GTP commands.
std::string ask(Session& session, const std::string& commands);
std::string ask(const std::string& commands, const Settings& settings = quick_settings());

Lines lines_of(const std::string& text);
Lines starting_with(const std::string& start, const std::string& text);

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// As "d1-d7/g7", from the file and rank of each square, both counted from 0.
std::string move_text(const std::function<std::pair<int, int>(int step)>& square);

// The inverse, for one of the three squares.
std::pair<int, int> square_in(const std::string& move, int step);

}  // namespace amazons::testing
