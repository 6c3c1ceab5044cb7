#include "tools/train/loop/gate.hpp"

#include <algorithm>

#include "tools/train/in_order.hpp"
#include "tools/train/quick_player.hpp"

namespace amazons::train {

match::Pentanomial play_match(const Evaluator& player, const Evaluator& rival,
                              const LoopSettings& settings, std::uint64_t seed, int threads,
                              const std::function<void(std::uint64_t)>& on_pairs) {
  const auto make_worker = [&] {
    return [&, ours = QuickPlayer(player, settings.nodes),
            theirs = QuickPlayer(rival, settings.nodes)](std::uint64_t pair) mutable {
      Random random(seed, pair);
      const Position opening = plausible_opening(settings.side(), rival, random);
      return static_cast<int>(std::ranges::count_if(play_pair(opening, ours, theirs),
                                                    [](Score margin) { return margin > Score(); }));
    };
  };
  match::Pentanomial counts{};
  run_in_order(0, settings.pairs, threads, make_worker, [&](std::span<const int> pairs) {
    for (const int wins : pairs) ++counts[2 * wins];
    on_pairs(match::count_trials(counts));
    return true;
  });
  return counts;
}

}  // namespace amazons::train
