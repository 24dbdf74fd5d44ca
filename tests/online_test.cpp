// The fit that follows a stream.
#include <gtest/gtest.h>

#include <numeric>

#include "support/api.hpp"

namespace tact::test {
namespace {

Samples questions_between(const Samples& samples, int64_t first, int64_t last) {
  Rows rows(15 * (last - first));
  std::iota(rows.begin(), rows.end(), 15 * first);
  return samples.take(rows);
}

TEST(OnlineFit, VotesByMajorityUntilItHasSeenEnough) {
  const Samples samples = simulate({.questions = 250});
  const Decisions online = Online::start().update(samples);
  const Decisions majority = vote(samples);
  EXPECT_TRUE(std::equal(online.begin(), online.begin() + 200, majority.begin()));
  EXPECT_EQ(accuracy({online.begin() + 200, online.end()}), 1);
}

TEST(OnlineFit, FollowsAFlipWithinOneWindowAndOneRefit) {
  for (const char* rule : {"auto", "unlabelled"}) {
    Online online = Online::start({.rule = rule});
    online.update(simulate({.kappa = 0.6, .questions = 520}));
    EXPECT_GT(online.model()["gamma"], 1) << rule;
    online.update(simulate({.kappa = -0.6, .questions = 550, .seed = 1}));
    EXPECT_GT(accuracy(online.update(simulate({.kappa = -0.6, .questions = 50, .seed = 2}))), 0.97)
        << rule;
  }
}

TEST(OnlineFit, SavingAndResumingChangesNothing) {
  const Samples samples = simulate({.cell = "groups", .kappa = 0.2, .questions = 330});
  Online whole = Online::start();
  const Decisions expected = whole.update(samples);

  Online pieces = Online::start();
  Decisions decisions;
  for (const auto& [first, last] : {std::pair(0, 1), {1, 217}, {217, 250}, {250, 330}}) {
    pieces = Online::load(pieces.save());
    std::ranges::copy(pieces.update(questions_between(samples, first, last)),
                      std::back_inserter(decisions));
  }
  EXPECT_EQ(decisions, expected);
  EXPECT_EQ(pieces.save(), whole.save());
}

TEST(OnlineFit, StateStaysBounded) {
  Online online = Online::start({.window = 20});
  online.update(simulate({.questions = 20, .samples = 64}));
  const size_t full = online.state.size();
  online.update(simulate({.questions = 100, .samples = 500}));
  EXPECT_EQ(online.state.size(), full);
}

TEST(OnlineFit, RefusesAConfidenceColumnThatItBeganWithout) {
  Samples samples = simulate({.questions = 1});
  Online online = Online::start();
  online.update(samples);
  samples.confidences[0].name = "other";
  EXPECT_EQ(outcome([&] { online.update(samples); }).status, "invalid_data");
}

TEST(OnlineFit, NamesItsColumnsBeforeItsFirstFit) {
  Samples samples = simulate({.cell = "groups", .questions = 10});
  samples.confidences[0].name = "logprob";
  samples.group.name = "topic";
  Online online = Online::start();
  online.update(samples);
  EXPECT_EQ(online.model()["confidences"][0]["name"], "logprob");
  EXPECT_EQ(online.model()["group_column"], "topic");
}

TEST(OnlineFit, AbstainsUnderAFloorWhileItHasNoProbability) {
  const Samples samples = simulate({.questions = 210});
  const Decisions decisions = Online::start().update(samples, {.min_probability = 0.5});
  EXPECT_EQ(decisions[199].status, "abstained");
  EXPECT_EQ(decisions[200].status, "decided");
  EXPECT_EQ(outcome([&] { Online::start().update(samples, {.min_probability = 2}); }).status,
            "invalid_argument");
}

}  // namespace
}  // namespace tact::test
