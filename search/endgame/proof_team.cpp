#include "search/endgame/proof_team.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

namespace amazons {
namespace {

constexpr std::size_t kFillKilobytes = 1536;

// A search stores about one entry in thirty steps, so this keeps the table at most half full.
constexpr std::uint64_t kStepsPerEntry = 16;

// Below this, starting threads costs more than they save.
constexpr std::uint64_t kStepsAlone = 20'000;

}  // namespace

ProofTeam::ProofTeam(SolverSettings settings)
    : settings_(std::move(settings)),
      shared_(std::min(settings_.megabytes, std::numeric_limits<std::size_t>::max() >> 20) << 20) {
  assert(settings_.threads >= 1);
  add_search();
}

void ProofTeam::add_search() {
  searches_.emplace_back(shared_, settings_.evaluator, kFillKilobytes);
}

void ProofTeam::clear() {
  shared_.table.clear();
  for (ProofSearch& search : searches_) search.clear();
  steps_ = 0;
}

ProofSearch::Answer ProofTeam::prove(const Position& position, int target, Meter& meter,
                                     const OnProofProgress& on_progress) {
  ProofSearch::Answer answer;
  while (answer.verdict == ProofSearch::Verdict::kUnknown && !meter.is_spent()) {
    const auto room = [&] { return shared_.table.capacity() * kStepsPerEntry; };
    while (steps_ >= room() && shared_.table.grow(meter)) {
    }
    const std::uint64_t start = meter.used();
    const bool is_alone = settings_.threads == 1 || start < kStepsAlone;
    // Short rounds could each lose all that they had begun.
    std::uint64_t steps = steps_ < room() ? std::max(room() - steps_, start) : meter.steps_left();
    if (is_alone && settings_.threads > 1) steps = std::min(steps, kStepsAlone);
    const Meter::Allowance round(meter, steps);
    answer = is_alone ? searches_.front().prove(position, target, meter, on_progress)
                      : prove_together(position, target, meter, on_progress);
    steps_ += meter.used() - start;
  }
  return answer;
}

// The helpers only fill the table. The answer is that of the calling thread.
ProofSearch::Answer ProofTeam::prove_together(const Position& position, int target, Meter& meter,
                                              const OnProofProgress& on_progress) {
  const auto threads = static_cast<std::size_t>(settings_.threads);
  const std::uint64_t share = meter.steps_left() / threads + 1;
  std::vector<std::uint64_t> used(threads);
  ProofSearch::Answer answer;
  {
    std::vector<std::jthread> helpers;
    shared_.has_helpers = true;
    // The proof goes on without any helper that the system cannot provide for.
    try {
      while (searches_.size() < threads) add_search();
      for (std::size_t i = 1; i < threads; ++i) {
        helpers.emplace_back([&, i](std::stop_token stop) {
          Budget budget{share};
          budget.stop_token = std::move(stop);
          Meter own(budget);
          try {
            searches_[i].prove(position, target, own);
          } catch (const std::bad_alloc&) {
            // Its proofs so far stand.
          }
          used[i] = own.used();
        });
      }
    } catch (const std::system_error&) {
    } catch (const std::bad_alloc&) {
    }
    const Meter::Allowance allowance(meter, share);
    answer = searches_.front().prove(position, target, meter, on_progress);
    for (std::jthread& helper : helpers) helper.request_stop();
  }
  shared_.has_helpers = false;
  for (const std::uint64_t steps : used) meter.spend(steps);
  return answer;
}

}  // namespace amazons
