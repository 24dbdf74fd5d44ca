// Mistakes and damage give a status and a message, and never a crash.
#include <gmock/gmock.h>

#include "support/api.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

using SamplesEdit = std::function<void(tact_samples&)>;

// Every call that takes samples must refuse them after the edit.
void expect_samples_refused(const Samples& samples, int32_t expected, const SamplesEdit& edit) {
  View view(samples);
  edit(*view);
  const tact_options options = Options{.budget = 10}.view();
  const std::string state = Online::start().state;
  std::array<int32_t, 16> more{};
  tact_decisions decisions{.size = sizeof decisions, .capacity = more.size()};
  tact_buffer out{};
  tact_error error{};
  EXPECT_EQ(tact_vote(view, &options, &decisions, nullptr, &error), expected) << error.message;
  EXPECT_EQ(error.status, expected);
  EXPECT_STRNE(error.message, "");
  EXPECT_EQ(tact_stop(view, &options, &decisions, more.data(), nullptr), expected);
  EXPECT_EQ(tact_replay(view, &options, &decisions, nullptr), expected);
  EXPECT_EQ(tact_fit(view, nullptr, &out, nullptr), expected);
  EXPECT_EQ(tact_compare(view, nullptr, &out, nullptr), expected);
  EXPECT_EQ(
      tact_online_update(state.data(), std::ssize(state), view, nullptr, nullptr, &out, nullptr),
      expected);
}

Samples two_questions() {
  return questions({{"x", "yy", "x"}, {0.1, 0.2, 0.3}, {"x"}}, 2).as_batch();
}

TEST(BadInput, MalformedSamples) {
  const Rows falling = {0, 7, 6}, late = {1, 3, 6}, early = {0, 3, 5}, negative = {0, -1, 6};
  const Rows falling_text = {0, 1, 3, 2, 5, 7, 8}, negative_text = {-1, 1, 3, 4, 5, 7, 8};
  const std::vector<int32_t> past_the_levels = {0, 1, 2, 3, 4, 6};
  const tact_confidence no_values{"confidence", nullptr};
  const std::map<std::string, SamplesEdit> edits = {
      {"no size", [](auto& s) { s.size = 0; }},
      {"a negative size", [](auto& s) { s.size = -8; }},
      {"negative samples", [](auto& s) { s.sample_count = -1; }},
      {"negative questions", [](auto& s) { s.question_count = -1; }},
      {"negative confidences", [](auto& s) { s.confidence_count = -1; }},
      {"falling offsets", [&](auto& s) { s.offsets = falling.data(); }},
      {"a negative offset", [&](auto& s) { s.offsets = negative.data(); }},
      {"offsets that start late", [&](auto& s) { s.offsets = late.data(); }},
      {"offsets that end early", [&](auto& s) { s.offsets = early.data(); }},
      {"no answers", [](auto& s) { s.answer = {}; }},
      {"no bytes", [](auto& s) { s.answer.bytes = nullptr; }},
      {"no text offsets", [](auto& s) { s.answer.offsets = nullptr; }},
      {"too few strings", [](auto& s) { s.answer.string_count = 5; }},
      {"negative strings", [](auto& s) { s.answer.string_count = -1; }},
      {"falling text offsets", [&](auto& s) { s.answer.offsets = falling_text.data(); }},
      {"a negative text offset", [&](auto& s) { s.answer.offsets = negative_text.data(); }},
      {"a code past the levels", [&](auto& s) { s.answer.codes = past_the_levels.data(); }},
      {"no confidences", [](auto& s) { s.confidences = nullptr; }},
      {"no values", [&](auto& s) { s.confidences = &no_values; }},
      {"gold of another kind", [&](auto& s) { s.gold = {.codes = past_the_levels.data()}; }},
  };
  for (const auto& [name, edit] : edits) {
    SCOPED_TRACE(name);
    expect_samples_refused(two_questions(), TACT_INVALID_ARGUMENT, edit);
  }
}

