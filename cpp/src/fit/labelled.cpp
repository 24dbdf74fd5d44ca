#include "fit/labelled.hpp"

#include <cstring>

#include "fit/groups.hpp"
#include "fit/ranked.hpp"

namespace tact {

Labels::Labels(const Batch& batch, std::size_t groups) : graded_(batch), group_counts_(groups) {
  if (batch.right == nullptr) return;
  if (std::memchr(batch.right, -1, batch.samples()) != nullptr) {
    graded_answers_.resize(batch.samples());
    std::transform(batch.answers, batch.answers + batch.samples(), batch.right,
                   graded_answers_.begin(),
                   [](std::int32_t answer, std::int8_t right) { return right < 0 ? -1 : answer; });
    graded_.answers = graded_answers_.data();
  }

  questions_.reserve(batch.size());
  mixed_.reserve(batch.size());
  pairs_.reserve(batch.size());
  for_each_ranked<std::int32_t>(graded_, [&](const Question& question, auto ranks) {
    if (!question.labelled()) return;
    questions_.push_back(static_cast<std::int32_t>(question.index()));
    const auto right = question.right();
    const auto answers = question.answers();
    std::int32_t samples = 0;
    std::int32_t right_samples = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
      samples += static_cast<int>(answers[i] >= 0);
      right_samples += static_cast<int>(right[i] > 0);
    }
    const auto add_to = [&](Counts& counts) {
      counts = {counts.questions + 1, counts.samples + samples, counts.right + right_samples};
    };
    add_to(counts_);
    if (question.group() >= 0) add_to(group_counts_[question.group()]);
    if (right_samples == 0 || right_samples == samples) return;

    mixed_.push_back(questions_.back());
    Pairs pairs = count_pairs(
        ranks, [&](std::size_t i) { return right[i] > 0; }, [](std::size_t) { return 1; });
    pairs.group = question.group();
    if (pairs.weight > 0) pairs_.push_back(pairs);
  });
}

Judgement Labels::judge(const Estimate& overall, const std::vector<Estimate>& own) const {
  Judgement judgement;
  judgement.estimate = overall;
  judgement.map = counts_.map();
  judgement.gamma = judgement.map(overall);
  judgement.group_estimates = own;
  judgement.group_gammas.assign(own.size(), judgement.gamma);
  if (overall.informative >= fewest_informative) {
    judgement.cause = judgement.gamma == 0 ? Cause::dead_zone : Cause::signal;
  }
  return judgement;
}

Judgement Labels::as_published() const {
  constexpr std::int64_t stands_alone = 30;
  const GroupEffects effects = measure_groups(pairs_, group_counts_.size());
  Judgement judgement = judge(effects.overall, effects.own);
  for (std::size_t group = 0; group < group_counts_.size(); ++group) {
    if (group_counts_[group].questions < stands_alone) continue;
    judgement.group_gammas[group] = group_counts_[group].map()(effects.own[group]);
  }
  if (judgement.groups_differ()) judgement.cause = Cause::groups_differ;
  return judgement;
}

Judgement Labels::with_random_effects() const {
  const GroupEffects effects = measure_groups(pairs_, group_counts_.size());
  Judgement judgement = judge(effects.overall, effects.own);
  if (!effects.differ || judgement.cause == Cause::too_few) return judgement;
  judgement.gamma = judgement.map(effects.unseen);
  std::ranges::transform(effects.shrunk, judgement.group_gammas.begin(), judgement.map);
  judgement.cause = Cause::groups_differ;
  return judgement;
}

}  // namespace tact
