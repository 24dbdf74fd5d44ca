// A large table whose rows are out of order is read from a sorted copy. Nothing may show it.
#include <gtest/gtest.h>

#include "support/api.hpp"
#include "support/drawn.hpp"
#include "table/presorted.hpp"

namespace tact::test {
namespace {

// A shuffled table, and the same with each question's rows together.
struct BothWays {
  Samples mixed;
  Rows origins;  // of the grouped rows, in the mixed table
  Samples grouped;

  explicit BothWays(const Samples& table) : mixed(shuffled(table, 5)) {
    for (const Rows& rows : mixed.rows_by_question()) {
      origins.insert(origins.end(), rows.begin(), rows.end());
    }
    grouped = mixed.take(origins);
  }

  void expect_alike(const auto& decide) const {
    const Decisions found = decide(mixed);
    const Decisions expected = decide(grouped);
    ASSERT_TRUE(found == expected);
    for (size_t q = 0; q < found.size(); ++q) {
      const int64_t row = expected[q].answer_row;
      ASSERT_EQ(found[q].answer_row, row < 0 ? -1 : origins[row]);
      ASSERT_EQ(found[q].first_row, origins[expected[q].first_row]);
      ASSERT_EQ(found[q].code, expected[q].code);
    }
  }
};

constexpr Draw kLarge{.questions = 35'000, .max_samples = 60};

TEST(LargeShuffledTable, OfCodes) {
  const BothWays ways(drawn(kLarge));
  ASSERT_GE(ways.mixed.rows(),
            Presorted::fewest_rows({.answer = {.codes = ways.mixed.answer.codes.data()}}));
  ways.expect_alike([](const Samples& table) { return vote(table, {.gamma = 1, .threads = 2}); });
  ways.expect_alike([](const Samples& table) { return replay(table, {.budget = 60}); });

  const Tally found = tally(ways.mixed, {.gamma = 1});
  const Tally expected = tally(ways.grouped, {.gamma = 1});
  for (size_t row = 0; row < ways.origins.size(); ++row) {
    ASSERT_EQ(found.sample_answer[ways.origins[row]], expected.sample_answer[row]);
    ASSERT_EQ(found.sample_weight[ways.origins[row]], expected.sample_weight[row]);
  }
  for (size_t answer = 0; answer < expected.answer_row.size(); ++answer) {
    ASSERT_EQ(found.answer_row[answer], ways.origins[expected.answer_row[answer]]);
  }
}

TEST(LargeShuffledTable, NamesTheQuestionAtFault) {
  Samples table;
  for (int32_t row = 0; row < 1 << 20; ++row) {
    table.question.codes.push_back(7 * (row % 50'000));
    table.answer.codes.push_back(row % 3);
    table.gold.codes.push_back(row == 849'999 ? 1 : 0);
  }
  const Failure failure = outcome([&] { fit(table); });
  EXPECT_STREQ(failure.what(), "question \"349993\" has both \"0\" and \"1\" in column \"gold\"");
}

TEST(LargeShuffledTable, OfEveryKindOfColumn) {
  Samples table = drawn_with_text(kLarge);
  table.source = table.source.as_factor();
  for (int64_t row = 0; row < table.rows(); ++row) {
    if (row % 100 == 0) table.answer.strings[row] = "an answer that is longer than most";
    if (table.question.codes[row] % 2 == 0) table.gold.strings[row].clear();
    table.correct.push_back(static_cast<int8_t>(row % 3 - 1));
  }
  BothWays ways(table);

  const Rows found = copies(ways.mixed);
  const Rows expected = copies(ways.grouped);
  for (size_t row = 0; row < expected.size(); ++row) {
    ASSERT_EQ(found[ways.origins[row]], ways.origins[expected[row]]);
  }

  ways.mixed.copy = std::vector<int32_t>(found.begin(), found.end());
  ways.grouped.copy = ways.mixed.copy.take(ways.origins);
  const Json model = fit(ways.grouped);
  EXPECT_EQ(fit(ways.mixed), model);
  ways.expect_alike([&](const Samples& samples) { return vote(samples, {.model = load(model)}); });
}

}  // namespace
}  // namespace tact::test
