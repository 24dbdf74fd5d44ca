// What a fit chooses, on samples whose truth is known.
#include <gmock/gmock.h>

#include <random>

#include "fit/somers.hpp"
#include "support/api.hpp"

namespace tact::test {
namespace {

using testing::HasSubstr;

Samples without_labels(Samples samples) {
  samples.gold = {};
  return samples;
}

double accuracy_after_fit(Simulation cell, const Options& options = {}) {
  const Json model = fit(simulate(cell), options);
  cell.seed += 1000;
  cell.questions = 4000;
  return accuracy(vote(simulate(cell), {.model = load(model)}));
}

double term_of(const Json& model, const std::string& name) {
  for (const Json& term : model["terms"]) {
    if (term["term"] == name) return term["estimate"];
  }
  return 0;
}

// Answers 0 0 0 0 1 1 2, the commoner ones being the more confident.
const Question typical{
    .answers = {0, 0, 0, 0, 1, 1, 2}, .confidences = {.9, .8, .9, .8, .3, .2, .1}, .gold = {-1}};

TEST(Fit, MapsDToGammaAsPublished) {
  EXPECT_NEAR(GammaMap::with_labels(0.5)({0.5, 0.1, 10}), 0.963946044779, 1e-12);
  EXPECT_NEAR(GammaMap::with_labels(0.8)({-0.3, 0.05, 10}), -0.529945259018, 1e-12);
  EXPECT_EQ(GammaMap::with_labels(0.5)({0.1, 0.1, 10}), 0);
}

TEST(Fit, AgreesWithThePaper) {
  // Ko (2026) measured these on 400 questions, so to about 0.02.
  for (const auto& [kappa, published] : {std::pair(0.6, 1.0), {-0.2, 0.976}, {0.1, 0.903}}) {
    EXPECT_NEAR(accuracy_after_fit({.kappa = kappa}, {.rule = "tact"}), published, 0.025) << kappa;
  }
}

TEST(Fit, DefaultBeatsThePublishedRuleWhereValuesOrCopiesTellMore) {
  EXPECT_GT(accuracy_after_fit({.kappa = 0.2}), 0.99);
  EXPECT_GT(accuracy_after_fit({.kappa = -0.2}), 0.99);
  EXPECT_GT(accuracy_after_fit({.cell = "echo"}), 0.93);
  EXPECT_TRUE(fit(simulate({.cell = "echo"}))["copy_weights"]);
}

TEST(Fit, NoDefaultFallsBelowMajority) {
  for (const char* cell : {"basic", "compress", "mixed", "groups", "paraphrased", "echo"}) {
    const double majority = accuracy_after_fit({.cell = cell}, {.rule = "majority"});
    EXPECT_GE(accuracy_after_fit({.cell = cell}), majority - 0.02) << cell;
    EXPECT_GE(accuracy_after_fit({.cell = cell}, {.rule = "unlabelled"}), majority - 0.02) << cell;
  }
}

TEST(Fit, UselessConfidenceLeavesTheDeadZoneAsOftenAsItsWidthImplies) {
  constexpr int fits = kSanitized ? 60 : 300;
  int labelled = 0;
  int unlabelled = 0;
  for (int seed = 0; seed < fits; ++seed) {
    const Samples samples = simulate({.kappa = 0, .questions = 120, .samples = 9, .seed = seed});
    labelled += fit(samples, {.budget = 1, .rule = "tact"})["gamma"] != 0;
    unlabelled += fit(samples, {.budget = 1, .rule = "tact-lf"})["gamma"] != 0;
  }
  // 1.2816 and 2.326 standard errors leave 20% and 2% outside; the error taken is a cautious one.
  EXPECT_NEAR(labelled, 0.2 * fits, 2.5 * std::sqrt(0.2 * 0.8 * fits));
  EXPECT_LE(unlabelled, 0.02 * fits + 2.5 * std::sqrt(0.02 * 0.98 * fits));
}

TEST(Fit, GroupsThatDisagreeKeepTheirOwnSigns) {
  for (const char* rule : {"auto", "unlabelled", "tact", "tact-lf"}) {
    const Json model = fit(simulate({.cell = "groups", .questions = 900}), {.rule = rule});
    EXPECT_GT(model["groups"][0]["gamma"], 1) << rule;
    EXPECT_NEAR(model["groups"][1]["gamma"], 0, 0.2) << rule;
    EXPECT_LT(model["groups"][2]["gamma"], -1) << rule;
    EXPECT_EQ(model["gamma"], 0) << rule << ": an unseen group gets majority";
  }
}

TEST(Fit, GroupsThatAgreePoolTheirEvidence) {
  Samples samples = simulate({.kappa = 0.1});
  const Json whole = fit(samples);
  samples.group = samples.question;
  for (int32_t& group : samples.group.codes) group %= 40;
  const Json grouped = fit(samples);
  EXPECT_EQ(grouped["gamma"], whole["gamma"]);
  for (const Json& group : grouped["groups"]) EXPECT_EQ(group["gamma"], whole["gamma"]);
}

TEST(Fit, OneContraryGroupAmongManyIsNotOverruled) {
  Samples samples = simulate({.kappa = 0.2, .questions = 1500});
  samples.group = samples.question;
  for (int64_t row = 0; row < samples.rows(); ++row) {
    samples.group.codes[row] %= 100;
    if (samples.group.codes[row] == 0) samples.confidences[0].values[row] *= -1;
  }
  EXPECT_LT(fit(samples)["groups"][0]["gamma"], 0);
}

TEST(Fit, TwoAnswersStayAtMajorityUnlessItIsVouchedFor) {
  const Samples samples = questions({.answers = {0, 0, 0, 1}, .confidences = {.9, .8, .7, .1}}, 80);
  EXPECT_EQ(fit(samples)["cause"], "no_tail");
  EXPECT_EQ(fit(samples)["gamma"], 0);
  EXPECT_EQ(fit(samples, {.trust_majority = true})["gamma"], 2);
}

TEST(Fit, CopiesSilenceAFitWithoutLabels) {
  const Json model = fit(without_labels(simulate({.cell = "echo"})));
  EXPECT_EQ(model["cause"], "copies");
  EXPECT_EQ(model["gamma"], 0);
}

TEST(Fit, AWeakSignalWithoutLabelsOnlyBreaksTies) {
  const Json model = fit(without_labels(simulate({.kappa = 0.03, .questions = 3000})));
  ASSERT_EQ(model["cause"], "tie_break");
  const Options options{.model = load(model)};
  EXPECT_EQ(vote(questions({{0, 1}, {.1, .9}}), options)[0].answer, "1");
  EXPECT_EQ(vote(questions({{0, 1}, {.9, .1}}), options)[0].answer, "0");
  EXPECT_EQ(vote(questions({{0, 0, 1}, {.1, .1, .9}}), options)[0].answer, "0");
}

TEST(Fit, LabelsThatLeanTheOtherWayVetoAgreement) {
  Samples samples = questions(typical, 100);
  samples.add({.answers = {0, 1}, .confidences = {.1, .9}, .gold = {0}}, 7);
  samples.add({.answers = {0, 1}, .confidences = {.9, .1}, .gold = {0}}, 5);
  EXPECT_EQ(fit(samples)["cause"], "labels_disagree");
  EXPECT_EQ(fit(samples)["gamma"], 0);
}

TEST(Fit, SemiLabelledTakesItsSignFromLabelsAndItsSizeFromAgreement) {
  Samples samples = questions(typical, 100);
  samples.add({.answers = {0, 1}, .confidences = {.1, .9}, .gold = {0}}, 12);
  EXPECT_EQ(fit(samples, {.rule = "tact-semi"})["gamma"], -2);
}

TEST(Fit, SaysHowManyMoreLabelsWouldHelp) {
  const Json model = fit(simulate({.questions = 5}));
  EXPECT_THAT(model["reason"].get<std::string>(), HasSubstr("Too few"));
  EXPECT_THAT(model["advice"].get<std::string>(), HasSubstr("45 more questions"));
}

TEST(Fit, CountsInSampleWhatAVoteWithTheSavedModelGets) {
  const Samples samples = simulate({.cell = "groups", .kappa = 0.1, .questions = 600});
  const Json model = fit(samples);
  const Decisions decisions = vote(samples, {.model = load(model)});
  const auto ties = std::ranges::count_if(decisions, &Decision::tied);
  EXPECT_NEAR(model["right_by_rule"], 600 * accuracy(decisions), 1e-9 + std::sqrt(ties));
}

TEST(Fit, MarksThatConflictAreReportedAndNeverSplitAnAnswer) {
  Samples samples = questions({.answers = {9, 9, 9, 6, 6, 6, 6}});
  samples.correct = {0, 0, 0, 1, 1, 0, 0};
  EXPECT_EQ(fit(samples)["conflicting_labels"], 1);
  EXPECT_EQ(vote(samples)[0].votes, 4);
}

// Useless confidence, then a column that points backwards, noise, and one source that is right.
Samples with_further_columns() {
  Samples samples = simulate({.kappa = 0, .questions = 400});
  std::mt19937 random(1);
  const auto uniform = [&] { return random() * 0x1p-32; };
  samples.confidences.push_back({"backwards", {}});
  samples.confidences.push_back({"noise", {}});
  for (int64_t row = 0; row < samples.rows(); ++row) {
    const bool right = samples.answer.codes[row] == samples.gold.codes[row];
    samples.confidences[1].values.push_back(uniform() - 0.1 * right);
    samples.confidences[2].values.push_back(uniform());
    samples.source.strings.emplace_back(uniform() < (right ? 0.3 : 0.1) ? "strong" : "weak");
  }
  return samples;
}

TEST(Fit, WeighsFurtherConfidencesAndSourcesThoughTheFirstIsUseless) {
  const Json model = fit(with_further_columns());
  EXPECT_LT(term_of(model, "backwards"), -0.2);
  EXPECT_NEAR(term_of(model, "noise"), 0, 0.12);
  EXPECT_GT(term_of(model, "strong"), term_of(model, "weak") + 0.7);
}

TEST(Fit, MissingConfidencesAndUnseenSourcesAreNeutral) {
  const Options options{.model = load(fit(with_further_columns()))};
  const Samples unseen = questions({.answers = {0, 1}, .sources = {"new", "newer"}});
  EXPECT_TRUE(vote(unseen, options)[0].tied);
  EXPECT_EQ(vote(questions({.answers = {0, 1}, .sources = {"new", "strong"}}), options)[0].answer,
            "1");
}

TEST(Fit, ConfidencesAreFoundByNameInAnyOrder) {
  Samples samples = with_further_columns();
  samples.confidences[0].name = "first";
  const Options options{.model = load(fit(samples))};
  const Decisions expected = vote(samples, options);
  std::ranges::reverse(samples.confidences);
  EXPECT_EQ(vote(samples, options), expected);
}

TEST(Fit, AWildConfidenceCountsAsTheLowestOfTheFit) {
  const Json model = fit(simulate({.kappa = 0.2}), {.rule = "values"});
  const auto with = [&](double first) {
    return vote(questions({{0, 0, 0, 1, 1}, {first, .7, .7, .4, .4}}), {.model = load(model)});
  };
  EXPECT_EQ(with(-9999), with(model["confidences"][0]["low"]));
  EXPECT_EQ(with(-9999)[0].answer, "0");
}

TEST(Fit, QuestionsWithNoConfidenceLeaveTheMeanAlone) {
  Samples samples = questions({.answers = {0, 1}, .confidences = {0.8, 0.4}, .gold = {0}}, 50);
  samples.add({.answers = {0, 1}, .confidences = {kNaN, kNaN}, .gold = {0}}, 50);
  EXPECT_NEAR(fit(samples)["confidences"][0]["mean"], 0.6, 1e-9);
}

TEST(Fit, AQuestionWithNoGoldTakesItsMarks) {
  Samples samples =
      questions({.answers = {0, 1}, .gold = {0}}).add({.answers = {0, 1}, .gold = {-1}});
  samples.correct = {0, 1, 0, 1};
  EXPECT_EQ(fit(samples)["labelled"], 2);
  EXPECT_EQ(fit(samples)["right_by_majority"], 1);
}

}  // namespace
}  // namespace tact::test
