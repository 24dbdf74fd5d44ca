#include "fit/fit.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/exact.hpp"
#include "fit/corpus.hpp"
#include "fit/explain.hpp"
#include "fit/ranked.hpp"
#include "vote/tally.hpp"

namespace tact {
namespace {

void count_gaps(const Batch& batch, Model& model) {
  const std::span answers(batch.answers, batch.samples());
  model.questions = batch.size();
  model.samples = batch.samples();
  model.missing_answers =
      std::ranges::count_if(answers, [](std::int32_t answer) { return answer < 0; });
  const double* confidences = batch.confidence(0);
  if (confidences == nullptr) model.missing_confidences = model.samples - model.missing_answers;
  const std::span all(confidences, confidences != nullptr ? answers.size() : 0);
  const auto is_finite = [](double value) { return std::isfinite(value); };
  for (auto gap = all.begin(); (gap = std::find_if_not(gap, all.end(), is_finite)) != all.end();
       ++gap) {
    if (answers[gap - all.begin()] < 0) continue;
    ++(std::isnan(*gap) ? model.missing_confidences : model.infinite_confidences);
  }
}

void count_right(const Labels& labels, const Rule& rule, Model& model) {
  model.labelled = std::ssize(labels.questions());
  if (model.labelled == 0) return;
  Tally tally(TieBreak::by_position);
  ExactSum by_majority;
  ExactSum by_rule;
  const auto count = [&](const Question& question, std::span<const double> ranks) {
    tally.count(question, rule, ranks);
    const double credit = tally.credit(question);
    by_rule += credit;
    by_majority += rule.is_majority(question.group()) ? credit : tally.majority_credit(question);
  };
  if (rule.reads_ranks()) {
    for_each_ranked<double>(labels.graded(), count);
  } else {
    for (const std::int32_t question : labels.questions()) count(labels.graded()[question], {});
  }
  model.right_by_majority = by_majority.value();
  model.right_by_rule = by_rule.value();
}

// The interval is D's, mapped without shrinking.
Term gamma_term(const Judgement& judgement) {
  Term term{"gamma", TermKind::gamma, judgement.gamma};
  if (judgement.evidence == Evidence::agreement || judgement.groups_differ()) return term;
  const Estimate& estimate = judgement.estimate;
  term.conf_low = judgement.map.unshrunk(estimate.d - interval_width * estimate.std_error);
  term.conf_high = judgement.map.unshrunk(estimate.d + interval_width * estimate.std_error);
  term.std_error = (term.conf_high - term.conf_low) / (2 * interval_width);
  return term;
}

void record_rule(const Fitted& fitted, const Corpus& corpus, Model& model) {
  const Judgement& judgement = fitted.judgement;
  const Rule& rule = fitted.weighted.rule;
  model.rule = fitted.weighted.method;
  model.gamma = judgement.gamma;
  model.somers_d = judgement.estimate.d;
  model.std_error = judgement.estimate.std_error;
  model.informative = judgement.estimate.informative;
  model.evidence = judgement.evidence;
  model.cause = judgement.cause;
  model.terms = fitted.weighted.terms;
  if (!rule.linear) model.terms.insert(model.terms.begin(), gamma_term(judgement));
  model.copy_weights = rule.copy_weights;
  model.unseen_trust = rule.unseen.factor;
  model.probability = fitted.probability;
  model.stopping = fitted.stopping;

  const ColumnNames& names = corpus.names();
  for (std::size_t column = 0; column < names.confidences.size(); ++column) {
    model.confidences.push_back({names.confidences[column], rule.confidences[column].scale});
  }
  for (std::int32_t group = 0; group < std::ssize(names.groups); ++group) {
    const Estimate& own = judgement.group_estimates[group];
    model.groups.push_back({names.groups[group], 0, own.informative, own.d, own.std_error,
                            rule.trust(group).gamma, rule.trust(group).factor});
  }
  for (std::int64_t index = 0; !names.groups.empty() && index < corpus.batch().size(); ++index) {
    const std::int32_t group = corpus.batch().groups[index];
    if (group >= 0) ++model.groups[group].questions;
  }
}

}  // namespace

Model fit(const Questions& questions, const FitOptions& options, const Progress& progress) {
  if (questions.table().rows == 0) throw Error(Fault::data, "there are no samples to fit");
  const Corpus corpus(questions, options.matching, progress);
  progress.report(4, 8);
  const Fitter fitter(corpus.batch(), corpus.names(), options);
  progress.report(5, 8);
  Fitted fitted = fitter.fit(options.method);
  progress.report(6, 8);
  fitter.rehearse(fitted);
  progress.report(7, 8);

  Model model;
  model.matching = options.matching;
  model.group_column = recorded_name(questions.table().group);
  model.source_column = recorded_name(questions.table().source);
  model.conflicting_labels = corpus.conflicting_labels();
  count_gaps(corpus.batch(), model);
  count_right(fitter.labels(), fitted.weighted.rule, model);
  record_rule(fitted, corpus, model);
  if (model.cause == Cause::too_few && model.missing_confidences > 0 &&
      model.missing_confidences + model.missing_answers == model.samples) {
    model.cause = Cause::no_confidence;
  }
  explain(model);
  progress.report(8, 8);
  return model;
}

}  // namespace tact
