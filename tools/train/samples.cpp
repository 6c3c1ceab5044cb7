#include "tools/train/samples.hpp"

#include "engine/support/error.hpp"
#include "eval/net/network.hpp"

namespace amazons::train {

std::vector<Sample> samples_of(const TrainingGame& game, float lambda) {
  std::vector<Sample> samples;
  const auto add = [&](const Position& position, Move best, Score score) {
    const auto squares = static_cast<float>(score.squares());
    samples.push_back({position, best, squares, squares});
  };
  Position position = game.start;
  for (const SearchedTurn& turn : game.turns) {
    add(position, turn.best, turn.score);
    position = position.after(turn.played);
  }
  add(position, Move(), game.outcome);
  for (std::size_t i = game.turns.size(); i-- > 0;) {
    if (game.turns[i].played != game.turns[i].best) continue;
    samples[i].target = (1 - lambda) * samples[i].searched - lambda * samples[i + 1].target;
  }
  return samples;
}

Samples load_samples(std::span<const std::filesystem::path> paths, float lambda) {
  constexpr std::size_t kHoldOutOneIn = 32;
  Samples samples;
  for (const std::filesystem::path& path : paths) {
    const GamesFile file = load_games(path);
    std::size_t kept = 0;
    for (const TrainingGame& game : file.games) {
      if (!has_net_armies(game.start)) {
        ++samples.skipped_games;
        continue;
      }
      std::vector<Sample>& part = kept++ % kHoldOutOneIn == 0 ? samples.held_out : samples.training;
      for (const Sample& sample : samples_of(game, lambda)) part.push_back(sample);
    }
  }
  if (samples.training.empty() || samples.held_out.empty()) {
    throw InputError(std::string("fitting needs a file of at least two games") +
                     (samples.skipped_games > 0 ? " with four amazons a side" : ""));
  }
  return samples;
}

}  // namespace amazons::train
