#include <gtest/gtest.h>

#include <cmath>

#include "support/api.hpp"

namespace tact::test {
namespace {

using TopLists = std::vector<std::vector<double>>;

double measured(const char* measure, const TopLists& lists, bool with_sampled = true) {
  std::vector<double> sampled;
  std::vector<double> top;
  Rows top_offsets{0};
  for (const auto& list : lists) {
    sampled.push_back(list.empty() ? kNaN : list[0]);
    top.insert(top.end(), list.begin(), list.end());
    top_offsets.push_back(std::ssize(top));
  }
  const Rows offsets{0, std::ssize(lists)};
  const tact_logprobs logprobs{sizeof logprobs,    1,
                               offsets.data(),     with_sampled ? sampled.data() : nullptr,
                               top_offsets.data(), top.data()};
  double confidence = 0;
  tact_error error{};
  if (tact_logprob_confidence(&logprobs, measure, &confidence, 1, &error) != TACT_OK) {
    throw Failure(error.status, error.message);
  }
  return confidence;
}

TEST(LogprobMeasures, SkipGaps) {
  const TopLists lists{{-0.5, -1, -9999}, {}, {-kInf, kNaN}, {-1.5, -2}};
  EXPECT_EQ(measured("mean", lists), -1);
  EXPECT_EQ(measured("min", lists), -1.5);
  for (const char* measure : {"top-mean", "top-tail", "top-lowest", "top-bottom"}) {
    EXPECT_EQ(measured(measure, lists), 1.25) << measure;
  }
}

TEST(LogprobMeasures, AreMissingWithOnlyGaps) {
  for (const char* measure : {"mean", "min", "top-mean", "top-tail", "top-lowest", "top-bottom"}) {
    EXPECT_TRUE(std::isnan(measured(measure, {{-9999}, {}}))) << measure;
  }
}

// Token t has confidence t, so the window that starts at s has the mean s + 1023.5.
TEST(LogprobMeasures, SlideOverARamp) {
  TopLists lists(3047);
  for (std::size_t t = 0; t < lists.size(); ++t) lists[t] = {-static_cast<double>(t)};
  EXPECT_EQ(measured("top-mean", lists), 1523);
  EXPECT_EQ(measured("top-tail", lists), 999 + 1023.5);
  EXPECT_EQ(measured("top-lowest", lists), 1023.5);
  EXPECT_EQ(measured("top-bottom", lists), 49.5 + 1023.5);
}

TEST(LogprobMeasures, DefaultToWhatIsGiven) {
  const TopLists lists{{-1, -2}, {-3, -4}};
  EXPECT_EQ(measured(nullptr, lists), -2);
  EXPECT_EQ(measured(nullptr, lists, false), 2.5);
}

TEST(LogprobMeasures, RefuseAnUnknownName) {
  EXPECT_EQ(outcome([] { measured("median", {{-1}}); }).status, "invalid_argument");
}

}  // namespace
}  // namespace tact::test
