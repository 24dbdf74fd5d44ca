// Probabilities and early stopping, on questions that the model has not seen.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "support/api.hpp"

namespace tact::test {
namespace {

Samples weak_signal(int64_t questions, int64_t samples, int64_t seed) {
  return simulate({.kappa = 0.08, .questions = questions, .samples = samples, .seed = seed});
}

const std::string& service_model() {
  static const std::string model = load(fit(weak_signal(1500, 16, 0)));
  return model;
}

double mean_samples(const Decisions& decisions) {
  double total = 0;
  for (const Decision& decision : decisions) total += decision.samples;
  return total / decisions.size();
}

TEST(Probability, IsCalibratedForAnyNumberOfSamples) {
  for (const int samples : {1, 2, 4, 7, 16}) {
    Decisions decisions = vote(weak_signal(5000, samples, samples), {.model = service_model()});
    std::ranges::sort(decisions, {}, &Decision::probability);
    double error = 0;
    for (size_t bin = 0; bin < 5; ++bin) {
      double excess = 0;
      for (const Decision& decision : std::span(decisions).subspan(1000 * bin, 1000)) {
        excess += decision.probability - decision.correct;
      }
      error += std::abs(excess) / 5000;
    }
    EXPECT_LT(error, 0.05) << samples << " samples";
  }
}

TEST(Probability, AllowsThatNoSampleIsRight) {
  Samples samples = questions({.answers = {0, 0, 0}, .gold = {0}}, 300);
  samples.add({.answers = {0, 0, 0}, .gold = {1}}, 200);
  EXPECT_NEAR(vote(samples, {.model = load(fit(samples))})[0].probability, 0.6, 0.03);
}

TEST(Probability, NeedsLabels) {
  Samples samples = simulate();
  samples.gold = {};
  const std::string model = load(fit(samples));
  EXPECT_TRUE(std::isnan(vote(samples, {.model = model})[0].probability));
  EXPECT_EQ(outcome([&] { vote(samples, {.model = model, .min_probability = 0.5}); }).status,
            "invalid_argument");
}

TEST(Probability, BelowTheMinimumAbstains) {
  for (const Decision& decision :
       vote(weak_signal(200, 16, 1), {.model = service_model(), .min_probability = 0.8})) {
    EXPECT_EQ(decision.status, decision.probability < 0.8 ? "abstained" : "decided");
    EXPECT_EQ(decision.answer.empty(), decision.probability < 0.8);
  }
}

TEST(Stopping, KeepsWithinItsToleranceOnAverageOverFits) {
  constexpr int fits = kSanitized ? 2 : 8;
  const Samples samples = weak_signal(kSanitized ? 2000 : 8000, 16, 100);
  std::map<double, std::pair<double, double>> means{{0.005, {}}, {0.02, {}}, {0.05, {}}};
  for (int seed = 0; seed < fits; ++seed) {
    const std::string model = load(fit(weak_signal(500, 16, seed)));
    const double full = accuracy(vote(samples, {.model = model}));
    for (auto& [tolerance, mean] : means) {
      const Decisions early =
          replay(samples, {.model = model, .budget = 16, .tolerance = tolerance});
      mean.first += (full - accuracy(early)) / fits;
      mean.second += mean_samples(early) / fits;
    }
  }
  double used = 16;
  for (const auto& [tolerance, mean] : means) {
    EXPECT_LE(mean.first, tolerance + 0.008 / fits) << tolerance;
    EXPECT_LT(mean.second, used) << tolerance;
    used = mean.second;
  }
}

TEST(Stopping, UsesConfidenceWhereItHelps) {
  const std::string model = load(fit(simulate()));
  const Samples samples = simulate({.questions = 1000, .seed = 1});
  const Decisions ours = replay(samples, {.model = model, .budget = 15});
  const Decisions adaptive = replay(samples, {.budget = 15});
  EXPECT_GT(accuracy(ours), accuracy(adaptive));
  EXPECT_LT(mean_samples(ours), mean_samples(adaptive) / 2);
}

TEST(Stopping, AsksForAtLeastOneSampleAndNeverPassesTheBudget) {
  const Options options{.model = service_model(), .budget = 3};
  const int32_t more = stop(questions({.answers = {-1}}), options)[0].more;
  EXPECT_GE(more, 1);
  EXPECT_LE(more, 2);
  EXPECT_EQ(stop(questions({.answers = {-1, 0, 1}}), options)[0].more, 0);
}

// One source is nearly always right, and the other guesses among three answers.
std::string model_of_sources() {
  Samples samples;
  const Column sources{"strong", "strong", "weak", "weak", "weak", "weak", "weak", "weak"};
  for (int32_t i = 0; i < 243; ++i) {
    samples.add(
        {.answers = {i % 20 == 0 ? 1 : 0, 0, i % 3, i / 3 % 3, i / 9 % 3, i / 27 % 3, 1, i / 81},
         .gold = {0},
         .sources = sources});
  }
  return load(fit(samples));
}

TEST(Sources, VotesFromOneSourceAreAPlainMajority) {
  std::vector<int32_t> answers(40, 0);
  answers[7] = 1;
  const Options options{.model = model_of_sources()};
  for (const char* source : {"weak", "strong", "unseen"}) {
    const Samples samples =
        questions({.answers = answers, .sources = std::vector<std::string>(40, source)});
    EXPECT_EQ(vote(samples, options)[0].code, 0) << source;
  }
  EXPECT_EQ(
      vote(questions({.answers = {1, 1, 0}, .sources = {"weak", "weak", "strong"}}), options)[0]
          .code,
      0);
}

TEST(Stop, DoesNotDependOnTheSourcesOfOtherQuestions) {
  const Options options{.model = model_of_sources(), .budget = 8};
  const Question weak{.answers = {0, 1}, .sources = {"weak", "weak"}};
  EXPECT_EQ(stop(questions(weak).add({.answers = {0}, .sources = {"strong"}}), options)[0].more,
            stop(questions(weak), options)[0].more);
}

TEST(Stop, TakesLongerStepsThroughALongQuestion) {
  std::vector<int32_t> tie(1600);
  for (size_t i = 0; i < tie.size(); i += 2) tie[i] = 1;
  EXPECT_EQ(stop(questions({.answers = tie}), {.budget = 5000})[0].more, 200);
  EXPECT_EQ(stop(questions({.answers = tie}), {.budget = 1650})[0].more, 50);
}

TEST(Replay, ReadsAGoldThatComesAfterItStops) {
  Samples samples = questions({.answers = std::vector<int32_t>(60, 3), .gold = {3}});
  std::fill(samples.gold.codes.begin(), samples.gold.codes.end() - 1, -1);
  const Decision decision = replay(samples, {.budget = 60})[0];
  EXPECT_LT(decision.samples, 10);
  EXPECT_EQ(decision.correct, 1);
}

TEST(Replay, MergesAnswersAsIfThereWereNoLaterSamples) {
  const Samples samples =
      questions({.answers = {"5", "5 cm", "5", "5 cm", "5 m", "5 m", "7", "7"}});
  const Decision decision = replay(samples, {.budget = 40})[0];
  EXPECT_EQ(decision.samples, 4);
  EXPECT_EQ(decision.votes, 4);
}

}  // namespace
}  // namespace tact::test
