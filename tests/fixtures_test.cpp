// What an earlier version saved still loads, and still gives the decisions that it gave then.
#include <gtest/gtest.h>

#include "support/api.hpp"
#include "support/cases.hpp"

namespace tact::test {
namespace {

class Fixtures : public testing::Test {
 protected:
  static Json saved(const std::string& name) {
    return Json::parse(read_file(repo_path("tests/fixtures/" + name)));
  }
  Json decisions_of(const Json& model) const {
    return to_json(vote(samples, {.model = load(model)}), samples);
  }

  const Samples samples = fixture_samples(repo_path("tests/fixtures/samples.csv"));
};

TEST_F(Fixtures, TheModel) {
  EXPECT_TRUE(matches(decisions_of(saved("model.json")), saved("decisions.json")["vote"]));
}

TEST_F(Fixtures, TheOnlineState) {
  Online online = Online::load(saved("online.json"));
  EXPECT_TRUE(matches(decisions_of(online.model()), saved("decisions.json")["online"]));
  online.update(samples);
  EXPECT_EQ(online.save()["seen"], 500);
}

}  // namespace
}  // namespace tact::test
