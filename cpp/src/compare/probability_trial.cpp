#include "compare/probability_trial.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "fit/logit.hpp"

namespace tact {
namespace {

// The winner's share as log-odds, with half a vote added to each side.
std::array<double, 2> share_features(const Tally& tally) {
  const double samples = tally.answers().present();
  return {1, std::log((tally.share() * samples + 0.5) / ((1 - tally.share()) * samples + 0.5))};
}

// The mean squared error of a forecast, over the fair draw that settles a tie.
double brier_score(double probability, double credit) {
  return credit * (1 - probability) * (1 - probability) + (1 - credit) * probability * probability;
}

}  // namespace

void ProbabilityTrial::add_fold(const Batch& training, const Batch& held_out,
                                const Fitted& fitted) {
  complete_ &= fitted.probability.has_value();
  if (!complete_) return;
  const Rule& rule = fitted.weighted.rule;
  Tally tally;
  Choices shares;
  shares.width = 2;
  shares.open = true;
  for (std::int64_t index = 0; index < training.size(); index += 1 + training.size() / 8192) {
    tally.count(training[index], rule);
    if (tally.winner() >= 0) shares.add(share_features(tally), tally.credit(training[index]));
  }
  const std::vector<double> line = fit_logistic(shares, 10).coefficients;

  for (std::int64_t index = 0; index < held_out.size(); ++index) {
    const Question question = held_out[index];
    tally.count(question, rule);
    if (tally.winner() < 0) continue;
    predictions_.push_back({fitted.probability->probability(tally.lead(question, rule)),
                            1 / (1 + std::exp(-line[0] - line[1] * share_features(tally)[1])),
                            tally.credit(question)});
  }
}

std::optional<ProbabilityResult> ProbabilityTrial::result() {
  constexpr std::int64_t bins = 5;
  constexpr std::int64_t coverages = 10;
  const std::int64_t count = std::ssize(predictions_);
  if (!complete_ || count < coverages) return {};
  std::ranges::stable_sort(predictions_, {}, &Prediction::probability);
  const auto mean = [&](std::int64_t begin, std::int64_t end, const auto& value) {
    double sum = 0;
    for (std::int64_t i = begin; i < end; ++i) sum += std::invoke(value, predictions_[i]);
    return sum / static_cast<double>(end - begin);
  };

  ProbabilityResult result;
  result.brier = mean(0, count, [](const auto& p) { return brier_score(p.probability, p.credit); });
  result.brier_share =
      mean(0, count, [](const auto& p) { return brier_score(p.from_share, p.credit); });
  for (std::int64_t bin = 0; bin < bins; ++bin) {
    const std::int64_t begin = count * bin / bins;
    const std::int64_t end = count * (bin + 1) / bins;
    const CalibrationBin row{mean(begin, end, &Prediction::probability),
                             mean(begin, end, &Prediction::credit), end - begin};
    result.bins.push_back(row);
    result.calibration_error += std::abs(row.probability - row.accuracy) * row.questions / count;
  }
  // A cut cannot fall between equal probabilities.
  for (std::int64_t step = 0; step < coverages; ++step) {
    const double least = predictions_[count * step / coverages].probability;
    if (step > 0 && least == result.coverage.back().min_probability) continue;
    const std::int64_t begin =
        std::ranges::lower_bound(predictions_, least, {}, &Prediction::probability) -
        predictions_.begin();
    result.coverage.push_back({static_cast<double>(count - begin) / static_cast<double>(count),
                               least, mean(begin, count, &Prediction::credit)});
  }
  return result;
}

}  // namespace tact
