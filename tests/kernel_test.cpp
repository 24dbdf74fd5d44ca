#include "kernel/kernel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "kernel/targets.hpp"

namespace tact::kernel {

void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

struct Sample {
  std::int32_t answer;
  double confidence;

  [[nodiscard]] bool ranked() const { return answer >= 0 && !std::isnan(confidence); }
};
using Question = std::vector<Sample>;

// What a target makes of one question. A close vote's answer, share and votes are cleared.
struct Result {
  std::vector<double> scores;
  std::vector<std::int32_t> ranks;
  std::int32_t answer;
  double share;
  std::int32_t votes;
  std::int32_t samples;
  bool close;

  bool operator==(const Result& other) const {
    const auto same_bits = [](double a, double b) {
      return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    };
    return std::ranges::equal(scores, other.scores, same_bits) && same_bits(share, other.share) &&
           std::tie(ranks, answer, votes, samples, close) ==
               std::tie(other.ranks, other.answer, other.votes, other.samples, other.close);
  }
};

// The arrays end where the batch does, so that sanitizers see any overrun, but begin before it.
std::vector<Result> run(const Target& target, const std::vector<Question>& questions, double gamma,
                        bool with_confidences = true) {
  std::vector<std::int64_t> offsets{3};
  for (const Question& question : questions) offsets.push_back(offsets.back() + question.size());
  std::vector<std::int32_t> answers(offsets.back());
  std::vector<double> confidences(offsets.back());
  for (std::size_t at = offsets[0]; const Question& question : questions) {
    for (const Sample& sample : question) {
      answers[at] = sample.answer;
      confidences[at++] = sample.confidence;
    }
  }
  const Batch batch{offsets, answers.data(), with_confidences ? confidences.data() : nullptr};
  std::vector<double> scores(offsets.back() - offsets[0], missing);
  std::vector<std::int32_t> ranks(scores.size(), -1);
  target.rank(batch, scores.data(), nullptr);
  target.rank(batch, nullptr, ranks.data());

  const std::size_t count = questions.size();
  std::vector<std::int32_t> answer(count, -2), votes(count, -2), samples(count, -2);
  std::vector<double> share(count, -2);
  std::vector<std::int8_t> close(count, -2);
  static std::unique_ptr<Memory> memory;  // what earlier votes left must make no difference
  target.vote(batch, gamma,
              {answer.data(), share.data(), votes.data(), samples.data(), close.data()}, memory);

  std::vector<Result> results;
  for (std::size_t q = 0; q < count; ++q) {
    const auto first = offsets[q] - offsets[0];
    const auto end = offsets[q + 1] - offsets[0];
    if (close[q] != 0) share[q] = answer[q] = votes[q] = 0;
    results.push_back({{scores.begin() + first, scores.begin() + end},
                       {ranks.begin() + first, ranks.begin() + end},
                       answer[q],
                       share[q],
                       votes[q],
                       samples[q],
                       close[q] != 0});
  }
  return results;
}

double draw_confidence(Random& random, std::size_t kind) {
  constexpr std::array extremes{-infinity, -1e308, -1.0,  -5e-324,  -0.0,    0.0,
                                5e-324,    1.0,    1e308, infinity, missing, -missing};
  switch (kind) {
    case 0:
      return random.uniform();
    case 1:
      return static_cast<double>(random.below(21)) * 0.05;
    case 2:
      return extremes[random.below(extremes.size())];
    case 3:
      return std::ldexp(random.uniform() - 0.5, static_cast<int>(random.below(600)) - 300);
    case 4:
      return 1 + static_cast<double>(random.below(300)) * 0x1p-52;
    case 5:
      return 1 - std::ldexp(random.uniform(), -static_cast<int>(random.below(36)));
    case 6:
      return random.below(400) == 0 ? missing : std::log(random.uniform());
    default:
      return random.below(50) == 0 ? 0.1 : 0.9;
  }
}

// Like questions come together, so that whole blocks are with and without ties, gaps and padding.
std::vector<Question> mixed_questions() {
  Random random(1);
  std::vector<Question> questions;
  for (std::size_t kind = 0; kind < 8; ++kind) {
    for (const std::size_t most : {2, 8, 16, 23, 40, 64, 100, 128, 300, 1024, 2500}) {
      const bool even = random.below(2) == 0;
      const bool gaps = random.below(3) == 0;
      const bool small = random.below(2) == 0;
      for (std::size_t i = 0; i < (most > 300 ? 3 : most > 128 ? 9 : 35); ++i) {
        Question& question = questions.emplace_back(even ? most : random.below(most + 1));
        const std::size_t choices = 1 + random.below(i % 2 == 0 ? 4 : small ? 16 : 3 * most);
        for (auto& [answer, confidence] : question) {
          const auto code = static_cast<std::int32_t>(random.below(choices));
          const bool low = small || code % 2 == 0 || kind % 2 == 0;
          answer = low ? code : std::numeric_limits<std::int32_t>::max() - code + 1;
          if (gaps && random.below(4) == 0) answer = ~answer;
          confidence = draw_confidence(random, kind);
        }
      }
    }
  }
  return questions;
}

// Newton's method on the C library's erfc, which from 0 never overshoots.
long double quantile_by_newton(long double p) {
  long double z = 0;
  long double step = 1;
  while (std::abs(step) > 1e-11L) {
    step = (std::erfc(-z / std::sqrt(2.0L)) / 2 - p) * std::exp(z * z / 2) * 2.5066282746310005L;
    z -= step;
  }
  return z;
}

void expect_textbook_scores(const Question& question, const Result& result) {
  std::vector<double> sorted;
  for (const Sample& sample : question) {
    if (sample.ranked()) sorted.push_back(sample.confidence);
  }
  std::ranges::sort(sorted);
  const auto doubled_rank = [&](double confidence) {
    const auto [first, end] = std::ranges::equal_range(sorted, confidence);
    return (first - sorted.begin() + 1) + (end - sorted.begin());
  };
  const auto count = static_cast<long double>(sorted.size());
  std::map<double, long double> quantiles;
  long double mean = 0;
  long double variance = 0;
  for (const double confidence : sorted) {
    const auto [entry, is_new] = quantiles.try_emplace(confidence);
    if (is_new) entry->second = quantile_by_newton(doubled_rank(confidence) / (2 * count + 2));
    mean += entry->second / count;
  }
  for (const double confidence : sorted)
    variance += std::pow(quantiles[confidence] - mean, 2) / count;
  for (std::size_t i = 0; i < question.size(); ++i) {
    const Sample& sample = question[i];
    const auto score =
        static_cast<double>(sample.ranked() && variance > 0
                                ? (quantiles[sample.confidence] - mean) / std::sqrt(variance)
                                : 0);
    ASSERT_EQ(result.ranks[i], sample.ranked() ? doubled_rank(sample.confidence) : 0);
    ASSERT_NEAR(result.scores[i], score, 2e-15 * std::max(1.0, std::abs(score)));
  }
}

std::vector<double> weights_of(const Target& target, const Question& question,
                               const std::vector<double>& scores, double gamma) {
  std::vector<std::int32_t> answers;
  for (const Sample& sample : question) answers.push_back(sample.answer);
  std::vector<double> weights(padded(scores.size()));
  target.temper(scores, answers.data(), gamma, weights.data());
  weights.resize(scores.size());
  return weights;
}

void expect_plain_tally(const Question& question, const std::vector<double>& weights,
                        const Result& result) {
  std::map<std::int32_t, std::pair<double, std::int32_t>> tally;
  std::int32_t samples = 0;
  for (std::size_t i = 0; i < question.size(); ++i) {
    if (question[i].answer < 0) continue;
    tally[question[i].answer].first += weights[i];
    ++tally[question[i].answer].second;
    ++samples;
  }
  ASSERT_EQ(result.samples, samples);
  if (samples == 0) {
    ASSERT_TRUE(result.answer == -1 && std::isnan(result.share) && result.votes == 0 &&
                !result.close);
    return;
  }
  const auto& [answer, best] =
      *std::ranges::max_element(tally, {}, [](const auto& entry) { return entry.second; });
  const double floor = best.first - tie_tolerance * std::max(best.first, 1.0);
  const auto is_leader = [&](const auto& entry) { return entry.second.first >= floor; };
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto is_near = [&](const auto& entry) {
    return entry.second.first >= best.first - 2e-6 * total;
  };
  ASSERT_TRUE(result.close ? std::ranges::count_if(tally, is_near) > 1
                           : std::ranges::count_if(tally, is_leader) == 1);
  if (result.close) return;
  ASSERT_EQ(result.answer, answer);
  ASSERT_EQ(result.votes, best.second);
  ASSERT_EQ(result.share, best.first / total);
}

class Kernel : public testing::TestWithParam<Target> {
 protected:
  static constexpr double gamma = 0.7;
  std::vector<Question> questions = mixed_questions();
  std::vector<Result> results = run(GetParam(), questions, gamma);
};

INSTANTIATE_TEST_SUITE_P(Targets, Kernel, testing::ValuesIn(targets().begin(), targets().end()));

TEST_P(Kernel, ScoresAsTheTextbookDoes) {
  for (std::size_t q = 0; q < questions.size(); ++q) {
    ASSERT_NO_FATAL_FAILURE(expect_textbook_scores(questions[q], results[q])) << q;
  }
}

TEST_P(Kernel, ScoresSymmetricRanksExactly) {
  const auto scores = run(GetParam(), {{{0, .7}, {0, .2}, {0, .9}, {0, .7}}}, 0)[0].scores;
  EXPECT_EQ(scores, (std::vector{0.0, -scores[2], scores[2], 0.0}));
  EXPECT_EQ(run(GetParam(), {{{0, 3}, {0, 2}}}, 0)[0].scores, (std::vector{1.0, -1.0}));
}

TEST_P(Kernel, WeighsByTheExponential) {
  for (int i = -1600; i <= 1600; ++i) {
    const double score = 0.0037 * i;
    const double expected = std::exp(std::clamp(10 * score, -50.0, 50.0));
    ASSERT_NEAR(weights_of(GetParam(), {{0, 0}}, {score}, 10)[0], expected, 1e-15 * expected);
  }
  for (std::size_t q = 0; q < questions.size(); ++q) {
    const auto weights = weights_of(GetParam(), questions[q], results[q].scores, -3);
    const auto ones = weights_of(GetParam(), questions[q], results[q].scores, 0);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const double one = questions[q][i].answer < 0 ? 0 : 1;
      ASSERT_NEAR(weights[i], one * std::exp(-3 * results[q].scores[i]), 1e-15 * total);
      ASSERT_EQ(ones[i], one);
    }
  }
}

