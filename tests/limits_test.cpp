// Input past each limit of tact.h is refused, under a cap on memory and on processor time.
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <numeric>

#include "base/random.hpp"
#include "support/api.hpp"

namespace tact::test {
namespace {

// Zeros that take address space, but no memory.
template <class T>
const T* mapped_zeros(int64_t count) {
  void* zeros = mmap(nullptr, count * sizeof(T), PROT_READ,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (zeros == MAP_FAILED) throw std::bad_alloc();
  return static_cast<const T*>(zeros);
}

void cap_resources() {
  const rlimit seconds{5, 5};
  setrlimit(RLIMIT_CPU, &seconds);
  if (kSanitized) return;  // A sanitizer maps memory as it pleases.
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t bytes = pages * sysconf(_SC_PAGESIZE) + (rlim_t{128} << 20);
  const rlimit memory{bytes, bytes};
  setrlimit(RLIMIT_AS, &memory);
}

// The call runs in a child process, and its message must state the limit.
void expect_past_limit(int64_t limit, const std::function<int32_t(tact_error*)>& call) {
  std::string digits;
  for (const char digit : std::to_string(limit)) digits += {digit, ',', '?'};
  const auto run_capped = [&] {
    cap_resources();
    tact_error error{};
    const int32_t status = call(&error);
    std::fputs(error.message, stderr);
    std::_Exit(status);
  };
  EXPECT_EXIT(run_capped(), testing::ExitedWithCode(TACT_LIMIT_EXCEEDED), digits);
}

void expect_fit_past_limit(int64_t limit, const tact_samples* samples) {
  expect_past_limit(limit, [&](tact_error* error) {
    tact_buffer json{};
    return tact_fit(samples, nullptr, &json, error);
  });
}

void expect_vote_and_fit_past_limit(int64_t limit, const tact_samples* samples) {
  expect_past_limit(limit, [&](tact_error* error) {
    tact_decisions decisions{.size = sizeof decisions, .capacity = TACT_MAX_ROWS};
    return tact_vote(samples, nullptr, &decisions, nullptr, error);
  });
  expect_fit_past_limit(limit, samples);
}

TEST(Limits, Rows) {
  constexpr int64_t kRows = int64_t{TACT_MAX_ROWS} + 1;
  const tact_column zeros{.codes = mapped_zeros<int32_t>(kRows)};
  tact_samples samples{
      .size = sizeof samples, .sample_count = kRows, .question = zeros, .answer = zeros};
  expect_vote_and_fit_past_limit(TACT_MAX_ROWS, &samples);

  samples.sample_count = 0;
  samples.question_count = kRows;
  samples.offsets = mapped_zeros<int64_t>(kRows + 1);
  expect_vote_and_fit_past_limit(TACT_MAX_ROWS, &samples);

  expect_past_limit(TACT_MAX_ROWS, [](tact_error* error) {
    tact_simulation simulation{.size = sizeof simulation, .questions = 1 << 30, .samples = 1 << 10};
    return tact_simulate(&simulation, error);
  });
}

TEST(Limits, SamplesOfAQuestion) {
  constexpr int64_t kRows = TACT_MAX_QUESTION_SAMPLES + 1;
  Samples samples{.answer = std::vector<int32_t>(kRows)};
  expect_vote_and_fit_past_limit(TACT_MAX_QUESTION_SAMPLES, View(samples));
  samples.question = samples.answer;
  expect_vote_and_fit_past_limit(TACT_MAX_QUESTION_SAMPLES, View(samples));
  samples.offsets = {0, kRows};
  expect_vote_and_fit_past_limit(TACT_MAX_QUESTION_SAMPLES, View(samples));

  std::vector<double> values(kRows);
  expect_past_limit(TACT_MAX_QUESTION_SAMPLES, [&](tact_error* error) {
    return tact_scores(mapped_zeros<double>(kRows), kRows, values.data(), kRows, error);
  });
}

TEST(Limits, TheLargestQuestionIsDecidedEvenIfEveryAnswerDiffers) {
  std::vector<int32_t> codes(TACT_MAX_QUESTION_SAMPLES);
  std::iota(codes.begin(), codes.end(), 0);
  const Samples samples{.offsets = {0, std::ssize(codes)},
                        .answer = codes,
                        .confidences = {{"", {codes.begin(), codes.end()}}}};
  EXPECT_EQ(vote(samples, {.gamma = 1})[0].code, codes.back());
}

TEST(Limits, ConfidenceColumns) {
  Samples samples = questions({{0, 1}, {0.1, 0.2}});
  for (int i = 1; i < TACT_MAX_CONFIDENCES; ++i) {
    samples.confidences.push_back({std::to_string(i), {0.2, 0.1}});
  }
  EXPECT_EQ(vote(samples, {.gamma = 1})[0].answer, "1");
  samples.confidences.push_back({"one too many", {0.2, 0.1}});
  expect_vote_and_fit_past_limit(TACT_MAX_CONFIDENCES, View(samples));
}

TEST(Limits, GroupsAndSources) {
  std::vector<int32_t> codes(TACT_MAX_NAMES + 1);
  std::iota(codes.begin(), codes.end(), 0);
  for (const auto column : {&Samples::group, &Samples::source}) {
    Samples samples{.question = codes, .answer = codes, .gold = codes};
    samples.*column = codes;
    expect_fit_past_limit(TACT_MAX_NAMES, View(samples));
  }
}

TEST(Limits, PairsOfTextsThatAreNearlyCopies) {
  if (kSanitized) GTEST_SKIP() << "it takes too long";
  std::string pattern;
  for (int i = 100; i < 300; ++i) pattern += std::to_string(i);
  Samples samples;
  for (uint64_t i = 0; i < 25'000; ++i) {
    samples.text.strings.push_back(pattern + std::to_string(mix(i)));
  }
  const View view(samples);
  Rows first(samples.text.rows());
  expect_past_limit(TACT_MAX_ALIKE_PAIRS, [&](tact_error* error) {
    return tact_copies(view, nullptr, first.data(), std::ssize(first), error);
  });
}

TEST(Limits, TheOnlineWindow) {
  const tact_options options = Options{.window = TACT_MAX_WINDOW + 1}.view();
  expect_past_limit(TACT_MAX_WINDOW, [&](tact_error* error) {
    tact_buffer state{};
    return tact_online_start(&options, &state, error);
  });
}

TEST(Limits, TheLengthOfAName) {
  const std::string name(TACT_MAX_NAME_BYTES + 1, 'n');
  const Samples plain = questions({{0, 1}, {0.1, 0.2}, {0}});
  std::vector<Samples> named(3, plain);
  named[0].confidences[0].name = name;
  named[1].group = {name.c_str(), name.c_str()};
  named[2].source = {"short", name.c_str()};
  for (const Samples& samples : named) expect_fit_past_limit(TACT_MAX_NAME_BYTES, View(samples));
}

TEST(Limits, TheLengthOfATextOrADocument) {
  constexpr int64_t kBytes = TACT_MAX_TEXT_BYTES + 1;
  const Rows offsets = {0, kBytes};
  const tact_column text{
      .bytes = mapped_zeros<char>(kBytes), .offsets = offsets.data(), .string_count = 1};
  const tact_samples samples{
      .size = sizeof samples, .sample_count = 1, .answer = text, .text = text};
  expect_vote_and_fit_past_limit(TACT_MAX_TEXT_BYTES, &samples);

  tact_buffer out{};
  Rows rows(2);
  const auto expect_refused = std::bind_front(expect_past_limit, TACT_MAX_TEXT_BYTES);
  expect_refused(
      [&](auto* error) { return tact_copies(&samples, nullptr, rows.data(), 1, error); });
  expect_refused(
      [&](auto* error) { return tact_extract(&text, 1, &out, rows.data(), nullptr, 1, error); });
  expect_refused(
      [&](auto* error) { return tact_answer_keys(&text, 1, 0, &out, rows.data(), 1, error); });
  for (const auto read : {tact_model_load, tact_report, tact_online_load}) {
    expect_refused([&](auto* error) { return read(text.bytes, kBytes, &out, error); });
  }
}

}  // namespace
}  // namespace tact::test
