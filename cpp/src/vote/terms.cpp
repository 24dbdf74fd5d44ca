#include "vote/terms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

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

  Scratch<std::int32_t> voting(question.copies().begin(), question.copies().end());
  for (std::size_t i = 0; i < answers.size(); ++i) voting[i] = answers[i] >= 0 ? voting[i] : -1;
  CodeIndex groups;
  groups.build(view(voting));
  const Grid grid(answered);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (groups.number_at(i) >= 0) shares[i] = grid.round(1.0 / groups[groups.number_at(i)].size);
  }
}

Centre centre_confidences(const Question& question, std::size_t column, const Scale& scale,
                          std::int32_t answered, Scratch<double>& centred) {
  const kernel::Ruler ruler{scale.low, scale.high, scale.per_half_range(), Grid(answered).shift()};
  const kernel::Spread spread =
      kernel::centre(question.confidences(column), question.answers().data(), ruler,
                     room(centred, kernel::padded(question.size())));
  room(centred, question.size());
  const bool any = spread.lowest <= spread.highest;
  if (any && spread.highest >= scale.min && spread.lowest <= scale.max) {
    return {spread.mean - (scale.mean / 2 - scale.low / 2) * ruler.per_half_range, false, true};
  }
  std::ranges::fill(centred, 0);
  return {0, any};
}

double centre_sources(const Question& question, const Rule& rule, std::int32_t answered,
                      double* centred) {
  const auto answers = question.answers();
  const std::span values(centred, answers.size());
  for (std::size_t i = 0; i < answers.size(); ++i) {
    values[i] = answers[i] >= 0 ? rule.source_weight(question.sources()[i]) : 0;
  }
  make_sums_exact(values, answered);
  const double mean = std::reduce(values.begin(), values.end()) / std::max(answered, 1);
  for (std::size_t i = 0; i < answers.size(); ++i) values[i] -= answers[i] >= 0 ? mean : 0;
  make_sums_exact(values, answered);
  return mean;
}

}  // namespace tact
