// The caller owns all memory: capacities, and structs from an older or a newer header.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstring>

#include "support/api.hpp"
#include "support/calls.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

TEST(Buffers, EverySizeGivesTheRightStatusAndNoOverrun) {
  Outputs out;
  for (const ApiCall& call : every_call(drawn_with_text({.questions = 10, .max_samples = 3}))) {
    SCOPED_TRACE(call.name);
    const int64_t needed = call.needed();
    ASSERT_GT(needed, 0);
    for (int64_t capacity = 0; capacity <= needed + 2; ++capacity) {
      if (kSanitized && capacity > 16 && capacity < needed - 16) continue;
      out.reset(capacity);
      tact_error error{};
      const int32_t status = call.run(out, &error);
      ASSERT_EQ(status, capacity < needed ? TACT_BUFFER_TOO_SMALL : TACT_OK)
          << capacity << ": " << error.message;
      ASSERT_EQ(error.status, status);
      ASSERT_EQ(out.needed, needed) << capacity;
      ASSERT_TRUE(out.guards_are_intact()) << capacity;
    }
  }
}

TEST(Buffers, NullAndZeroAskForTheSize) {
  const Samples samples = drawn({.questions = 7});
  tact_decisions decisions{.size = sizeof decisions};
  EXPECT_EQ(tact_vote(View(samples), nullptr, &decisions, nullptr, nullptr), TACT_BUFFER_TOO_SMALL);
  EXPECT_EQ(decisions.count, 7);

  tact_buffer json{};
  EXPECT_EQ(tact_fit(View(samples), nullptr, &json, nullptr), TACT_BUFFER_TOO_SMALL);
  EXPECT_GT(json.length, 0);
}

TEST(Buffers, TheBoundHoldsForNamesThatNeedEscaping) {
  Samples samples = drawn_with_extras({.questions = 60});
  const std::string controls(TACT_MAX_NAME_BYTES - 4, '\x01');
  for (int64_t row = 0; row < samples.rows(); ++row) {
    samples.group.strings[row] = controls + samples.question.at(row);
    samples.source.strings[row] = controls + std::to_string(row % 20);
  }
  samples.confidences[0].name = samples.group.name = samples.source.name = controls;
  // These two pass exactly the bound as their capacity.
  EXPECT_EQ(fit(samples)["groups"].size(), 60U);
  EXPECT_EQ(compare(samples)["format"], "tact-comparison");
}

TEST(Buffers, AModelMayLieAtAnyAlignment) {
  const Samples samples = drawn_with_extras({});
  const std::string model = load(fit(samples));
  const Decisions expected = vote(samples, {.model = model});
  for (int shift = 1; shift < 8; ++shift) {
    const std::string moved = std::string(shift, '\0') + model;
    tact_options options = Options{.model = model}.view();
    options.model = moved.data() + shift;
    std::vector<double> probability(expected.size());
    tact_decisions decisions{.size = sizeof decisions,
                             .capacity = std::ssize(expected),
                             .probability = probability.data()};
    ASSERT_EQ(tact_vote(View(samples), &options, &decisions, nullptr, nullptr), TACT_OK);
    EXPECT_EQ(probability[0], expected[0].probability);
  }
}

// A struct as a caller with another header has it: `size` bytes, and then memory that is not its.
template <class T>
struct Resized {
  static constexpr unsigned char kForeign = 0xff;
  alignas(T) std::array<unsigned char, 2 * sizeof(T)> bytes{};
  size_t size;

  Resized(const T& value, size_t new_size) : size(new_size) {
    std::memcpy(bytes.data(), &value, sizeof value);
    std::fill(bytes.begin() + size, bytes.end(), kForeign);
    get()->size = static_cast<int64_t>(size);
  }
  T* get() { return reinterpret_cast<T*>(bytes.data()); }
  bool rest_is_untouched() const {
    return std::all_of(bytes.begin() + size, bytes.end(), [](auto b) { return b == kForeign; });
  }
};

class StructSizes : public testing::Test {
 protected:
  int32_t vote_with(size_t samples_size, size_t options_size, size_t decisions_size) {
    const Samples table = questions({{0, 0, 0, 1, 1}, {0.2, 0.3, 0.4, 0.8, 0.9}});
    View view(table);
    Resized samples(*view, samples_size);
    Resized options(Options{.gamma = 1}.view(), options_size);
    Resized decisions(tact_decisions{.capacity = 1, .answer = &answer}, decisions_size);
    const int32_t status =
        tact_vote(samples.get(), options.get(), decisions.get(), nullptr, nullptr);
    EXPECT_TRUE(decisions.rest_is_untouched());
    return status;
  }

  int32_t answer = -1;
};

TEST_F(StructSizes, ShorterStructsWork) {
  EXPECT_EQ(vote_with(offsetof(tact_samples, gold), offsetof(tact_options, min_probability),
                      offsetof(tact_decisions, probability)),
            TACT_OK);
  EXPECT_EQ(answer, 1);
}

TEST_F(StructSizes, LongerStructsWorkIfTheNewFieldsAreUnused) {
  EXPECT_EQ(
      vote_with(sizeof(tact_samples) + 16, sizeof(tact_options) + 16, sizeof(tact_decisions) + 16),
      TACT_OK);
  EXPECT_EQ(answer, 1);
}

TEST_F(StructSizes, InitWritesOnlyTheSizeThatItIsGiven) {
  Resized options(tact_options{}, offsetof(tact_options, rule));
  tact_options_init(options.get(), offsetof(tact_options, rule));
  EXPECT_EQ(options.get()->size, offsetof(tact_options, rule));
  EXPECT_TRUE(options.rest_is_untouched());

  Resized simulation(tact_simulation{}, offsetof(tact_simulation, copy));
  tact_simulation_init(simulation.get(), offsetof(tact_simulation, copy));
  simulation.get()->capacity = 3000;
  EXPECT_EQ(tact_simulate(simulation.get(), nullptr), TACT_OK);
  EXPECT_TRUE(simulation.rest_is_untouched());
}

TEST_F(StructSizes, AShorterSummaryIsFilledAsFarAsItGoes) {
  const Json model = fit(drawn({}), {.rule = "tact"});
  const std::string json = model.dump();
  Resized summary(tact_summary{}, offsetof(tact_summary, rule));
  ASSERT_EQ(tact_model_summary(json.data(), std::ssize(json), summary.get(), nullptr), TACT_OK);
  EXPECT_EQ(summary.get()->gamma, model["gamma"]);
  EXPECT_TRUE(summary.rest_is_untouched());
}

}  // namespace
}  // namespace tact::test
