#include "tools/train/policy_model.hpp"

#include "eval/evaluator.hpp"
#include "eval/simd/kernel.hpp"

namespace amazons::train {
namespace {

using Row = PolicyModel::Row;

void visit_rows(auto& table, const BoardTraits& traits, Square square, auto visit) {
  for (int trait = 0; trait < kTraits; ++trait) visit(table[traits.row(trait, square)]);
}

// Visits the rows that a choice shares with its rivals, or those that are its own. The same walk
// reads the model and writes the gradient.
struct QueenChoice {
  static auto& head(auto& model) { return model.queen; }
  static Square group(Move move) { return move.from; }

  static void shared_rows(auto& model, const BoardTraits& traits, Move move, auto visit) {
    visit_rows(model.queen.from, traits, move.from, visit);
    visit(model.queen.phase[traits.phase]);
  }
  static void own_rows(auto& model, const BoardTraits& traits, Move move, auto visit) {
    visit_rows(model.queen.to, traits, move.to, visit);
    visit(model.queen.step[offset_trait(move.from, move.to)]);
  }
};

struct ArrowChoice {
  static auto& head(auto& model) { return model.arrow; }
  static Square group(Move move) { return move.to; }

  static void shared_rows(auto& model, const BoardTraits& traits, Move move, auto visit) {
    visit_rows(model.arrow.from, traits, move.from, visit);
    visit_rows(model.arrow.to, traits, move.to, visit);
    visit(model.arrow.phase[traits.phase]);
    visit(model.arrow.step[offset_trait(move.from, move.to)]);
  }
  static void own_rows(auto& model, const BoardTraits& traits, Move move, auto visit) {
    visit_rows(model.target, traits, move.arrow, visit);
    visit(model.turn[turn_trait(move)]);
    visit(model.target_from_origin[offset_trait(move.from, move.arrow)]);
  }
};

class PolicyLesson {
 public:
  explicit PolicyLesson(const PolicyModel& model) : model_(model) {}

  // Returns the surprise at the best move, and adds to the gradient if there is one.
  double study(const Sample& sample, PolicyModel* gradient) {
    if (!sample.best.exists()) return 0;
    const Position& position = sample.position;
    const Move best = sample.best;
    BoardTraits traits;
    kernel_.find_traits(position, traits);
    moves_.clear();
    for (const Square from : position.amazons(position.side_to_move())) {
      for (const Square to : position.landings(from)) moves_.push_back({from, to, Square()});
    }
    const double queen = choose<QueenChoice>(traits, {best.from, best.to, Square()}, gradient);
    moves_.clear();
    for (const Square arrow : position.targets(best.from, best.to))
      moves_.push_back({best.from, best.to, arrow});
    return queen + choose<ArrowChoice>(traits, best, gradient);
  }

 private:
  // A softmax over moves_.
  template <typename Choice>
  double choose(const BoardTraits& traits, Move best, PolicyModel* gradient) {
    units_.resize(moves_.size());
    chances_.resize(moves_.size());
    Row shared{};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      if (i == 0 || Choice::group(moves_[i]) != Choice::group(moves_[i - 1])) {
        shared = {};
        Choice::shared_rows(model_, traits, moves_[i],
                            [&](const Row& row) { add_scaled(shared, row); });
      }
      Row sum = shared;
      Choice::own_rows(model_, traits, moves_[i], [&](const Row& row) { add_scaled(sum, row); });
      units_[i] = rectified(sum);
      chances_[i] = dot(units_[i], Choice::head(model_).output);
    }
    const float highest = std::ranges::max(chances_);
    float whole = 0;
    for (float& chance : chances_) whole += chance = std::exp(std::max(chance - highest, -30.0F));
    for (float& chance : chances_) chance /= whole;
    const std::size_t chosen = std::ranges::find(moves_, best) - moves_.begin();
    const double surprise = -std::log2(chances_[chosen]);
    if (gradient != nullptr) learn<Choice>(traits, slopes_toward(chosen), *gradient);
    return surprise;
  }

  // Most moves are too unlikely to be worth learning from. The slopes that are left must still add
  // up to zero, or all the logits would creep up together.
  std::span<const float> slopes_toward(std::size_t chosen) {
    constexpr float kNegligible = 1e-3F;
    float rivals = 0;
    chances_[chosen] = 0;
    for (float& chance : chances_) rivals += chance = chance > kNegligible ? chance : 0;
    chances_[chosen] = -rivals;
    return chances_;
  }

  template <typename Choice>
  void learn(const BoardTraits& traits, std::span<const float> slopes,
             PolicyModel& gradient) const {
    Row shared{};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      if (const float slope = slopes[i]; slope != 0) {
        add_scaled(Choice::head(gradient).output, units_[i], slope);
        const Row active = where_active(units_[i], Choice::head(model_).output);
        Choice::own_rows(gradient, traits, moves_[i],
                         [&](Row& row) { add_scaled(row, active, slope); });
        add_scaled(shared, active, slope);
      }
      if (i + 1 == moves_.size() || Choice::group(moves_[i]) != Choice::group(moves_[i + 1])) {
        Choice::shared_rows(gradient, traits, moves_[i],
                            [&](Row& row) { add_scaled(row, shared); });
        shared = {};
      }
    }
  }

  const PolicyModel& model_;
  const Kernel& kernel_ = Evaluator().kernel();
  std::vector<Move> moves_;
  std::vector<Row> units_;
  std::vector<float> chances_;
};

}  // namespace

void randomise_policy(PolicyModel& model, Random& random) {
  randomise(model, 0.05, random);
  randomise(model.queen.output, 0.5, random);
  randomise(model.arrow.output, 0.5, random);
}

double train_policy(PolicyModel& model, std::span<const Sample> samples, const Epoch& epoch) {
  constexpr float kDecay = 0.03F;
  constexpr std::size_t kBatch = 1024;
  PolicyLesson lesson(model);
  Adam<PolicyModel> adam;
  const auto learn = [&](std::span<const std::size_t> batch, float rate) {
    double loss = 0;
    for (const std::size_t index : batch) loss += lesson.study(samples[index], &adam.gradient());
    adam.step(model, rate, kDecay);
    return loss;
  };
  return at_full_speed([&] { return run_epoch(samples.size(), kBatch, epoch, learn); });
}

double policy_loss(const PolicyModel& model, std::span<const Sample> samples) {
  PolicyLesson lesson(model);
  double loss = 0;
  for (const Sample& sample : samples) loss += lesson.study(sample, nullptr);
  return loss / static_cast<double>(samples.size());
}

}  // namespace amazons::train
