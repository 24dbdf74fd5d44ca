// Models and online states that are damaged, or from a later version.
#include <gmock/gmock.h>

#include <sstream>

#include "support/api.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

// The later entries of a list are read as the first two are.
bool is_past_a_second_entry(const std::string& path) {
  std::istringstream steps(path);
  for (std::string step; std::getline(steps, step, '/');) {
    if (!step.empty() && std::isdigit(step[0]) != 0 && std::stoi(step) > 1) return true;
  }
  return false;
}

class Damage : public testing::Test {
 protected:
  static Online after(const Samples& samples) {
    Online online = Online::start();
    online.update(samples);
    return online;
  }

  // Damage that goes unseen must still give decisions that make sense.
  void expect_refused_or_sane(const std::function<Decisions()>& decide) const {
    Decisions decisions;
    const Failure result = outcome([&] { decisions = decide(); });
    // With a column renamed, a state is sound, and it is the samples that do not suit it.
    ASSERT_THAT(result.status, testing::AnyOf("ok", "invalid_model", "invalid_data"))
        << result.what();
    for (const Decision& d : decisions) {
      ASSERT_FALSE(d.probability < 0 || d.probability > 1 || d.share < 0 || d.share > 1) << d;
      ASSERT_TRUE(d.samples == 0 || !d.answer.empty()) << d;
    }
  }

  // Each value in a document is in turn removed, or replaced by one of another type or size.
  void for_each_edit(const Json& document, const std::function<Decisions(const Json&)>& decide) {
    const Json leaves = document.flatten();
    for (const auto& [path, value] : leaves.items()) {
      if (is_past_a_second_entry(path)) continue;
      for (const Json& other : {Json(), Json("x"), Json(-1), Json(1e308), Json::array({1})}) {
        SCOPED_TRACE(path + " = " + other.dump());
        Json edited = document;
        edited[Json::json_pointer(path)] = other;
        expect_refused_or_sane([&] { return decide(edited); });
      }
      expect_refused_or_sane([&, at = path] {
        return decide(document.patch({{{"op", "remove"}, {"path", at}}}));
      });
    }
  }

  const Samples few = drawn_with_extras({.questions = 2, .max_samples = 4});
  const Json model = Json::parse(read_file(repo_path("tests/fixtures/model.json")));
  const Online online = after(few);
};

TEST_F(Damage, ALaterVersionIsRefusedByName) {
  Json newer_model = model;
  Json newer_state = online.save();
  newer_model["version"] = newer_state["version"] = 73;
  for (const Failure& failure :
       {outcome([&] { load(newer_model); }), outcome([&] { report(newer_model); }),
        outcome([&] { Online::load(newer_state); })}) {
    EXPECT_EQ(failure.status, "invalid_model");
    EXPECT_THAT(failure.what(), testing::HasSubstr("73"));
  }
}

TEST_F(Damage, OneKindIsNotTakenForAnother) {
  EXPECT_THAT((std::vector{outcome([&] { load(online.save()); }).status,
                           outcome([&] { Online::load(model); }).status,
                           outcome([&] { vote(few, {.model = model.dump()}); }).status,
                           outcome([&] { vote(few, {.model = online.state}); }).status,
                           outcome([&] { Online{load(model)}.save(); }).status}),
              testing::Each("invalid_model"));
}

TEST_F(Damage, JsonThatIsCutShortOrDeeplyNested) {
  const std::string json = model.dump();
  const std::string nested = std::string(200000, '[') + std::string(200000, ']');
  const std::string nested_value = json.substr(0, json.size() - 1) + ",\"terms\":" + nested + "}";
  for (const auto read : {tact_model_load, tact_report, tact_online_load}) {
    tact_buffer out{};
    for (int64_t length = 0; length < std::ssize(json); length += 13) {
      ASSERT_EQ(read(json.data(), length, &out, nullptr), TACT_INVALID_MODEL) << length;
    }
    EXPECT_EQ(read(nested.data(), std::ssize(nested), &out, nullptr), TACT_INVALID_MODEL);
    EXPECT_EQ(read(nested_value.data(), std::ssize(nested_value), &out, nullptr),
              TACT_INVALID_MODEL);
  }
}

TEST_F(Damage, AnyValueOfAModel) {
  for_each_edit(model, [&](const Json& edited) {
    report(edited);
    return stop(few, {.model = load(edited), .budget = 10});
  });
}

TEST_F(Damage, AnyValueOfASavedState) {
  for_each_edit(online.save(),
                [&](const Json& edited) { return Online::load(edited).update(few); });
}

TEST_F(Damage, BytesThatAreCutShort) {
  const std::string bytes = load(model);
  for (size_t length = 1; length < bytes.size(); ++length) {
    ASSERT_EQ(outcome([&] { vote(few, {.model = bytes.substr(0, length)}); }).status,
              "invalid_model");
  }
  for (size_t length = 0; length < online.state.size(); ++length) {
    ASSERT_EQ(outcome([&] { Online{online.state.substr(0, length)}.save(); }).status,
              "invalid_model");
  }
}

TEST_F(Damage, AnyByteOfAModelOrAState) {
  const auto flipped = [](std::string bytes, size_t at) {
    bytes[at] = static_cast<char>(~bytes[at]);
    return bytes;
  };
  const std::string bytes = load(model);
  for (size_t at = 0; at < bytes.size(); ++at) {
    SCOPED_TRACE(at);
    expect_refused_or_sane([&] { return stop(few, {.model = flipped(bytes, at), .budget = 10}); });
  }
  for (size_t at = 0; at < online.state.size(); at += kSanitized ? 7 : 1) {
    SCOPED_TRACE(at);
    expect_refused_or_sane([&] { return Online{flipped(online.state, at)}.update(few); });
  }
}

}  // namespace
}  // namespace tact::test
