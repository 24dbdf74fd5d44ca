// What must not change a result, on seeded samples. Decisions are compared to the last bit.
#include <gtest/gtest.h>

#include <map>

#include "support/api.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

std::map<std::string, Decision> by_question(const Samples& table, const Decisions& decisions) {
  std::map<std::string, Decision> named;
  for (const Decision& decision : decisions) {
    named.emplace(table.question.at(decision.first_row), decision);
  }
  return named;
}

class Properties : public testing::TestWithParam<int> {
 protected:
  // Sizes on both sides of each change of algorithm.
  const Draw draw{.seed = static_cast<uint64_t>(GetParam()),
                  .questions = GetParam() > 20 ? 12 : 80,
                  .max_samples = GetParam()};
  const Samples table = drawn_with_extras(draw);

  // Each way of weighing samples.
  static const std::vector<Options>& ways() {
    static const std::vector<Options> all = [] {
      std::vector<Options> options = {{}, {.gamma = 0.7}, {.gamma = -10}};
      for (const char* rule : {"tact", "ranks", "values"}) {
        options.push_back({.model = load(fit(drawn_with_extras({.seed = 99}), {.rule = rule}))});
      }
      for (Options& way : options) way.budget = 1000;
      return options;
    }();
    return all;
  }
};

INSTANTIATE_TEST_SUITE_P(UpToThisManySamples, Properties, testing::Values(4, 20, 80, 700),
                         testing::PrintToStringParamName());

TEST_P(Properties, AMonotoneTransform) {
  using Transform = double (*)(double);
  const Samples plain = drawn(draw);
  for (const Transform transform : std::initializer_list<Transform>{
           [](double c) { return c * c * c; }, [](double c) { return std::log(c); },
           [](double c) { return 100 * c - 1000; }}) {
    Samples transformed = plain;
    for (double& value : transformed.confidences[0].values) value = transform(value);
    EXPECT_EQ(vote(transformed, {.gamma = 1.3}), vote(plain, {.gamma = 1.3}));
    const Json before = fit(plain, {.rule = "tact"});
    const Json after = fit(transformed, {.rule = "tact"});
    for (const char* key : {"gamma", "somers_d", "std_error"}) EXPECT_EQ(after[key], before[key]);
  }
}

TEST_P(Properties, TheOrderOfRows) {
  for (const Samples& samples : {table, spelt(table)}) {
    const Samples mixed = shuffled(samples, draw.seed);
    for (const Options& way : ways()) {
      EXPECT_EQ(by_question(mixed, vote(mixed, way)), by_question(samples, vote(samples, way)));
      EXPECT_EQ(by_question(mixed, stop(mixed, way)), by_question(samples, stop(samples, way)));
    }
  }
}

TEST(Questions, WithSerialNamesMayComeAgain) {
  const Decisions decisions = vote({.question = {"q8", "q9", "q9", "q10", "q9", "q8", "q11", "q10"},
                                    .answer = {1, 2, 2, 3, 2, 1, 4, 3}});
  std::vector<std::pair<int32_t, int32_t>> found;
  for (const Decision& decision : decisions) found.emplace_back(decision.code, decision.votes);
  EXPECT_EQ(found, (decltype(found){{1, 2}, {2, 3}, {3, 2}, {4, 1}}));
}

TEST_P(Properties, HowABatchIsSplit) {
  const std::vector<Rows> members = table.rows_by_question();
  for (const size_t step : {1, 11}) {
    std::vector<Samples> parts;
    for (size_t first = 0; first < members.size(); first += step) {
      Rows rows;
      for (size_t q = first; q < std::min(first + step, members.size()); ++q) {
        rows.insert(rows.end(), members[q].begin(), members[q].end());
      }
      parts.push_back(table.take(rows).as_batch());
    }
    for (const Options& way : ways()) {
      Decisions joined;
      for (const Samples& part : parts) {
        for (const Decision& decision : vote(part, way)) joined.push_back(decision);
      }
      EXPECT_EQ(joined, vote(table, way)) << step;
    }
  }
}

