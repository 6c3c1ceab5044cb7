#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/game.hpp"

namespace amazons::match {

enum class Reason : std::uint8_t { kNoMoves, kResign, kTime, kIllegal, kCrash, kAdjudicated };

inline constexpr std::array<std::string_view, 6> kReasonNames{"no-moves", "resign", "time",
                                                              "illegal",  "crash",  "adjudicated"};

constexpr std::string_view name_of(Reason reason) {
  return kReasonNames[static_cast<std::size_t>(reason)];
}

constexpr bool is_fault(Reason reason) {
  return reason == Reason::kTime || reason == Reason::kIllegal || reason == Reason::kCrash;
}

// An engine loses the game in hand, by a fault or by resigning.
class Forfeit : public std::runtime_error {
 public:
  Forfeit(Reason reason, const std::string& detail) : std::runtime_error(detail), reason_(reason) {}
  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

struct GameResult {
  int index = 0;  // in the schedule
  Game game;
  std::size_t opening_plies = 0;
  Color winner = Color::kWhite;
  Reason reason = Reason::kNoMoves;
  std::string detail;            // what a faulty engine did
  std::optional<double> margin;  // the winner's lead in squares, if it is known exactly
  ByColor<std::chrono::microseconds> time_used;
};

}  // namespace amazons::match