TEST_P(Kernel, RanksAndTempersInOneStepAsInTwo) {
  for (std::size_t q = 0; q < questions.size(); ++q) {
    std::vector<std::int32_t> answers;
    std::vector<double> confidences;
    for (const auto& [answer, confidence] : questions[q]) {
      answers.push_back(answer);
      confidences.push_back(confidence);
    }
    std::vector<double> weights(padded(answers.size()));
    GetParam().rank_and_temper(confidences, answers.data(), -gamma, weights.data());
    weights.resize(answers.size());
    ASSERT_EQ(weights, weights_of(targets().back(), questions[q], results[q].scores, -gamma)) << q;
  }
}

TEST_P(Kernel, VotesAsAPlainTallyOfItsWeights) {
  for (const double trust : {0.0, 1e-11, gamma, -2.0, 10.0}) {
    results = run(GetParam(), questions, trust);
    for (std::size_t q = 0; q < questions.size(); ++q) {
      const auto weights = weights_of(GetParam(), questions[q], results[q].scores, trust);
      ASSERT_NO_FATAL_FAILURE(expect_plain_tally(questions[q], weights, results[q])) << q;
    }
  }
}

TEST_P(Kernel, MatchesEveryOtherTarget) {
  EXPECT_TRUE(results == run(targets().back(), questions, gamma));
}

