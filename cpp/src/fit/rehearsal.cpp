#include "fit/rehearsal.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/arithmetic.hpp"
#include "fit/logit.hpp"

namespace tact {
namespace {

// With no labels to measure it, a lead in votes is taken to count for much, which errs towards
// asking for more samples.
constexpr double cautious_votes_weight = 2;

// Regresses `outcome` on `features` over the steps that are `eligible`, which together count as
// `evidence` rows. Newton's method runs on a few of them. One last step, along the slope of them
// all, is then about as good as having used them all throughout.
template <class Features>
Features regress(const auto& steps, double evidence, const auto& eligible, const auto& features,
                 const auto& outcome) {
  constexpr std::size_t few = 2000;
  constexpr double prior_sd = 1.5;
  const auto total = static_cast<std::size_t>(std::ranges::count_if(steps, eligible));
  const double weight = std::min(1.0, evidence / std::max<double>(1, total));
  Choices choices{.width = Features().size(), .open = true};
  Random random(0);
  for (const auto& step : steps) {
    if (eligible(step) && random.below(total) < few) choices.add(features(step), outcome(step));
  }
  choices.weight = weight * static_cast<double>(total) / std::max<double>(1, choices.ends.size());
  const Logit rough = fit_logistic(choices, prior_sd);

  Features coefficients{};
  Features slope{};
  std::ranges::copy(rough.coefficients, coefficients.begin());
  for (std::size_t i = 0; i < slope.size(); ++i)
    slope[i] = -coefficients[i] / (prior_sd * prior_sd);
  for (const auto& step : steps) {
    if (!eligible(step)) continue;
    const Features row = features(step);
    const double surprise = weight * (outcome(step) - 1 / (1 + std::exp(-dot(row, coefficients))));
    for (std::size_t i = 0; i < slope.size(); ++i) slope[i] += surprise * row[i];
  }
  for (std::size_t i = 0; i < slope.size(); ++i) {
    coefficients[i] +=
        std::inner_product(slope.begin(), slope.end(), rough.covariance[i].begin(), 0.0);
  }
  return coefficients;
}

}  // namespace

bool is_landmark(std::int64_t samples) {
  const auto bits = static_cast<std::uint64_t>(samples);
  return bits >> std::countr_zero(bits) <= 3;
}

Rehearsal::Rehearsal(const Batch& drawn, std::int64_t orders, const Rule& rule, bool labelled,
                     std::int64_t budget)
    : orders_(orders), labelled_(labelled) {
  steps_.reserve(std::min(drawn.samples(), 32 * drawn.size()));
  for (std::int64_t index = 0; index < drawn.size(); ++index) {
    add_replay(budget > 0 ? drawn[index].first(budget) : drawn[index], rule);
    starts_.push_back(steps_.size());
  }
}

void Rehearsal::add_replay(const Question& question, const Rule& rule) {
  tally_.count(question, rule);
  if (tally_.winner() < 0) return;
  // Answers are numbered as they first appear, so a prefix numbers its answers as the whole does.
  const std::int32_t winner = tally_.winner();
  const double sharpness = labelled_ ? 1 : cautious_votes_weight;
  const double top = tally_.log_odds(tally_.standings()[winner], rule);
  Scratch<double> odds;
  double total_odds = 0;
  for (const Standing& standing : tally_.standings()) {
    odds.push_back(std::exp(sharpness * (tally_.log_odds(standing, rule) - top)));
    total_odds += odds.back();
  }

  const auto size = static_cast<std::int64_t>(question.size());
  for (std::int64_t used = 0; used < size;) {
    used = std::min(size,
                    used + 1 + used / (used < 64 ? 8 : 3));  // longer strides keep the cost linear
    const Question start = question.first(used);
    tally_.count(start, rule);
    if (tally_.winner() < 0) continue;
    steps_.push_back({.lead = tally_.lead(start, rule),
                      .budget = {used, size},
                      .regret = (1 - odds[tally_.winner()]) / total_odds,
                      .final = tally_.winner() == winner,
                      .right = labelled_ && tally_.won_rightly(start)});
  }
}

std::span<const Rehearsal::Step> Rehearsal::replay_steps(std::size_t replay) const {
  return std::span(steps_).subspan(starts_[replay], starts_[replay + 1] - starts_[replay]);
}

Calibration Rehearsal::calibrate() const {
  Calibration calibration{};
  for (const Step& step : steps_) {
    calibration.samples = std::max<std::int64_t>(calibration.samples, step.lead.samples);
  }
  const auto eligible = [](const Step& step) {
    return step.budget.used > 8 || step.budget.left() == 0 || is_landmark(step.budget.used);
  };
  // The rows of one question are alike, so together they count as two.
  calibration.coefficients = regress<Calibration::Features>(
      steps_, 2 * static_cast<double>(starts_.size() - 1) / orders_, eligible,
      [&](const Step& step) { return calibration.features(step.lead); },
      [](const Step& step) { return step.right; });
  return calibration;
}

Forecast Rehearsal::fit_forecast() const {
  // A new order of the same samples is new evidence here.
  return {regress<Forecast::Features>(
      steps_, 2 * static_cast<double>(starts_.size() - 1),
      [](const Step& step) { return step.budget.left() > 0; },
      [](const Step& step) { return Forecast::features(step.lead, step.budget); },
      [](const Step& step) { return step.final; })};
}

Stopping Rehearsal::tune_stopping(double tolerance) const {
  constexpr std::size_t count = 33;
  const auto log_odds_at = [](std::size_t threshold) { return 0.25 * threshold - 1; };
  Stopping stopping{
      .budget = 0, .tolerance = tolerance, .forecast = fit_forecast(), .thresholds = {}};

  struct Totals {
    double samples = 0;
    double regret = 0;
    double lost = 0;
    double lost_here = 0;  // in the orders of the current question
    double squares = 0;
  };
  std::array<Totals, count> totals;
  const std::size_t replays = starts_.size() - 1;
  for (std::size_t replay = 0; replay < replays; ++replay) {
    const auto steps = replay_steps(replay);
    std::size_t reached = 0;
    for (const Step& step : steps) {
      stopping.budget = std::max(stopping.budget, step.budget.total);
      const double log_odds =
          step.budget.left() == 0
              ? HUGE_VAL
              : stopping.forecast.log_odds(Forecast::features(step.lead, step.budget));
      for (; reached < count && log_odds >= log_odds_at(reached); ++reached) {
        totals[reached].samples += static_cast<double>(step.budget.used);
        totals[reached].regret += step.regret;
        totals[reached].lost_here += static_cast<int>(steps.back().right) - step.right;
      }
    }
    if ((replay + 1) % orders_ != 0) continue;
    for (Totals& total : totals) {
      total.lost += total.lost_here;
      total.squares += total.lost_here * total.lost_here;
      total.lost_here = 0;
    }
  }

  // The labels measure the loss without bias but roughly; the regret is smooth but trusts the rule.
  // The loss is taken to be the worse of the two, and never to fall as the threshold does.
  stopping.thresholds.resize(count);
  double loss = 0;
  for (std::size_t threshold = count; threshold-- > 0;) {
    const Totals& total = totals[threshold];
    const auto each = [&](double sum) { return sum / static_cast<double>(replays); };
    loss = std::max({loss, each(total.regret), each(total.lost + std::sqrt(total.squares))});
    stopping.thresholds[threshold] = {log_odds_at(threshold), loss, each(total.samples)};
  }
  return stopping;
}

}  // namespace tact
