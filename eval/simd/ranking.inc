// The policy network's forward pass, and the choice of the likeliest moves.

using PolicySum = Words<kPolicyUnits / kLanes>;

[[gnu::always_inline]] inline PolicySum operator+(const PolicySum& a, const PolicySum& b) {
  PolicySum sum;
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) sum[v] = a[v] + b[v];
  return sum;
}

[[gnu::always_inline]] inline PolicySum operator+(const PolicySum& a, const PolicyNet::Row& row) {
  PolicySum sum;
  for (int v = 0; v < kPolicyUnits / kLanes; ++v) sum[v] = a[v] + load(&row[v * kLanes]);
  return sum;
}

[[gnu::always_inline]] inline PolicySum sum_rows(const PolicyNet::SquareRows& rows,
                                                 const BoardTraits& traits, Square square) {
  auto sum = PolicySum::none();
#pragma GCC unroll 16
  for (int trait = 0; trait < kTraits; ++trait) sum = sum + rows[traits.row(trait, square)];
  return sum;
}

[[gnu::always_inline]] inline int logit(const PolicySum& sum, const PolicyNet::Row& output) {
  Sums products{};
  for (int v = 0; v < kPolicyUnits / kLanes; ++v)
    products += dot_words(rectify(sum[v]), load(&output[v * kLanes]));
  return total(products) >> kPolicyShift;
}

// The logarithm of the sum of the exponentials, which turns logits into surprises.
int log_of_sum(std::span<const int> logits) {
  static constexpr std::array<int, kSurprisePerBit> kFalling{4096, 3756, 3444, 3158,
                                                             2896, 2656, 2435, 2233};
  int highest = logits[0];
  for (const int value : logits) highest = std::max(highest, value);
  unsigned sum = 0;
  for (const int value : logits) {
    const unsigned below = std::min(highest - value, 16 * kSurprisePerBit);
    sum += kFalling[below % kSurprisePerBit] >> (below / kSurprisePerBit);
  }
  const int top_bit = 31 - std::countl_zero(sum);
  return highest + (top_bit - 12) * kSurprisePerBit + static_cast<int>(sum >> (top_bit - 3) & 7);
}

// Collects moves and hands back the least surprising, by counting sort.
template <std::size_t Capacity>
class SurpriseSorter {
 public:
  void add(Move move, int surprise) {
    const auto bucket = static_cast<std::uint8_t>(std::min(surprise, kBuckets - 1));
    moves_[size_++] = std::bit_cast<std::uint32_t>(RankedMove{move, bucket});
    ++counts_[bucket];
  }

  std::size_t count_below(int surprise) const {
    std::uint16_t count = 0;
    for (int bucket = 0; bucket < std::min(surprise, kBuckets); ++bucket) count += counts_[bucket];
    return count;
  }

  std::size_t take_best(std::span<RankedMove> best) {
    std::uint16_t start = 0;
    int buckets = 0;
    for (; buckets < kBuckets && start < std::min(best.size(), size_); ++buckets) {
      start += std::exchange(counts_[buckets], start);
    }
    // Dropping the rest first, without a branch, is faster than skipping them one by one.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      moves_[kept] = moves_[i];
      kept += static_cast<std::size_t>(std::bit_cast<RankedMove>(moves_[i]).surprise < buckets);
    }
    for (std::size_t i = 0; i < kept; ++i) {
      const auto move = std::bit_cast<RankedMove>(moves_[i]);
      const std::size_t place = counts_[move.surprise]++;
      if (place < best.size()) best[place] = move;
    }
    return std::min(kept, best.size());
  }

 private:
  static constexpr int kBuckets = 20 * kSurprisePerBit;

  std::uint32_t moves_[Capacity];  // as plain words, or thousands would be initialised for nothing
  std::size_t size_ = 0;
  std::uint16_t counts_[kBuckets] = {};
};

class MoveRanker {
 public:
  MoveRanker(const PolicyNet& net, const Position& position, const MoveBias& bias)
      : net_(net), position_(position), bias_(bias) {
    find_traits(position, traits_);
  }

  std::size_t rank(std::span<RankedMove> best) {
    // The likeliest arrow seldom has a chance of more than a quarter.
    constexpr int kLeastArrowSurprise = 2 * kSurprisePerBit;
    RankedMove steps[kMostSteps];
    const std::size_t count =
        rank_steps(std::span(steps).first(std::min<std::size_t>(best.size(), kMostSteps)));
    for (const Square square : position_.empty() | position_.amazons(position_.side_to_move())) {
      targets_[square.index()] = sum_rows(net_.target, traits_, square);
    }
    SurpriseSorter<kMostSteps * kMostLandings> moves;
    for (const RankedMove& step : std::span(steps, count)) {
      if (moves.count_below(step.surprise + kLeastArrowSurprise) >= best.size()) break;
      add_arrows(step, moves);
    }
    return moves.take_best(best);
  }

 private:
  static constexpr int kMostLandings = 35;  // from the centre of an empty board
  static constexpr int kMostSteps = kNetAmazons * kMostLandings;

  std::size_t rank_steps(std::span<RankedMove> ranked) const {
    Move steps[kMostSteps];
    int logits[kMostSteps];
    std::size_t count = 0;
    const PolicyNet::Head& head = net_.queen;
    for (const Square from : position_.amazons(position_.side_to_move())) {
      const PolicySum origin = sum_rows(head.from, traits_, from) + head.phase[traits_.phase];
      for (const Square to : position_.landings(from)) {
        const PolicySum sum =
            origin + sum_rows(head.to, traits_, to) + head.step[offset_trait(from, to)];
        steps[count] = {from, to, Square()};
        logits[count++] =
            logit(sum, head.output) + (bias_.queen[from.index()][to.index()] >> MoveBias::kShift);
      }
    }
    if (count == 0) return 0;
    SurpriseSorter<kMostSteps> sorter;
    const int whole = log_of_sum({logits, count});
    for (std::size_t i = 0; i < count; ++i) sorter.add(steps[i], whole - logits[i]);
    return sorter.take_best(ranked);
  }

  template <typename Sorter>
  void add_arrows(const RankedMove& step, Sorter& moves) const {
    const Square from = step.move.from;
    const Square to = step.move.to;
    const PolicyNet::Head& head = net_.arrow;
    const PolicySum context = sum_rows(head.from, traits_, from) + sum_rows(head.to, traits_, to) +
                              head.phase[traits_.phase] + head.step[offset_trait(from, to)];
    Square arrows[kMostLandings];
    int logits[kMostLandings];
    std::size_t count = 0;
    for (const Square arrow : position_.targets(from, to)) {
      const PolicySum sum = context + targets_[arrow.index()] +
                            net_.turn[turn_trait({from, to, arrow})] +
                            net_.target_from_origin[offset_trait(from, arrow)];
      arrows[count] = arrow;
      logits[count++] =
          logit(sum, head.output) + (bias_.arrow[to.index()][arrow.index()] >> MoveBias::kShift);
    }
    const int whole = step.surprise + log_of_sum({logits, count});
    for (std::size_t i = 0; i < count; ++i) moves.add({from, to, arrows[i]}, whole - logits[i]);
  }

  const PolicyNet& net_;
  const Position& position_;
  const MoveBias& bias_;
  BoardTraits traits_;
  PolicySum targets_[Square::kSlots];
};
