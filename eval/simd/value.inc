// The value network's forward pass.

using InputPairs = Lanes[kFirstInputs / 2];

Lanes pair_up(Lanes first, Lanes second) { return first | second << 8; }

// Makes rectified sums an input of the next layer.
Lanes narrowed(Lanes sum) {
  return smaller((sum + (1 << (kGroupShift - 1))) >> kGroupShift, splat(kMaxNetInput));
}

Lanes pool(const Lanes (&members)[kGroupSize]) {
  return narrowed(members[0] + members[1] + members[2] + members[3]);
}

// A group's layers run on all positions at once, and its members share each load of the weights.
template <int Inputs>
void run_group_layer(const GroupLayer<Inputs>& layer, const Lanes (&pairs)[Inputs / 2][kGroupSize],
                     Lanes (&units)[kGroupUnits][kGroupSize]) {
  for (int unit = 0; unit < kGroupUnits; unit += 2) {
    Lanes sums[2][kGroupSize];
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i) {
      sums[0][i] = splat(layer.biases[unit]);
      sums[1][i] = splat(layer.biases[unit + 1]);
    }
#pragma GCC unroll 1
    for (int p = 0; p < Inputs / 2; ++p) {
      const Lanes first = splat(load<std::uint16_t>(&layer.weights[p][unit]));
      const Lanes second = splat(load<std::uint16_t>(&layer.weights[p][unit + 1]));
#pragma GCC unroll 4
      for (int i = 0; i < kGroupSize; ++i) {
        sums[0][i] += dot_bytes(pairs[p][i], first);
        sums[1][i] += dot_bytes(pairs[p][i], second);
      }
    }
#pragma GCC unroll 4
    for (int i = 0; i < kGroupSize; ++i) {
      units[unit][i] = rectify(sums[0][i]);
      units[unit + 1][i] = rectify(sums[1][i]);
    }
  }
}

template <int Inputs>
void pool_group(const GroupNet<Inputs>& net, const Lanes (&members)[kGroupSize][Inputs],
                Lanes* pooled_pairs) {
  Lanes inputs[Inputs / 2][kGroupSize];
  for (int p = 0; p < Inputs / 2; ++p) {
    for (int i = 0; i < kGroupSize; ++i)
      inputs[p][i] = pair_up(members[i][2 * p], members[i][2 * p + 1]);
  }
  Lanes units[kGroupUnits][kGroupSize];
  run_group_layer(net.lower, inputs, units);
  Lanes lower[kGroupUnits / 2][kGroupSize];
  for (int p = 0; p < kGroupUnits / 2; ++p) {
    for (int i = 0; i < kGroupSize; ++i)
      lower[p][i] = pair_up(narrowed(units[2 * p][i]), narrowed(units[2 * p + 1][i]));
  }
  run_group_layer(net.upper, lower, units);
  for (int p = 0; p < kGroupUnits / 2; ++p)
    pooled_pairs[p] = pair_up(pool(units[2 * p]), pool(units[2 * p + 1]));
}

// From here on the lanes hold a position's units. Two positions share each load of the weights.
constexpr int kFirstVectors = kFirstUnits / kLanes;

void run_first_layer(const ValueNet& net, const InputPairs& pairs, std::size_t lane,
                     Lanes (&units)[2][kFirstVectors]) {
  Lanes sums[2][kFirstVectors];
  for (int v = 0; v < kFirstVectors; ++v)
    sums[0][v] = sums[1][v] = load(&net.first.biases[v * kLanes]);
#pragma GCC unroll 2
  for (int p = 0; p < kFirstInputs / 2; ++p) {
    const Lanes first = splat(pairs[p][lane]);
    const Lanes second = splat(pairs[p][lane + 1]);
    for (int v = 0; v < kFirstVectors; ++v) {
      const Lanes weights = load(&net.first.weights[p][v * kLanes]);
      sums[0][v] += dot_bytes(first, weights);
      sums[1][v] += dot_bytes(second, weights);
    }
  }
  for (int i = 0; i < 2; ++i) {
    for (int v = 0; v < kFirstVectors; ++v) units[i][v] = rectify(sums[i][v]);
  }
}

// In hundredths of a square.
std::array<int, kNetOutputs> run_last_layers(const ValueNet& net,
                                             const Lanes (&first)[kFirstVectors]) {
  constexpr int kSumsPerVector = kLanes / 2;
  constexpr int kVectors = kSecondUnits / kSumsPerVector;
  Sums sums[kVectors];
  for (int v = 0; v < kVectors; ++v) sums[v] = load<Sums>(&net.second.biases[v * kSumsPerVector]);
#pragma GCC unroll 4
  for (int p = 0; p < kFirstUnits / 2; ++p) {
    const auto pair = load<std::uint32_t>(reinterpret_cast<const char*>(first) + 4 * p);
    for (int v = 0; v < kVectors; ++v) {
      sums[v] += dot_words(reinterpret_cast<Lanes>(Sums{} + pair),
                           load(&net.second.weights[p][v * kSumsPerVector]));
    }
  }
  for (Sums& sum : sums)
    sum = (sum & ~reinterpret_cast<Sums>(reinterpret_cast<SignedSums>(sum) >> 31)) >> kSecondShift;
  std::array<int, kNetOutputs> outputs;
  for (int output = 0; output < kNetOutputs; ++output) {
    Sums sum{static_cast<std::uint32_t>(net.output_biases[output])};
    for (int v = 0; v < kVectors; ++v)
      sum += sums[v] * load<Sums>(&net.output_weights[output][v * kSumsPerVector]);
    outputs[output] = total(sum) >> kOutputShift;
  }
  return outputs;
}

void run_value_net(const ValueNet& net, const InputLanes& inputs, std::span<Evaluation> results) {
  constexpr Score kLeastSpread{10};
  InputPairs pairs;
  for (int p = 0; p < kBoardInputs / 2; ++p)
    pairs[p] = pair_up(inputs.board[2 * p], inputs.board[2 * p + 1]);
  const auto pooled = [&](int group) { return pairs + (kBoardInputs + group * kGroupUnits) / 2; };
  for (int side = 0; side < 2; ++side)
    pool_group(net.amazons[side], inputs.amazons[side], pooled(side));
  pool_group(net.quadrants, inputs.quadrants, pooled(2));

  Lanes units[kLanes / 2][2][kFirstVectors];
  for (std::size_t lane = 0; lane < results.size(); lane += 2)
    run_first_layer(net, pairs, lane, units[lane / 2]);
  for (std::size_t lane = 0; lane < results.size(); ++lane) {
    const auto [correction, spread] = run_last_layers(net, units[lane / 2][lane % 2]);
    const int territory = static_cast<std::int16_t>(inputs.territory[lane]);
    const Score score = inputs.is_stuck[lane] != 0
                            ? Score::from_move_lead(territory)
                            : Score(territory * Score::kPerSquare + correction);
    results[lane] = {std::clamp(score, -kMaxScore, kMaxScore),
                     std::clamp(Score(spread), kLeastSpread, kMaxScore)};
  }
}
