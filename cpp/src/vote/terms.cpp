#include "vote/terms.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/exact.hpp"
#include "table/index.hpp"

namespace tact {

void rank_scores(const Question& question, double* scores) {
  const std::array<std::int64_t, 2> offsets{0, static_cast<std::int64_t>(question.size())};
  kernel::rank({offsets, question.answers().data(), question.confidences(0).data()}, scores,
               nullptr);
}

void copy_shares(const Question& question, std::int32_t answered, double* shares) {
  const auto answers = question.answers();
  for (std::size_t i = 0; i < answers.size(); ++i) shares[i] = answers[i] >= 0 ? 1 : 0;
  if (question.copies().empty()) return;

  CodeIndex groups;
  groups.build(question.copies());
  Scratch<double> sizes(groups.size());
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (groups.number_at(i) >= 0) sizes[groups.number_at(i)] += shares[i];
  }
  const Grid grid(answered);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (groups.number_at(i) >= 0 && answers[i] >= 0) {
      shares[i] = grid.round(1 / sizes[groups.number_at(i)]);
    }
  }
}

Centre centre_confidences(const Question& question, std::size_t column, const Scale& scale,
                          std::int32_t answered, double* centred) {
  const auto answers = question.answers();
  const auto values = question.confidences(column);
  const double low = scale.low;
  const double high = scale.high;
  const double unit = scale.per_half_range();
  const auto place = [&](double value) { return (value / 2 - low / 2) * unit; };

  const Grid grid(answered);
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  double sum = 0;
  std::int32_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double value = values[i];
    if (answers[i] < 0 || std::isnan(value)) {
      centred[i] = -1;
      continue;
    }
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    centred[i] = grid.round(place(std::max(low, std::min(value, high))));
    sum += centred[i];
    ++count;
  }
  if (count == 0 || highest < scale.min || lowest > scale.max) {
    std::fill_n(centred, answers.size(), 0.0);
    return {0, count > 0};
  }
  const double mean = grid.round(sum / count);
  for (std::size_t i = 0; i < values.size(); ++i)
    centred[i] = centred[i] < 0 ? 0 : centred[i] - mean;
  return {mean - place(scale.mean), false};
}

}  // namespace tact
