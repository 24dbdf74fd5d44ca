// Figures worked out apart from the library, to the digits that are known.
#include <gtest/gtest.h>

#include "support/api.hpp"
#include "support/cases.hpp"

namespace tact::test {
namespace {

TEST(Published, Scores) {
  EXPECT_TRUE(matches(scores({.1, .2, .3, .4}),
                      {-1.354189150752, -0.407641685779, 0.407641685779, 1.354189150752}, 5e-13));
  EXPECT_TRUE(matches(scores({.2, .7, .7, .9}), {-1.414213562373, 0, 0, 1.414213562373}, 5e-13));
  EXPECT_TRUE(
      matches(scores({.5, .5, .9}), {-0.707106781187, -0.707106781187, 1.414213562373}, 5e-13));
  EXPECT_EQ(scores({.7, .7, .7, .7}), std::vector<double>(4, 0));
}

TEST(Published, Shares) {
  const Samples samples = questions({{"a", "a", "a", "b", "b"}, {.2, .3, .4, .8, .9}});
  const Decision trusting = vote(samples, {.gamma = 1})[0];
  EXPECT_EQ(trusting.answer, "b");
  EXPECT_NEAR(trusting.share, 0.77711719, 5e-9);
  const Decision wary = vote(samples, {.gamma = 0.1})[0];
  EXPECT_EQ(wary.answer, "a");
  EXPECT_NEAR(1 - wary.share, 0.44215015, 5e-9);
}

struct PublishedFit {
  const char* file;
  int informative;
  double somers_d, std_error, gamma, right_by_majority, right_by_rule;
};
std::ostream& operator<<(std::ostream& out, const PublishedFit& row) { return out << row.file; }

class PublishedFits : public testing::TestWithParam<PublishedFit> {};

TEST_P(PublishedFits, OnRealSamples) {
  const PublishedFit& row = GetParam();
  const auto path = data_path(std::string(row.file) + ".csv");
  if (!path) GTEST_SKIP() << "TACT_DATA has no " << row.file;
  const Json model =
      fit(samples_of(read_csv(*path)), {.rule = "tact", .matching = TACT_MATCH_EXACT});
  EXPECT_TRUE(matches(model,
                      {{"informative", row.informative},
                       {"somers_d", row.somers_d},
                       {"std_error", row.std_error},
                       {"gamma", row.gamma}},
                      5e-10));
  EXPECT_TRUE(matches(
      model, {{"right_by_majority", row.right_by_majority}, {"right_by_rule", row.right_by_rule}},
      5e-3));
}

INSTANTIATE_TEST_SUITE_P(Files, PublishedFits,
                         testing::Values(PublishedFit{"lsat_11models", 225, 0.244183609,
                                                      0.026300111, 0.441011641, 167.83, 185},
                                         PublishedFit{"mmlupro_10models", 1623, 0.163948215,
                                                      0.012846495, 0.292495921, 2078.48, 2098},
                                         PublishedFit{"science_people", 490, 0.245978436,
                                                      0.013711632, 0.450431253, 344, 369},
                                         PublishedFit{"haiku_qa", 12, -0.218623482, 0.175873767, 0,
                                                      90.5, 90.5}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace tact::test