TEST(BadInput, AnswersThatAreNotUtf8) {
  for (const char* bad : {"caf\xe9", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"}) {
    Samples samples = two_questions();
    samples.answer.strings[4] = bad;
    expect_samples_refused(samples, TACT_INVALID_DATA, [](auto&) {});
    EXPECT_EQ(outcome([&] { answer_keys(samples.answer); }).status, "invalid_data");
    EXPECT_EQ(outcome([&] { extract(samples.answer); }).status, "invalid_data");
  }
}

TEST(BadInput, NamesThatAreNotUtf8) {
  std::vector<Samples> bad(3, two_questions());
  bad[0].group = {"fine", "caf\xe9"};
  bad[1].source = {"a", "a", "a", "a", "a", "caf\xe9"};
  bad[2].confidences[0].name = "caf\xe9";
  for (const Samples& samples : bad) {
    EXPECT_THAT(outcome([&] { fit(samples); }).status,
                testing::AnyOf("invalid_data", "invalid_argument"));
  }
}

TEST(BadInput, AMessageNamesTheQuestionAndIsUtf8) {
  for (const int padding : {0, 1, 2, 3}) {
    std::string name = "q17" + std::string(padding, '-');
    for (int i = 0; i < 300; ++i) name += "😀";
    const Samples samples{
        .question = {name.c_str(), name.c_str()}, .answer = {1, 2}, .gold = {1, 2}};
    const std::string message = outcome([&] { fit(samples); }).what();
    EXPECT_THAT(message, testing::AllOf(testing::HasSubstr("q17"), testing::HasSubstr("gold")));
    EXPECT_NO_THROW(Json(message).dump());
  }
}

TEST(BadInput, NullArguments) {
  const Samples samples = two_questions();
  View view(samples);
  const tact_options options = Options{.budget = 10}.view();
  const std::string json = fit(samples).dump();
  const std::string state = Online::start().state;
  const int64_t length = std::ssize(state);
  tact_decisions decisions{.size = sizeof decisions, .capacity = 2};
  tact_summary summary{.size = sizeof summary};
  std::string room(1000, '\0');
  tact_buffer out{room.data(), std::ssize(room)};
  tact_buffer no_data{nullptr, 1 << 20};
  std::array<int64_t, 7> rows{};
  double number = 0;
  const std::vector<int32_t> statuses = {
      tact_scores(nullptr, 1, &number, 1, nullptr),
      tact_scores(&number, 1, nullptr, 1, nullptr),
      tact_scores(&number, -1, &number, 1, nullptr),
      tact_vote(nullptr, nullptr, &decisions, nullptr, nullptr),
      tact_vote(view, nullptr, nullptr, nullptr, nullptr),
      tact_stop(view, &options, &decisions, nullptr, nullptr),
      tact_replay(view, &options, nullptr, nullptr),
      tact_fit(nullptr, nullptr, &out, nullptr),
      tact_fit(view, nullptr, nullptr, nullptr),
      tact_fit(view, nullptr, &no_data, nullptr),
      tact_compare(nullptr, nullptr, &out, nullptr),
      tact_json_bound(nullptr, rows.data(), nullptr),
      tact_json_bound(view, nullptr, nullptr),
      tact_report(nullptr, 5, &out, nullptr),
      tact_report(json.data(), std::ssize(json), nullptr, nullptr),
      tact_model_load(nullptr, 5, &out, nullptr),
      tact_model_load(json.data(), -1, &out, nullptr),
      tact_model_summary(nullptr, 5, &summary, nullptr),
      tact_model_summary(json.data(), std::ssize(json), nullptr, nullptr),
      tact_online_start(nullptr, nullptr, nullptr),
      tact_online_update(nullptr, length, view, nullptr, nullptr, &out, nullptr),
      tact_online_update(state.data(), length, nullptr, nullptr, nullptr, &out, nullptr),
      tact_online_update(state.data(), length, view, nullptr, nullptr, nullptr, nullptr),
      tact_online_bound(state.data(), length, view, nullptr, nullptr),
      tact_online_model(nullptr, length, &out, nullptr),
      tact_online_save(nullptr, length, &out, nullptr),
      tact_online_load(nullptr, 5, &out, nullptr),
      tact_answer_keys(nullptr, 6, 0, &out, rows.data(), 6, nullptr),
      tact_answer_keys(&view->answer, 6, 0, nullptr, rows.data(), 6, nullptr),
      tact_answer_keys(&view->answer, 6, 0, &out, nullptr, 6, nullptr),
      tact_extract(nullptr, 6, &out, rows.data(), nullptr, 6, nullptr),
      tact_extract(&view->answer, 6, &out, nullptr, nullptr, 6, nullptr),
      tact_logprob_confidence(nullptr, nullptr, &number, 1, nullptr),
      tact_copies(nullptr, nullptr, rows.data(), 6, nullptr),
      tact_copies(view, nullptr, rows.data(), 6, nullptr),  // It has no text.
      tact_simulate(nullptr, nullptr),
  };
  EXPECT_THAT(statuses, testing::Each(TACT_INVALID_ARGUMENT));
  tact_options_init(nullptr, sizeof(tact_options));
  tact_simulation_init(nullptr, sizeof(tact_simulation));
}

TEST(BadInput, MalformedLogProbabilities) {
  const std::vector<double> values = {-1, -2, -3};
  const Rows rising = {0, 1, 2}, falling = {0, 2, 1}, negative = {-1, 1, 2};
  const auto status = [&](const char* measure, const int64_t* offsets, const double* sampled,
                          const int64_t* top_offsets) {
    const tact_logprobs tokens{sizeof tokens, 2, offsets, sampled, top_offsets, values.data()};
    std::array<double, 2> out{};
    return tact_logprob_confidence(&tokens, measure, out.data(), 2, nullptr);
  };
  ASSERT_EQ(status("top-mean", rising.data(), nullptr, rising.data()), TACT_OK);
  EXPECT_THAT((std::vector{status("median", rising.data(), values.data(), nullptr),
                           status("mean", nullptr, values.data(), nullptr),
                           status("mean", falling.data(), values.data(), nullptr),
                           status("mean", negative.data(), values.data(), nullptr),
                           status("mean", rising.data(), nullptr, rising.data()),
                           status("top-mean", rising.data(), values.data(), nullptr),
                           status("top-mean", rising.data(), nullptr, falling.data())}),
              testing::Each(TACT_INVALID_ARGUMENT));
}

TEST(BadInput, OptionsOutOfRange) {
  const Samples samples = drawn({});
  const std::string model = load(fit(samples));
  const std::vector<std::function<void()>> calls = {
      [&] { vote(samples, {.gamma = 10.001}); },
      [&] { vote(samples, {.gamma = -kInf}); },
      [&] { vote(samples, {.model = model, .gamma = 1}); },
      [&] { vote(samples, {.model = model, .min_probability = 1.5}); },
      [&] { vote(samples, {.model = model, .min_probability = -0.1}); },
      [&] { vote(samples, {.threads = -1}); },
      [&] { stop(samples, {.budget = -1}); },
      [&] { stop(samples, {.model = model, .budget = 10, .tolerance = -0.1}); },
      [&] { fit(samples, {.rule = "best"}); },
      [&] { compare(samples, {.max_samples = -1}); },
      [&] { Online::start({.window = -1}); },
      [&] { simulate({.cell = "easy"}); },
      [&] { simulate({.kappa = kNaN}); },
  };
  for (size_t i = 0; i < calls.size(); ++i) {
    EXPECT_EQ(outcome(calls[i]).status, "invalid_argument") << i;
  }
  tact_options options = Options{}.view();
  options.matching = 9;
  tact_decisions decisions{.size = sizeof decisions, .capacity = samples.rows()};
  EXPECT_EQ(tact_vote(View(samples), &options, &decisions, nullptr, nullptr),
            TACT_INVALID_ARGUMENT);
}

TEST(BadInput, UnknownNumbersHaveAName) {
  EXPECT_STREQ(tact_status_name(-1), "unknown");
  EXPECT_STREQ(tact_status_name(TACT_INTERNAL_ERROR + 1), "unknown");
  EXPECT_STREQ(tact_decision_status_name(-1), "unknown");
  EXPECT_STREQ(tact_decision_status_name(TACT_OFF_SCALE + 1), "unknown");
}

}  // namespace
}  // namespace tact::test
