#include "fit/fitter.hpp"

#include <algorithm>
#include <numeric>

#include "fit/rehearsal.hpp"
#include "fit/scales.hpp"
#include "fit/unlabelled.hpp"

namespace tact {
namespace {

// Informative labelled questions that settle the matter, even if they find nothing.
constexpr std::int64_t conclusive = 50;

// Enough to measure a loss of half a point, though long questions make do with fewer. A new
// question tells more than another order of an old one, so a large batch needs only
// `most_distinct`.
constexpr std::int64_t most_distinct = 1200;
std::int64_t replays_for(const Batch& batch) {
  return std::clamp<std::int64_t>((1 << 17) / std::max<std::int64_t>(batch.mean_size(), 1), 128,
                                  2048);
}

Rule tempered_rule(const Judgement& judgement, std::span<const Scale> scales) {
  Rule rule;
  rule.unseen.gamma = judgement.gamma;
  if (judgement.groups_differ()) {
    const double largest = judgement.largest_gamma();
    rule.unseen.factor = judgement.gamma / largest;
    for (const double gamma : judgement.group_gammas)
      rule.groups.push_back({gamma, gamma / largest});
  }
  for (const Scale& scale : scales) rule.confidences.push_back({scale, 0});
  return rule;
}

}  // namespace

Fitter::Fitter(const Batch& batch, const ColumnNames& names, const FitOptions& options)
    : batch_(batch),
      names_(names),
      options_(options),
      labels_(batch, names.groups.size()),
      well_labelled_(std::ssize(labels_.questions()) >= fewest_to_rehearse) {
  Bulk<std::int32_t> order = in_content_order(batch, labels_.questions());
  std::vector<bool> is_mixed(batch.size());
  for (const std::int32_t question : labels_.mixed()) is_mixed[question] = true;
  Bulk<std::int32_t> mixed;
  std::ranges::copy_if(order, std::back_inserter(mixed), [&](auto q) { return is_mixed[q]; });
  mixed_.emplace(draw(batch, mixed, {.questions = questions_to_weigh(names)}));

  if (!well_labelled_) {
    order.resize(batch.size());
    std::iota(order.begin(), order.end(), 0);
    order = in_content_order(batch, order);
  }
  const std::int64_t replays = replays_for(batch);
  if (batch.size() >= fewest_to_rehearse)
    orders_ = std::clamp<std::int64_t>(replays / std::ssize(order), 1, 32);
  replays_.emplace(draw(batch, order,
                        {.questions = std::min(replays, most_distinct),
                         .orders = orders_,
                         .seed = 1,
                         .graded_only = well_labelled_}));
  for (std::size_t column = 0; column < names.confidences.size(); ++column) {
    scales_.push_back(measure_scale(batch, replays_->batch(), column));
  }
}

const Agreements& Fitter::agreements() const {
  if (!agreements_) agreements_ = measure_agreement(batch_);
  return *agreements_;
}

Judgement Fitter::without_labels() const {
  return judge_by_agreement(agreements(), names_.groups.size(), options_.trust_majority);
}

Fitted Fitter::adopt(Judgement judgement, Method method) const {
  const Rule tempered = tempered_rule(judgement, scales_);
  if (is_linear(method) && (!tempered.reads_ranks() || names_.confidences.empty())) {
    method = Method::majority;
  }
  if (std::ssize(labels_.mixed()) < fewest_informative) {
    if (method == Method::automatic) method = Method::majority;
    return {std::move(judgement), {method, tempered, {}}, {}, {}};
  }
  return {std::move(judgement), fit_weights(mixed_->batch(), names_, tempered, method), {}, {}};
}

Fitted Fitter::fit_automatically() const {
  const Judgement labelled = labels_.with_random_effects();
  Fitted fitted = adopt(labelled, Method::automatic);
  if (fitted.weighted.method != Method::majority || fitted.weighted.rule.copy_weights ||
      labelled.estimate.informative >= conclusive ||
      (!labels_.questions().empty() && names_.confidences.empty())) {
    return fitted;
  }

  Judgement agreed = without_labels();
  // Where neither finds anything, the labels make the better account of why.
  if (agreed.largest_gamma() == 0 && !labels_.questions().empty() &&
      (agreed.cause == Cause::too_few || labelled.cause != Cause::too_few)) {
    return fitted;
  }
  if (labelled.cause != Cause::too_few && labelled.estimate.d * agreed.estimate.d < 0) {
    fitted.judgement.distrust(Cause::labels_disagree);
    return fitted;
  }
  return adopt(std::move(agreed), Method::unlabelled);
}

Fitted Fitter::fit(Method method) const {
  switch (method) {
    case Method::automatic:
      return fit_automatically();
    case Method::majority: {
      Judgement judgement = labels_.with_random_effects();
      judgement.distrust(Cause::requested);
      return adopt(std::move(judgement), method);
    }
    case Method::tact:
      return adopt(labels_.questions().empty() ? without_labels() : labels_.as_published(), method);
    case Method::tact_lf:
      return adopt(judge_label_free(batch_, agreements(), names_.groups.size()), method);
    case Method::tact_semi:
      return adopt(judge_semi_labelled(batch_, labels_.as_published()), method);
    case Method::unlabelled:
      return adopt(without_labels(), method);
    case Method::ranks:
    case Method::values:
      break;
  }
  return adopt(labels_.with_random_effects(), method);
}

void Fitter::rehearse(Fitted& fitted) const {
  if (batch_.size() < fewest_to_rehearse || !(well_labelled_ || options_.tunes_stopping)) return;
  const auto up_to = [&](std::int64_t budget) {
    return Rehearsal(replays_->batch(), orders_, fitted.weighted.rule, well_labelled_, budget);
  };
  Rehearsal rehearsal = up_to(well_labelled_ ? 0 : options_.budget);
  if (well_labelled_ && !rehearsal.empty()) fitted.probability = rehearsal.calibrate();
  if (!options_.tunes_stopping) return;
  if (well_labelled_ && options_.budget > 0) rehearsal = up_to(options_.budget);
  if (!rehearsal.empty()) fitted.stopping = rehearsal.tune_stopping(options_.tolerance);
}

}  // namespace tact