TEST_P(Kernel, IgnoresTheBatchSplit) {
  for (const std::size_t step : {1, 5, 35}) {
    for (std::size_t q = 0; q + step <= questions.size(); q += step) {
      const auto part = run(GetParam(), {&questions[q], &questions[q] + step}, gamma);
      ASSERT_TRUE(std::equal(part.begin(), part.end(), &results[q])) << q;
    }
  }
  EXPECT_TRUE(run(GetParam(), {}, gamma).empty());
}

TEST_P(Kernel, IgnoresOrderAndSamplesWithNoAnswer) {
  for (std::size_t q = 0; q < questions.size(); ++q) {
    const std::size_t size = questions[q].size() + q % 70;
    questions[q].resize(size, {-1, 0.5});
    results[q].scores.resize(size);
    results[q].ranks.resize(size);
    Random(q).shuffle(questions[q]);
    Random(q).shuffle(results[q].scores);
    Random(q).shuffle(results[q].ranks);
  }
  EXPECT_TRUE(results == run(GetParam(), questions, gamma));
}

TEST_P(Kernel, IgnoresMonotoneTransformsAndRenumbering) {
  constexpr std::int32_t scramble = 0x2b5a5a5a;
  for (std::size_t q = 0; q < questions.size(); ++q) {
    for (std::size_t i = 0; i < questions[q].size(); ++i) {
      Sample& sample = questions[q][i];
      if (sample.ranked()) sample.confidence = std::pow(results[q].ranks[i] - 20.5, 3);
      sample.answer ^= scramble;
    }
    if (results[q].votes > 0) results[q].answer ^= scramble;
  }
  EXPECT_TRUE(results == run(GetParam(), questions, gamma));
}

TEST_P(Kernel, TakesNoConfidencesAsAllMissing) {
  for (Question& question : questions) {
    for (Sample& sample : question) sample.confidence = missing;
  }
  EXPECT_TRUE(run(GetParam(), questions, gamma) == run(GetParam(), questions, gamma, false));
}

TEST(KernelAtTheLimit, VotesOnAMillionDistinctAnswers) {
  constexpr std::int32_t size = 1'000'000;
  Question question;
  for (std::int32_t i = 0; i < size; ++i) question.push_back({i, static_cast<double>(i)});
  Random(2).shuffle(question);
  const Result result = run(targets().front(), {question}, 1)[0];
  EXPECT_EQ(result.answer, size - 1);
  EXPECT_EQ(result.samples, size);
  EXPECT_TRUE(std::ranges::equal(result.ranks, question, {}, {},
                                 [](const Sample& sample) { return 2 * sample.answer + 2; }));
}

}  // namespace
}  // namespace tact::kernel