TEST_P(Properties, TableOrBatch) {
  const Samples batch = table.as_batch();
  for (const Options& way : ways()) {
    EXPECT_EQ(vote(batch, way), vote(table, way));
    EXPECT_EQ(replay(batch, way), replay(table, way));
  }
  EXPECT_EQ(fit(batch), fit(table));
}

TEST_P(Properties, TextOrFactor) {
  const Samples text = spelt(table);
  Samples factors = text;
  for (Column* column :
       {&factors.question, &factors.answer, &factors.gold, &factors.group, &factors.source}) {
    *column = column->as_factor();
  }
  for (const Options& way : ways()) EXPECT_EQ(vote(factors, way), vote(text, way));
  EXPECT_EQ(fit(factors), fit(text));
}

TEST_P(Properties, CodesOrTextApartFromTheWinnerOfATie) {
  Samples text = table;
  text.answer = table.answer.as_text();
  text.gold = table.gold.as_text();
  for (const Options& way : ways()) {
    const Decisions expected = vote(table, way);
    const Decisions actual = vote(text, way);
    for (size_t q = 0; q < expected.size(); ++q) {
      ASSERT_EQ(actual[q].tied, expected[q].tied);
      ASSERT_TRUE(expected[q].tied || actual[q] == expected[q]) << actual[q] << expected[q];
    }
  }
}

TEST_P(Properties, GammaZeroIsMajority) {
  const Decisions decisions = vote(table, {.gamma = 0});
  const std::vector<Rows> members = table.rows_by_question();
  for (size_t q = 0; q < members.size(); ++q) {
    std::map<int32_t, int32_t> counts;
    int32_t most = 0;
    int32_t answered = 0;
    for (const int64_t row : members[q]) {
      if (table.answer.codes[row] < 0) continue;
      most = std::max(most, ++counts[table.answer.codes[row]]);
      ++answered;
    }
    const Decision& decision = decisions[q];
    ASSERT_EQ(decision.samples, answered);
    if (answered == 0) continue;
    ASSERT_EQ(counts.at(decision.code), most);
    ASSERT_EQ(decision.votes, most);
    ASSERT_EQ(decision.share, 1.0 * most / answered);
    ASSERT_EQ(decision.tied, std::erase_if(counts, [&](auto c) { return c.second == most; }) > 1);
  }
}

TEST_P(Properties, TheTallyAddsUpToTheDecisions) {
  const Decisions decisions = vote(table, {.gamma = 0.7});
  const Tally all = tally(table, {.gamma = 0.7});
  std::vector<double> weights(all.score.size());
  for (int64_t row = 0; row < table.rows(); ++row) {
    ASSERT_EQ(all.sample_answer[row] < 0, table.answer.codes[row] < 0);
    if (all.sample_answer[row] >= 0) weights.at(all.sample_answer[row]) += all.sample_weight[row];
  }
  for (size_t i = 0; i < weights.size(); ++i) {
    ASSERT_NEAR(weights[i], all.score[i], 1e-9);
    if (i > 0 && all.question[i] == all.question[i - 1]) continue;
    ASSERT_EQ(table.answer.at(all.answer_row[i]), decisions[all.question[i]].answer);
    ASSERT_EQ(all.votes[i], decisions[all.question[i]].votes);
  }
}

TEST_P(Properties, AFitIsTheSameInAnyOrder) {
  Samples unlabelled = drawn_with_text(draw);
  unlabelled.gold = {};
  for (const char* rule : {"auto", "tact", "tact-semi", "ranks", "values"}) {
    EXPECT_EQ(fit(shuffled(table, 1), {.rule = rule}), fit(table, {.rule = rule})) << rule;
  }
  for (const char* rule : {"auto", "tact-lf"}) {
    EXPECT_EQ(fit(shuffled(unlabelled, 2), {.rule = rule}), fit(unlabelled, {.rule = rule}))
        << rule;
  }
}

TEST(PropertiesOfCompare, ItIsTheSameInAnyOrder) {
  const Samples table = drawn_with_extras({.questions = 50, .max_samples = 8});
  EXPECT_EQ(compare(shuffled(table, 3)), compare(table));
  EXPECT_EQ(compare(shuffled(table, 3), {.max_samples = 4}), compare(table, {.max_samples = 4}));
}

}  // namespace
}  // namespace tact::test
