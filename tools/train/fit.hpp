#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <vector>

#include "engine/types.hpp"

namespace amazons::train {

struct FitSettings {
  std::vector<std::filesystem::path> games;
  std::filesystem::path checkpoint;           // rewritten after each epoch
  std::filesystem::path out;                  // the network
  std::optional<std::filesystem::path> init;  // a network or checkpoint to start from
  std::optional<int> side;    // the board that the network is for; by default those of the games
  std::optional<int> stages;  // by default, as many as the games can teach
  int epochs = 8;
  int policy_epochs = 3;  // the policy learns in so many of the epochs, the first ones
  float rate = 0.004F;    // falls to zero over the epochs
  float lambda = 0.8F;
  std::uint64_t seed = 0;
  bool resume = false;

  // Asked before each epoch, with the number done. On a no, the fit ends there with no network.
  std::function<bool(int)> go_on = [](int) { return true; };
};

// Fits both networks, and exports them in integers. A resumed fit ends just as an unbroken one.
// Throws InputError.
void fit(const FitSettings& settings, std::ostream& progress);

}  // namespace amazons::train
