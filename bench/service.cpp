// One question of 16 codes through the C API, beside a straightforward vote in C++.
#include <tact.h>

#include <algorithm>
#include <array>
#include <boost/math/distributions/normal.hpp>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr std::int64_t size = 16;
constexpr std::int64_t questions = 4096;

tact_error error;

void check(std::int32_t status) {
  if (status != TACT_OK) throw std::runtime_error(error.message);
}

struct Simulated {
  std::vector<std::int32_t> question, answer, gold;
  std::vector<double> confidence;

  Simulated(std::int64_t count, std::int64_t seed)
      : question(count * size), answer(question), gold(question), confidence(question.size()) {
    tact_simulation simulation{sizeof simulation,
                               "basic",
                               0.1,
                               count,
                               size,
                               seed,
                               count * size,
                               0,
                               question.data(),
                               answer.data(),
                               confidence.data(),
                               gold.data()};
    check(tact_simulate(&simulation, &error));
  }
};

std::string fitted_model(const char* rule) {
  const Simulated data(500, 1);
  const tact_confidence column{nullptr, data.confidence.data()};
  const tact_samples samples{.size = sizeof samples,
                             .sample_count = std::ssize(data.answer),
                             .question = {.codes = data.question.data()},
                             .answer = {.codes = data.answer.data()},
                             .confidences = &column,
                             .confidence_count = 1,
                             .gold = {.codes = data.gold.data()}};
  tact_options options;
  tact_options_init(&options, sizeof options);
  options.rule = rule;
  std::string json(1 << 16, '\0');
  std::string model(json);
  tact_buffer json_buffer{json.data(), std::ssize(json)};
  tact_buffer model_buffer{model.data(), std::ssize(model)};
  check(tact_fit(&samples, &options, &json_buffer, &error));
  check(tact_model_load(json.data(), json_buffer.length, &model_buffer, &error));
  model.resize(model_buffer.length);
  return model;
}

// The published vote alone: no probability, no missing values and no checks.
std::int32_t plain_vote(const std::int32_t* answers, const double* confidences, double gamma) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int i) { return confidences[i]; });
  std::vector<double> scores(size);
  for (int first = 0, last = 0; first < size; first = last) {
    while (last < size && confidences[order[last]] == confidences[order[first]]) ++last;
    const double score = quantile(boost::math::normal(), (first + last + 1) / (2.0 * (size + 1)));
    for (int i = first; i < last; ++i) scores[order[i]] = score;
  }
  const double mean = std::reduce(scores.begin(), scores.end()) / size;
  const double squares = std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0);
  const double sd = std::sqrt(squares / size - mean * mean);
  std::unordered_map<std::int32_t, double> totals;
  for (int i = 0; i < size; ++i) {
    totals[answers[i]] += sd > 1e-8 ? std::exp(gamma * (scores[i] - mean) / sd) : 1;
  }
  return std::ranges::max_element(totals, {}, [](const auto& total) { return total.second; })
      ->first;
}

// The best of several passes over all the questions.
double nanoseconds_each(const auto& call) {
  double best = HUGE_VAL;
  for (int pass = 0; pass < 40; ++pass) {
    const auto start = std::chrono::steady_clock::now();
    for (std::int64_t question = 0; question < questions; ++question) call(question * size);
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count() / questions);
  }
  return best;
}

}  // namespace

int main() {
  const Simulated data(questions, 2);
  volatile std::int32_t sink = 0;
  const double plain = nanoseconds_each(
      [&](std::int64_t row) { sink = plain_vote(&data.answer[row], &data.confidence[row], 1); });

  for (const char* rule : {"auto", "tact", "majority"}) {
    const std::string model = fitted_model(rule);
    tact_options options;
    tact_options_init(&options, sizeof options);
    options.model = model.data();
    options.model_length = std::ssize(model);
    options.budget = 40;
    tact_confidence column{};
    tact_samples samples{.size = sizeof samples,
                         .sample_count = size,
                         .confidences = &column,
                         .confidence_count = 1};
    std::int32_t answer = 0;
    std::int32_t more = 0;
    double probability = 0;
    tact_decisions decisions{.size = sizeof decisions, .capacity = 1, .answer = &answer};

    const auto row = [&](const char* job, const auto& call) {
      const double time = nanoseconds_each([&](std::int64_t first) {
        samples.answer.codes = &data.answer[first];
        column.values = &data.confidence[first];
        check(call());
      });
      std::printf("| %s, C | 16 codes, rule %s | %.0f ns | plain C++ vote | %.0f ns | %.1f× |\n",
                  job, rule, time, plain, plain / time);
    };
    row("stop", [&] { return tact_stop(&samples, &options, &decisions, &more, &error); });
    decisions.probability = &probability;
    row("vote with a probability",
        [&] { return tact_vote(&samples, &options, &decisions, nullptr, &error); });
  }
}
