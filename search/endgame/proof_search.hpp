#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <utility>
#include <vector>

#include "search/endgame/counter.hpp"
#include "search/endgame/proof_moves.hpp"
#include "search/endgame/proof_order.hpp"
#include "search/endgame/proof_progress.hpp"
#include "search/endgame/proof_table.hpp"

namespace amazons {

// What the threads of one solver have in common.
struct SharedProof {
  explicit SharedProof(std::size_t bytes) : table(bytes) {}

  ProofTable table;

  // The positions that threads are working on, by hash. Others put those off, and so spread over a
  // node's moves. An error here costs only time.
  std::array<std::atomic<std::uint64_t>, 1024> busy{};
  bool has_helpers = false;
};

// One thread of the null-window search that proves whether a lead reaches a target.
class ProofSearch {
 public:
  ProofSearch(SharedProof& shared, Evaluator evaluator, std::size_t fill_kilobytes)
      : shared_(shared), counter_(fill_kilobytes), order_(std::move(evaluator)) {}

  enum class Verdict : std::uint8_t { kUnknown, kSucceeds, kFails };

  struct Answer {
    Verdict verdict = Verdict::kUnknown;
    Move move{};   // that succeeds; always there at the root
    int work = 0;  // of a probe that gave up: see work_to_refute()
  };

  // The game must not be over. The verdict is unknown only if the meter runs out.
  Answer prove(const Position& position, int target, Meter& meter,
               const OnProofProgress& on_progress = {});

  Counter& counter() { return counter_; }
  void clear();

 private:
  enum class Visit : std::uint8_t {
    kPlain,
    kRoot,
    kProbe,      // gives up unless a proof looks cheap
    kUnlessBusy  // gives up if another thread is here
  };

  struct Node {
    int target;
    int ply;
    bool is_cut;  // expected to succeed, so that one move will do; otherwise all must be refuted
    Visit visit = Visit::kPlain;

    Node child(bool is_child_cut, Visit child_visit) const {
      return {reply_target(target), ply + 1, is_child_cut, child_visit};
    }
  };

  // The steps of a node, from the cheapest to the dearest.
  Answer decide(const Ending& ending, Node node, Meter& meter);
  Verdict count(const Ending& ending, const Reach& reach, int target, Meter& meter);
  Answer search(const FightSum& sum, const Reach& reach, Node node, Meter& meter);

  // In proof_sums.cpp.
  Answer refute_fight_by_fight(const FightSum& sum, Node node, Meter& meter);
  int most_worth(const Ending& ending, const Fight& fight, int ply, Meter& meter);

  // In proof_tries.cpp.
  Answer try_moves(const FightSum& sum, const Reach& reach, Node node, Meter& meter);
  void find_cages(const Ending& ending, const Reach& reach, Node node, Meter& meter);
  Answer rank_and_try(const FightSum& sum, Node node, Meter& meter);
  Move probe_best(const Ending& ending, Node node, std::size_t& sorted, Meter& meter);
  Answer try_listed(const FightSum& sum, Node node, std::size_t sorted, Meter& meter);

  bool succeeds_by_counting(Move move, const Ending& ending, int target, Meter& meter);
  Verdict look_up(const Fingerprint& key, int spare) const;
  bool is_shared(const Ending& ending) const;
  Move move_in_table(const Ending& ending, int target, Meter& meter);
  void report(Node node, Move move, std::size_t tried, std::size_t listed);

  SharedProof& shared_;
  Counter counter_;
  ProofOrder order_;
  std::vector<ProofMoves> moves_by_ply_;
  const OnProofProgress* on_progress_ = nullptr;
  ProofProgress progress_;
};

}  // namespace amazons
