#pragma once

#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "protocol/capi/include/amazons/amazons.h"
#include "protocol/session/session.hpp"

namespace amazons {

// Lets any thread stop the call that is running, and no later one.
class CallStopper {
 public:
  std::stop_token start_call() {
    const std::lock_guard lock(mutex_);
    source_ = {};
    return source_.get_token();
  }

  void stop() {
    const std::lock_guard lock(mutex_);
    source_.request_stop();
  }

 private:
  std::mutex mutex_;
  std::stop_source source_;
};

// A report as C sees it, with the text that it points to.
class ReportForC {
 public:
  const AmazonsReport* assign(const Position& position, const Report& report);

 private:
  struct LineText {
    std::string move;
    std::string pv;
  };

  std::vector<LineText> texts_;
  std::vector<AmazonsLine> lines_;
  AmazonsReport report_{};
};

// Throws InputError. `limits` may be null.
Limits limits_from_c(const AmazonsLimits* limits, const Position& position);

}  // namespace amazons

struct AmazonsEngine {
  amazons::Session session;
  amazons::CallStopper stopper;
  bool is_in_call = false;
  std::string error;

  // What each function last returned.
  std::string fen;
  std::vector<std::string> move_texts;
  std::vector<const char*> moves;
  amazons::ReportForC report;
  std::string proof_move;
  AmazonsProof proof{};
  std::string answer;
  std::string records;
  std::string bench;
};
