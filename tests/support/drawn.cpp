#include "support/drawn.hpp"

#include <array>
#include <numeric>
#include <random>

namespace tact::test {
namespace {

// The standard fixes the engine's output, but not that of its distributions.
struct Dice {
  std::mt19937_64 engine;
  explicit Dice(uint64_t seed) : engine(seed) {}
  int32_t below(int64_t bound) { return static_cast<int32_t>(engine() % bound); }
};

}  // namespace

Samples drawn(const Draw& draw) {
  Dice dice(draw.seed);
  Samples samples;
  for (int q = 0; q < draw.questions; ++q) {
    const int32_t gold = dice.below(5);
    const int steps = q % 2 == 0 ? 8 : 1 << 20;
    Question question{.gold = {gold}};
    for (int left = 1 + dice.below(draw.max_samples); left > 0; --left) {
      const int32_t answer = dice.below(4) == 0 ? gold : dice.below(11) / 2 - (dice.below(2) & q);
      const double confidence = 1.0 * dice.below(steps) / steps + (answer == gold ? 0.25 : 0);
      const int32_t gap = dice.below(200);
      question.answers.codes.push_back(answer);
      question.confidences.push_back(gap < 4 ? kNaN : gap == 4 ? kInf : confidence);
    }
    samples.add(question);
  }
  return samples;
}

Samples drawn_with_extras(const Draw& draw) {
  const std::array groups = {"algebra", "geometry", "logic"};
  Dice dice(~draw.seed);
  Samples samples = drawn(draw);
  Confidence verifier{"verifier", {}};
  for (int64_t row = 0; row < samples.rows(); ++row) {
    const int right = samples.answer.codes[row] == samples.gold.codes[row];
    samples.group.strings.emplace_back(groups.at(samples.question.codes[row] % 3));
    samples.source.strings.emplace_back(dice.below(3) <= right ? "large" : "small");
    verifier.values.push_back(dice.below(100) + 20 * right);
  }
  samples.confidences.push_back(verifier);
  return samples;
}

Samples shuffled(const Samples& table, uint64_t seed) {
  Dice dice(seed);
  Rows order(table.rows());
  std::iota(order.begin(), order.end(), 0);
  for (int64_t n = table.rows(); n > 1; --n) std::swap(order[n - 1], order[dice.below(n)]);
  return table.take(order);
}

Samples spelt(Samples table) {
  table.gold = table.gold.as_text();
  table.answer = table.answer.as_text();
  int row = 0;
  for (std::string& answer : table.answer.strings) {
    if (answer.empty()) continue;
    if (++row % 3 == 1) answer += ".0";
    if (row % 5 == 2) answer.insert(0, "\\boxed{").append("}");
  }
  return table;
}

Samples drawn_with_text(const Draw& draw) {
  Samples table = spelt(drawn_with_extras(draw));
  for (int64_t row = 0; row < table.rows(); ++row) {
    table.text.strings.push_back("Taking route " + std::to_string(row % 7) + ", the answer is " +
                                 table.answer.at(row) + ".\nConfidence: 80%");
  }
  return table;
}

}  // namespace tact::test
