// Runs tests/vectors.json through the C API.
#include <gmock/gmock.h>

#include "support/api.hpp"
#include "support/cases.hpp"

namespace tact::test {
namespace {

// Runs `check` on each case of a section, and holds it to the case's error, or to having none.
void for_each_case(const char* section, const std::function<void(const Json&)>& check) {
  static const Json vectors = Json::parse(read_file(repo_path("tests/vectors.json")));
  ASSERT_FALSE(vectors.at(section).empty());
  for (const Json& c : vectors.at(section)) {
    SCOPED_TRACE(c.contains("name") ? c["name"].dump() : c.dump());
    const Failure result = outcome([&] { check(c); });
    EXPECT_EQ(result.status, c.contains("error") ? c["error"].get<std::string>() : "ok")
        << result.what();
  }
}

Json vote_on(const Json& answers) {
  const Samples samples{.answer = column_from(answers)};
  return to_json(vote(samples), samples).at(0);
}

TEST(Vectors, Scores) {
  for_each_case("scores", [](const Json& c) {
    const Json actual = scores(numbers_from(c["confidences"]));
    EXPECT_TRUE(matches(actual, c.at("scores")));
  });
}

TEST(Vectors, Votes) {
  for_each_case("votes", [](const Json& c) {
    const Samples samples = samples_from(c["samples"]);
    const Json actual = to_json(vote(samples, options_from(c["options"])), samples);
    EXPECT_TRUE(matches(actual, c.at("decisions")));
  });
}

TEST(Vectors, Stops) {
  for_each_case("stops", [](const Json& c) {
    Json more;
    for (const Decision& decision : stop(samples_from(c["samples"]), options_from(c["options"]))) {
      more.push_back(decision.more);
    }
    EXPECT_EQ(more, c.at("more"));
  });
}

TEST(Vectors, Replays) {
  for_each_case("replays", [](const Json& c) {
    const Samples samples = samples_from(c["samples"]);
    const Json actual = to_json(replay(samples, options_from(c["options"])), samples);
    EXPECT_TRUE(matches(actual, c["decisions"]));
  });
}

TEST(Vectors, Fits) {
  for_each_case("fits", [](const Json& c) {
    const Json model = fit(samples_from(c["samples"]), options_from(c["options"]));
    EXPECT_TRUE(matches(model, c.at("model"))) << model["reason"];
    if (c.contains("groups")) {
      EXPECT_TRUE(matches(model["groups"], c["groups"]));
    }
    if (c.contains("new_samples")) {
      const Samples samples = samples_from(c["new_samples"]);
      EXPECT_TRUE(matches(to_json(vote(samples, {.model = load(model)}), samples), c["decisions"]));
    }
  });
}

TEST(Vectors, PassAtK) {
  for_each_case("pass_at", [](const Json& c) {
    const Json curve = compare(samples_from(c["samples"]))["curve"];
    EXPECT_GE(curve.size(), 3U);
    for (const Json& point : curve) {
      EXPECT_TRUE(matches(point, c["curve"].at(point["samples"].get<int>() - 1)));
    }
  });
}

TEST(Vectors, BadModels) {
  for_each_case("bad_models", [](const Json& c) {
    const std::string json = c["json"];
    bytes_from([&](tact_buffer* out, tact_error* error) {
      return tact_model_load(json.data(), std::ssize(json), out, error);
    });
  });
}

TEST(Vectors, LogProbabilities) {
  for_each_case("logprobs", [](const Json& c) {
    const std::vector<double> sampled = numbers_from(c.value("sampled", Json::array()));
    std::vector<double> top;
    Rows top_offsets = {0};
    for (const Json& list : c.value("top", Json::array())) {
      for (const double value : numbers_from(list)) top.push_back(value);
      top_offsets.push_back(std::ssize(top));
    }
    const Rows offsets = {0, std::max(std::ssize(sampled), std::ssize(top_offsets) - 1)};
    const tact_logprobs logprobs{.size = sizeof logprobs,
                                 .sample_count = 1,
                                 .offsets = offsets.data(),
                                 .sampled = sampled.data(),
                                 .top_offsets = top.empty() ? nullptr : top_offsets.data(),
                                 .top = top.data()};
    for (const auto& [measure, expected] : c["confidences"].items()) {
      double actual = 0;
      EXPECT_EQ(tact_logprob_confidence(&logprobs, measure.c_str(), &actual, 1, nullptr), TACT_OK);
      EXPECT_TRUE(matches(actual, expected)) << measure;
    }
  });
}

TEST(Vectors, Copies) {
  for_each_case("copies", [](const Json& c) {
    EXPECT_EQ(Json(copies({.text = column_from(c["texts"])})), c["first_copy"]);
  });
}

TEST(Vectors, SameAnswers) {
  for_each_case("same", [](const Json& c) { EXPECT_EQ(vote_on(c)["votes"], c.size()); });
}

TEST(Vectors, DifferentAnswers) {
  for_each_case("different", [](const Json& c) {
    EXPECT_TRUE(matches(vote_on(c), {{"votes", 1}, {"samples", c.size()}}));
  });
}

TEST(Vectors, NoAnswer) {
  for_each_case("no_answer",
                [](const Json& c) { EXPECT_EQ(vote_on(Json::array({c}))["status"], "no_answer"); });
}

TEST(Vectors, ExtractedAnswers) {
  for_each_case("extract", [](const Json& c) {
    const std::string answer = extract(column_from(Json::array({c["text"]}))).answers[0];
    EXPECT_EQ(answer.empty() ? Json() : Json(answer), c["answer"]);
  });
}

TEST(Vectors, StatedConfidences) {
  for_each_case("stated", [](const Json& c) {
    const double stated = extract(column_from(Json::array({c["text"]}))).confidences[0];
    EXPECT_TRUE(matches(stated, c["confidence"]));
  });
}

}  // namespace
}  // namespace tact::test
