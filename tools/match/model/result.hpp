#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/score.hpp"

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
  Forfeit(Reason reason, const std::string& detail, std::string_view advice = "")
      : std::runtime_error(detail), reason_(reason), advice_(advice) {}

  Reason reason() const { return reason_; }

  // Empty where the protocol's general rule says all that is known.
  std::string advice() const { return std::string(advice_); }

 private:
  Reason reason_;
  std::string_view advice_;  // a literal
};

// What one move cost, and what the engine told of it. A move of the opening has none of these.
struct Ply {
  std::chrono::microseconds time{};
  std::optional<Score> score;  // White's
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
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
  std::string date;        // when it began, as 2026-05-17T09:30:00Z; empty if unknown
  std::vector<Ply> plies;  // one for each turn of the game, or none if they are unknown
};

inline std::string day_of(const GameResult& result) {
  return result.date.substr(0, result.date.find('T'));
}

inline GameResult begin_game(Game opening) {
  GameResult result;
  result.opening_plies = opening.turns().size();
  result.plies.resize(result.opening_plies);
  result.game = std::move(opening);
  return result;
}

}  // namespace amazons::match
