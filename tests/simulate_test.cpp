#include <gtest/gtest.h>

#include <array>

#include "support/api.hpp"

namespace tact::test {
namespace {

// The mean confidence of right samples less that of wrong ones.
double confidence_gap(const Samples& samples, int32_t group = -1) {
  std::array<double, 2> sums{};
  std::array<double, 2> counts{};
  for (int64_t row = 0; row < samples.rows(); ++row) {
    if (group >= 0 && samples.group.codes[row] != group) continue;
    const int right = samples.answer.codes[row] == samples.gold.codes[row] ? 1 : 0;
    sums[right] += samples.confidences[0].values[row];
    ++counts[right];
  }
  return sums[1] / counts[1] - sums[0] / counts[0];
}

TEST(Simulator, MajorityScoresAsPublished) {
  EXPECT_NEAR(accuracy(vote(simulate({.questions = 10000}))), 0.76, 0.015);
  for (const char* cell : {"paraphrased", "echo"}) {
    EXPECT_NEAR(accuracy(vote(simulate({.cell = cell, .questions = 10000}))), 0.22, 0.015);
  }
}

TEST(Simulator, KappaIsTheGapInConfidence) {
  EXPECT_NEAR(confidence_gap(simulate({.kappa = -0.2})), -0.2, 0.015);
  EXPECT_NEAR(confidence_gap(simulate({.cell = "compress"})), 0.09, 0.003);
  EXPECT_NEAR(confidence_gap(simulate({.cell = "mixed", .questions = 2000})), 0, 0.04);
  const Samples grouped = simulate({.cell = "groups", .questions = 600});
  for (const int32_t group : {0, 1, 2}) {
    EXPECT_NEAR(confidence_gap(grouped, group), 0.6 * (1 - group), 0.015);
  }
}

TEST(Simulator, EchoesAreWrongAndConfident) {
  const Samples samples = simulate({.cell = "echo"});
  int echoes = 0;
  for (int64_t row = 0; row < samples.rows(); ++row) {
    const int64_t original = row - row % 15 + samples.copy.codes[row];
    if (original == row) continue;
    ++echoes;
    EXPECT_EQ(samples.answer.codes[row], samples.answer.codes[original]);
    EXPECT_NE(samples.answer.codes[row], samples.gold.codes[row]);
    EXPECT_GT(samples.confidences[0].values[original], 0.5);
  }
  EXPECT_NEAR(echoes / 200.0, 0.85 * (15 * 0.587 - 1), 0.4);
}

TEST(Simulator, TheSeedAloneFixesEachQuestion) {
  const auto confidences = [](const Simulation& s) { return simulate(s).confidences[0].values; };
  auto longer = confidences({.questions = 9, .seed = 5});
  longer.resize(30);
  EXPECT_EQ(confidences({.questions = 2, .seed = 5}), longer);
  EXPECT_NE(confidences({.questions = 2, .seed = 6}), longer);
}

TEST(Simulator, RefusesBadSettings) {
  EXPECT_EQ(outcome([] { simulate({.cell = "other"}); }).status, "invalid_argument");
  EXPECT_EQ(outcome([] { simulate({.kappa = kNaN}); }).status, "invalid_argument");
}

}  // namespace
}  // namespace tact::test
