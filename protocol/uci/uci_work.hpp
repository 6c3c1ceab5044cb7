#pragma once

#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "protocol/session/session.hpp"
#include "protocol/uci/uci_text.hpp"

namespace amazons {

// How the thread that reads commands steers one `go`.
struct UciSignals {
  std::stop_token stop;
  std::stop_token stop_or_quit;

  // Only for a search that is infinite or ponders, and may not name its move before it is released.
  // The release brings the time of the ponderhit, if that is the cause.
  std::stop_token released{};
  std::shared_future<std::optional<TimePoint>> release{};
};

// What the commands of UCI do to the session, one at a time. They take the words after the name.
class UciWork {
 public:
  UciWork(Session& session, Channel& channel) : session_(session), channel_(channel) {}

  // These change nothing, so they may run beside a search.
  void greet(const std::string& greeting) const;
  void show_board() const;
  void answer_query(const std::string& question) const;
  void complain(const std::string& problem) const;

  // The name is in lower case.
  void set_option(const std::string& name, const std::string& value);

  // Returns the closing lines. They end in bestmove whatever goes wrong, but for a perft.
  std::string go(Arguments words, const UciSignals& signals, bool is_ugi);

  // Only `stop` ends it early: the "quit" of a script waits for the result.
  void bench(Arguments words, const std::stop_token& stop);

 private:
  Report search(const GoCommand& command, const UciSignals& signals);

  Session& session_;
  Channel& channel_;
  int multi_pv_ = 1;
};

}  // namespace amazons
