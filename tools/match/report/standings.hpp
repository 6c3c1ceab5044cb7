#pragma once

#include <map>
#include <vector>

#include "tools/match/model/result.hpp"
#include "tools/match/model/schedule.hpp"
#include "tools/match/stats/ratings.hpp"

namespace amazons::match {

// What the statistics need of a game, small enough to keep for millions of them.
struct GameDigest {
  explicit GameDigest(const GameResult& result, int run_number = 0);

  int run;  // tells games of the same index apart, when runs are merged
  int index;
  Color winner;
  Reason reason;
  std::optional<double> margin;
  ByColor<std::chrono::microseconds> time_used;
  ByColor<int> moves;
  std::uint64_t fingerprint;  // of the moves
  std::string day;            // empty if unknown
};

struct EngineTally {
  std::array<int, kReasonNames.size()> losses{};  // by Reason
  std::chrono::microseconds time_used{};
  std::int64_t moves = 0;
};

// From the point of view of the pairing's first engine.
struct PairingTally {
  Pentanomial pairs{};
  double margin_sum = 0;
  int margins = 0;
};

struct SprtState {
  double llr = 0;
  Hypothesis accepted = Hypothesis::kUndecided;  // the first bound to be crossed stands
  int games_when_accepted = 0;
};

// The running totals of a match.
class Standings {
 public:
  // The settings must outlive this object.
  explicit Standings(const Settings& settings);

  void add(const GameDigest& digest);

  const Settings& settings() const { return settings_; }
  const Schedule& schedule() const { return schedule_; }
  int games() const { return static_cast<int>(fingerprints_.size()); }
  int white_wins() const { return white_wins_; }
  const WinMatrix& wins() const { return wins_; }
  const EngineTally& engine(int index) const { return engines_[index]; }
  const PairingTally& pairing(int index) const { return pairings_[index]; }
  const SprtState& sprt() const { return sprt_; }

  // Empty unless a game has a date.
  const std::string& first_day() const { return first_day_; }
  const std::string& last_day() const { return last_day_; }

  // Games that the same two engines had already played move for move, and so prove nothing new.
  int count_repeats() const;

 private:
  void add_to_pairing(const GameDigest& digest);

  const Settings& settings_;
  Schedule schedule_;
  WinMatrix wins_;
  int white_wins_ = 0;
  std::vector<EngineTally> engines_;
  std::vector<PairingTally> pairings_;
  std::map<std::pair<int, int>, bool> half_pairs_;  // by run and pair: did first win?
  std::vector<std::uint64_t> fingerprints_;
  SprtState sprt_;
  std::string first_day_;
  std::string last_day_;
};

}  // namespace amazons::match
