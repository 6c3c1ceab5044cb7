#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "eval/explain.hpp"
#include "eval/net/network_file.hpp"
#include "eval/simd/kernel.hpp"
#include "tests/support/samples.hpp"
#include "tools/train/checkpoint.hpp"
#include "tools/train/classic_fit.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/quantise.hpp"
#include "tools/train/stages.hpp"
#include "tools/train/tune.hpp"

namespace amazons::train {
namespace {

using testing::error_of;
using testing::file_text;
using testing::source_path;

struct Workshop {
  testing::TempFolder folder;
  std::ostringstream progress;

  FitSettings quick_fit(const std::string& name) const {
    FitSettings settings;
    settings.games = {source_path("tests/train/data/v1.games")};
    settings.checkpoint = folder / (name + ".fit");
    settings.out = folder / (name + ".net");
    settings.epochs = 3;
    return settings;
  }
};

std::vector<Sample> stored_samples() {
  return load_samples(std::array{source_path("tests/train/data/v1.games")}, 0.8F).training;
}

// By how many bits the policy's mean loss changes when it is exported.
double integer_policy_gap(const PolicyModel& model, std::span<const Sample> samples) {
  const auto net = std::make_unique<PolicyNet>();
  quantise_policy(model, *net);
  double surprise = 0;
  std::vector<RankedMove> ranked(5000);
  for (const Sample& sample : samples) {
    if (!sample.best.exists()) continue;
    Evaluator().kernel().rank_moves(*net, sample.position, MoveBias(), ranked);
    surprise += std::ranges::find(ranked, sample.best, &RankedMove::move)->surprise;
  }
  return std::abs(surprise / kSurprisePerBit / static_cast<double>(samples.size()) -
                  policy_loss(model, samples));
}

BOOST_FIXTURE_TEST_SUITE(training, Workshop)

BOOST_AUTO_TEST_CASE(targets_blend_down_the_game_but_not_past_a_stray_move) {
  const Move first = parse_move("d1-d7/g7");
  const Move second = parse_move("a7-a6/a7");
  const Move third = parse_move("g1-g2/g1");
  const TrainingGame game{{{first, first, Score(100)},
                           {second, parse_move("a7-a8/a7"), Score(-300)},
                           {third, third, Score(200)}},
                          Score(-650)};
  std::vector<float> targets;
  for (const Sample& sample : samples_of(game, 0.5F)) targets.push_back(sample.target);
  BOOST_TEST(targets == (std::vector{2.0F, -3.0F, 4.25F, -6.5F}));
}

BOOST_AUTO_TEST_CASE(a_fit_learns_repeats_and_refuses_another_jobs_checkpoint) {
  FitSettings untrained = quick_fit("untrained");
  untrained.rate = 0;
  fit(untrained, progress);
  FitSettings settings = quick_fit("a");
  fit(settings, progress);
  const std::vector<Sample> samples = stored_samples();
  const auto before = load_checkpoint(untrained.checkpoint);
  const auto after = load_checkpoint(settings.checkpoint);
  BOOST_TEST(value_loss(after->value, value_samples(samples)) <
             value_loss(before->value, value_samples(samples)));
  BOOST_TEST(policy_loss(after->policy, samples) < policy_loss(before->policy, samples) - 0.5);

  settings.resume = true;
  settings.seed = 1;
  BOOST_TEST(error_of([&] { fit(settings, progress); }).ends_with("other games or settings"));
}

BOOST_AUTO_TEST_CASE(a_resumed_fit_replaces_no_file) {
  FitSettings settings = quick_fit("a");
  settings.epochs = 1;
  settings.resume = true;
  const auto refuses_notes = [&] {
    write_file(settings.out, "notes");
    BOOST_TEST(error_of([&] { fit(settings, progress); }).find("exists") != std::string::npos);
    BOOST_TEST(file_text(settings.out) == "notes");
    std::filesystem::remove(settings.out);
  };
  refuses_notes();
  fit(settings, progress);
  BOOST_TEST(error_of([&] { fit(settings, progress); }) == "no error");
  refuses_notes();
  settings.out = settings.checkpoint;
  BOOST_TEST(error_of([&] { fit(settings, progress); }).ends_with("a file each"));
}

BOOST_AUTO_TEST_CASE(an_interrupted_fit_ends_like_an_unbroken_one) {
  // Takes the first two lines of progress, and so fails during the second epoch.
  struct ShortPipe : std::streambuf {
    int lines = 0;
    int overflow(int c) override { return c == '\n' && ++lines > 2 ? EOF : c; }
  } pipe;
  std::ostream breaking(&pipe);
  breaking.exceptions(std::ios::badbit);
  FitSettings settings = quick_fit("broken");
  BOOST_CHECK_THROW(fit(settings, breaking), std::exception);
  BOOST_TEST(load_checkpoint(settings.checkpoint)->epochs_done == 1U);
  settings.resume = true;
  fit(settings, progress);
  fit(quick_fit("unbroken"), progress);
  BOOST_CHECK(file_text(settings.out) == file_text(folder / "unbroken.net"));
}

BOOST_AUTO_TEST_CASE(the_integer_networks_follow_the_version_one_checkpoint) {
  const auto checkpoint = load_checkpoint(source_path("tests/train/data/v1.fit"));
  const std::vector<Sample> samples = stored_samples();
  const std::vector<ValueSample> inputs = value_samples(samples);
  const auto network = std::make_shared<Network>();
  network->side = 10;
  quantise_value(checkpoint->value, inputs, network->value);
  const Evaluator evaluator = Evaluator().with_network(network);

  double error = 0;
  const Sample* sample = samples.data();
  run_value_model(
      checkpoint->value, inputs, [&](const ValueSample&, const ValuePass& pass, std::size_t row) {
        error += std::abs(evaluator.score(sample++->position).squares() - pass.scores[row]);
      });
  BOOST_TEST(error / static_cast<double>(samples.size()) < 0.1);
  BOOST_TEST(integer_policy_gap(checkpoint->policy, samples) < 0.3);
}

// The first loss is the one that release 1.0.0 prints. The second sample is the first after one
// more epoch, which the policy sat out.
BOOST_AUTO_TEST_CASE(both_versions_of_checkpoint_keep_their_meaning) {
  const auto first = load_checkpoint(source_path("tests/train/data/v1.fit"));
  const auto second = load_checkpoint(source_path("tests/train/data/v2.fit"));
  const std::vector<ValueSample> samples = value_samples(stored_samples());
  BOOST_TEST(value_loss(first->value, samples) == 0.6852, boost::test_tools::tolerance(1e-3));
  BOOST_TEST(value_loss(second->value, samples) == 0.6552, boost::test_tools::tolerance(1e-3));
  BOOST_CHECK(std::ranges::equal(flatten(first->policy), flatten(second->policy)));
}

BOOST_AUTO_TEST_CASE(a_fit_goes_on_from_a_network_of_another_board) {
  FitSettings settings = quick_fit("warm");
  settings.init = source_path("eval/nets/8x8.net");
  settings.epochs = 0;
  fit(settings, progress);
  const auto fitted = load_network(settings.out.string());
  BOOST_TEST(fitted->side == 10);
  BOOST_TEST(fitted->shortest_side.value() == 10);

  const auto first = std::make_shared<Network>(*load_network(settings.init->string()));
  first->side = 10;
  first->stages.clear();
  const Evaluator before = Evaluator().with_network(first);
  const Evaluator after = Evaluator().with_network(fitted);
  double error = 0;
  double same_favourites = 0;
  const std::vector<Sample> samples = stored_samples();
  for (const Sample& sample : samples) {
    error += std::abs((before.score(sample.position) - after.score(sample.position)).squares());
    std::array<RankedMove, 2> favourites{};
    before.rank_moves(sample.position, MoveBias(), std::span(favourites).first(1));
    after.rank_moves(sample.position, MoveBias(), std::span(favourites).last(1));
    same_favourites += favourites[0].move == favourites[1].move;
  }
  BOOST_TEST(error / static_cast<double>(samples.size()) < 0.3);
  BOOST_TEST(same_favourites / static_cast<double>(samples.size()) > 0.85);
}

BOOST_AUTO_TEST_CASE(a_stage_is_kept_only_if_it_does_better) {
  Samples samples{stored_samples(), stored_samples()};
  const std::vector<Part> parts = parts_of_game(samples.training, 3);
  BOOST_REQUIRE(parts.size() == 3U);
  BOOST_TEST(parts[1].fewest_empty == parts[0].most_empty + 1);
  BOOST_TEST(parts[2].most_empty == 92);
  BOOST_TEST(parts_of_game(samples.training, std::nullopt).empty());

  const auto checkpoint = load_checkpoint(source_path("tests/train/data/v1.fit"));
  const auto stage = [&] {
    return fit_stage(checkpoint->value, parts[1], samples, quick_fit("unused"), progress);
  };
  for (Sample& sample : samples.training) sample.target += 20;
  for (Sample& sample : samples.held_out) sample.target += 20;
  BOOST_TEST(stage().has_value());
  for (Sample& sample : samples.held_out) sample.target -= 40;
  BOOST_TEST(!stage().has_value());
}

BOOST_AUTO_TEST_CASE(large_policy_weights_do_not_overflow_the_integers) {
  const auto checkpoint = load_checkpoint(source_path("tests/train/data/v1.fit"));
  // The same policy, in other units.
  for (float& weight : flatten(checkpoint->policy)) weight *= 50;
  for (auto* head : {&checkpoint->policy.queen, &checkpoint->policy.arrow}) {
    for (float& weight : head->output) weight /= 50 * 50;
  }
  BOOST_TEST(integer_policy_gap(checkpoint->policy, stored_samples()) < 0.3);
}

BOOST_AUTO_TEST_CASE(the_policy_does_not_learn_what_raises_all_moves_alike) {
  const auto model = std::make_unique<PolicyModel>();
  Random random(3);
  randomise(*model, 0.5, random);
  // With every unit active, the rows that all arrows share have no say in the choice.
  for (PolicyModel::Row& row : model->arrow.phase) row.fill(50);
  model->arrow.step = {};
  train_policy(*model, stored_samples(), {0.01F, 0.01F, random});
  for (const float weight : flatten(model->arrow.step)) BOOST_REQUIRE(std::abs(weight) < 0.001F);
}

BOOST_AUTO_TEST_CASE(the_classic_fit_recovers_known_weights) {
  std::vector<Sample> samples = stored_samples();
  for (Sample& sample : samples) {
    const auto values = unweighted_terms(sample.position).values;
    sample.target =
        values[kPrivateSquares] + 0.5F * values[kQueenTerritory] - 0.125F * values[kTrapped];
  }
  for (const auto& knot : fit_classic(samples)) {
    BOOST_TEST(std::abs(knot[kQueenTerritory] - kClassicWeightUnit / 2) <= 2);
    BOOST_TEST(std::abs(knot[kTrapped] + kClassicWeightUnit / 8) <= 2);
    BOOST_TEST(std::abs(knot[kKingTerritory]) <= 2);
  }
}

BOOST_AUTO_TEST_CASE(tuning_moves_the_parameters_and_repeats) {
  TuneSettings settings;
  settings.side = 6;
  settings.pairs = 4;
  settings.nodes = 2000;
  const Tuning tuned = tune(settings, progress);
  BOOST_CHECK(tuned != Tuning());
  BOOST_CHECK(tuned == tune(settings, progress));
  BOOST_TEST(tuned.selective == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::train
