// That a comparison's figures are the ones it names, and that it does not oversell.
#include <gmock/gmock.h>

#include <cmath>

#include "support/api.hpp"

namespace tact::test {
namespace {

Json rule_row(const Json& comparison, const std::string& rule) {
  for (const Json& row : comparison["rules"]) {
    if (row["rule"] == rule) return row;
  }
  return nullptr;
}

TEST(Compare, BaselinesFollowTheirDefinitions) {
  // The right answer has one sample, the most confident by far, against three.
  const Json result = compare(questions({{0, 1, 1, 1}, {.9, .1, .2, .3}, {0}}, 30));
  for (const char* rule : {"weighted", "best", "cisc", "power", "top"}) {
    EXPECT_EQ(rule_row(result, rule)["accuracy"], 1) << rule;
  }
  EXPECT_EQ(rule_row(result, "majority")["accuracy"], 0);
  EXPECT_EQ(rule_row(result, "borda")["accuracy"], 0) << "2 against 1 + sqrt(2) + sqrt(3)";
}

TEST(Compare, OffersOnlyTheRulesThatSuitTheConfidences) {
  const Json result = compare(questions({{0, 1}, {-1, -2}, {0}}, 20));
  for (const char* rule : {"weighted", "power", "top", "dedup"}) {
    EXPECT_TRUE(rule_row(result, rule).is_null()) << rule;
  }
  EXPECT_FALSE(rule_row(compare(simulate({.cell = "echo", .questions = 20})), "dedup").is_null());
}

TEST(Compare, McNemarIsExact) {
  Samples samples = questions({{0, 1, 1}, {.9, .1, .2}, {0}}, 8);
  samples.add({{0, 0, 1}, {.1, .2, .9}, {0}}, 2).add({{0, 0, 0}, {.1, .2, .9}, {0}}, 10);
  const Json best = rule_row(compare(samples), "best");
  EXPECT_NEAR(best["gain"], (8 - 2) / 20.0, 1e-12);
  EXPECT_NEAR(best["p_value"], 2 * (1 + 10 + 45) / 1024.0, 1e-12);
}

TEST(Compare, PassAtKIsUnbiased) {
  const Json result = compare(questions({.answers = {0, 1, 1, 2}, .gold = {0}}, 5));
  for (const Json& point : result["curve"])
    EXPECT_NEAR(point["pass"], point["samples"].get<int>() / 4.0, 1e-12);
  EXPECT_EQ(result["curve"].size(), 4);
  EXPECT_EQ(result["one_sample"], 0.25);
  EXPECT_EQ(result["ceiling"], 1);
}

TEST(Compare, NothingIsScoredOnWhatItWasFittedTo) {
  // Ten questions are just enough for a fit, so a fit that is denied one of them learns nothing.
  const Samples samples = questions({{0, 1, 1}, {.9, .1, .2}, {0}}, 10);
  EXPECT_EQ(fit(samples)["right_by_rule"], 10);
  EXPECT_EQ(rule_row(compare(samples), "auto")["accuracy"], 0);
}

TEST(Compare, IntervalsCoverAndTheVerdictHoldsBackWhenConfidenceIsUseless) {
  constexpr int runs = kSanitized ? 5 : 40;
  int covered = 0;
  int claimed = 0;
  for (int seed = 0; seed < runs; ++seed) {
    const Json result =
        compare(simulate({.kappa = 0, .questions = 36, .samples = 5, .seed = seed}));
    const Json row = rule_row(result, "auto");
    covered += row["conf_low"] <= 0 && 0 <= row["conf_high"];
    claimed += result["verdict"].get<std::string>().find("beats") != std::string::npos;
  }
  EXPECT_GE(covered, runs * 9 / 10);
  EXPECT_LE(claimed, 1);
}

TEST(Compare, TheVerdictNamesARealGain) {
  EXPECT_THAT(report(compare(simulate())), testing::HasSubstr("beats majority"));
}

TEST(Compare, NeedsLabels) {
  EXPECT_EQ(outcome([] { compare(questions({{0, 1}, {.1, .2}})); }).status, "invalid_data");
}

}  // namespace
}  // namespace tact::test
