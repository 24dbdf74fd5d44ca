#include "compare/sampling_trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "fit/rehearsal.hpp"

namespace tact {
namespace {

// The chance that k samples drawn without replacement hold a right one (Chen et al. 2021).
double pass_at(std::int64_t k, std::int64_t samples, std::int64_t right) {
  double none = 1;
  for (std::int64_t i = 0; i < k && none > 1e-17; ++i) {
    none *= static_cast<double>(samples - right - i) / static_cast<double>(samples - i);
  }
  return 1 - none;
}

// ESC (Li et al. 2024) ends at the first unanimous block of five, and gives that block's answer.
std::int64_t unanimous_block_end(const Question& question) {
  constexpr std::size_t block = 5;
  const auto answers = question.answers();
  for (std::size_t end = block; end <= answers.size(); end += block) {
    const std::int32_t answer = answers[end - 1];
    if (answer >= 0 && std::ranges::count(answers.subspan(end - block, block), answer) == block) {
      return static_cast<std::int64_t>(end);
    }
  }
  return 0;
}

std::int64_t size_of(const Question& question) {
  return static_cast<std::int64_t>(question.size());
}

}  // namespace

SamplingTrial::SamplingTrial(const Batch& all, const FitOptions& options)
    : all_(all), budget_(options.budget > 0 ? options.budget : INT64_MAX) {
  constexpr double samples_to_replay = 200'000;
  constexpr double most_orders = 50;
  sampled_share_ = std::min(most_orders, samples_to_replay / static_cast<double>(all.samples()));

  // The curve ends where half of the questions run out of samples.
  Bulk<double> sizes(all.size());
  for (std::int64_t index = 0; index < all.size(); ++index) sizes[index] = all[index].size();
  const auto longest = static_cast<std::int64_t>(sample_quantile(sizes, 0.5));
  for (std::int64_t samples = 1; samples <= longest; ++samples) {
    if (is_landmark(samples) || samples == longest) curve_.push_back({.samples = samples});
  }

  stopping_.push_back({"full"});
  stopping_.push_back({"tact", options.tolerance});
  for (const double tolerance : {0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15}) {
    if (tolerance != options.tolerance) stopping_.push_back({"tact", tolerance});
  }
  stopping_.push_back({"adaptive-consistency"});
  stopping_.push_back({"esc"});
}

void SamplingTrial::add_fold(const Batch& held_out, const Fitted& fitted, std::uint64_t seed) {
  Bulk<std::int32_t> questions(held_out.size());
  std::iota(questions.begin(), questions.end(), 0);
  const Dataset drawn =
      draw(held_out, questions,
           {.questions = std::llround(std::ceil(sampled_share_ * held_out.size())) + 10,
            .orders = std::max<std::int64_t>(1, std::llround(sampled_share_)),
            .seed = seed});
  const Batch replays = drawn.batch();
  for (std::int64_t index = 0; index < replays.size(); ++index) {
    add_curve(replays[index], fitted.weighted.rule);
    add_stops(replays[index].first(budget_), fitted);
  }
  replays_ += replays.size();
}

void SamplingTrial::add_curve(const Question& question, const Rule& rule) {
  for (CurvePoint& point : curve_) {
    if (point.samples > size_of(question)) break;
    const Question start = question.first(point.samples);
    tally_.count(start, rule);
    point.majority += tally_.majority_credit(start);
    point.automatic += tally_.credit(start);
    ++point.questions;
  }
}

void SamplingTrial::add_stops(const Question& question, const Fitted& fitted) {
  const std::int64_t budget = size_of(question);
  // Every tolerance of one rule meets the same prefixes.
  const auto follow = [&](StoppingResult& total, const Rule& rule, const StopRule& stop_rule) {
    const std::int64_t used = replay(budget, [&](std::int64_t samples) {
      std::optional<Prefix>& prefix = prefixes_[samples];
      if (!prefix) {
        const Question start = question.first(samples);
        tally_.count(start, rule);
        prefix = {stop_rule.lead(tally_, start, rule), tally_.credit(start)};
      }
      return stop_rule.more(prefix->lead, rule, question.group(), {samples, budget});
    });
    total.samples += static_cast<double>(used);
    total.accuracy += prefixes_[used]->credit;
  };

  const Rule& rule = fitted.weighted.rule;
  tally_.count(question, rule);
  StoppingResult& full = stopping_.front();
  full.samples += static_cast<double>(budget);
  full.accuracy += tally_.credit(question);

  StoppingResult& esc = stopping_.back();
  const std::int64_t end = unanimous_block_end(question);
  esc.samples += static_cast<double>(end > 0 ? end : budget);
  esc.accuracy += end > 0 ? question.right()[end - 1] : tally_.majority_credit(question);

  prefixes_.assign(budget + 1, {});
  follow(stopping_.end()[-2], majority_, {});
  prefixes_.assign(budget + 1, {});
  for (StoppingResult& ours : std::span(stopping_).subspan(1, stopping_.size() - 3)) {
    const auto& tuned = fitted.stopping;
    follow(ours, rule,
           tuned ? StopRule{&tuned->forecast, threshold_for(tuned->thresholds, ours.tolerance)}
                 : StopRule{});
  }
}

void SamplingTrial::report(Comparison& comparison) const {
  for (const CurvePoint& total : curve_) {
    const auto replays = static_cast<double>(total.questions);
    comparison.curve.push_back(
        {total.samples, 0, 0, total.majority / replays, total.automatic / replays});
  }
  for (std::int64_t index = 0; index < all_.size(); ++index) {
    const std::int64_t samples = size_of(all_[index]);
    const std::int64_t right = std::ranges::count(all_[index].right(), 1);
    comparison.one_sample += pass_at(1, samples, right);
    comparison.ceiling += right > 0 ? 1 : 0;
    for (CurvePoint& point : comparison.curve) {
      if (point.samples > samples) break;
      point.pass += pass_at(point.samples, samples, right);
      ++point.questions;
    }
  }
  comparison.one_sample /= static_cast<double>(all_.size());
  comparison.ceiling /= static_cast<double>(all_.size());
  for (CurvePoint& point : comparison.curve) point.pass /= static_cast<double>(point.questions);

  comparison.stopping = stopping_;
  for (StoppingResult& row : comparison.stopping) {
    row.samples /= static_cast<double>(replays_);
    row.accuracy /= static_cast<double>(replays_);
  }
}

}  // namespace tact
