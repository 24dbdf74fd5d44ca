#include "compare/compare.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/error.hpp"
#include "base/words.hpp"
#include "compare/baselines.hpp"
#include "compare/probability_trial.hpp"
#include "compare/sampling_trial.hpp"
#include "fit/corpus.hpp"

namespace tact {
namespace {

constexpr std::array fitted_methods{Method::tact,  Method::tact_lf, Method::unlabelled,
                                    Method::ranks, Method::values,  Method::automatic};

Dataset labelled_questions(const Batch& batch, const CompareOptions& options) {
  Bulk<std::int32_t> labelled;
  for (std::int32_t index = 0; index < batch.size(); ++index) {
    if (batch[index].labelled()) labelled.push_back(index);
  }
  if (labelled.empty()) {
    throw Error(Fault::data, "comparing rules needs labels: give a gold or a correct column");
  }
  labelled = in_content_order(batch, labelled);
  Random(options.seed).shuffle(labelled);
  return draw(
      batch, labelled,
      {.samples = options.max_samples > 0 ? options.max_samples : INT64_MAX, .seed = options.seed});
}

// On the questions from `first` on, in steps of `stride`.
void score_rule(const Batch& batch, const double* ranks, const Rule& rule, std::int64_t first,
                std::int64_t stride, Outcomes& outcomes) {
  Tally tally;
  for (std::int64_t index = first; index < batch.size(); index += stride) {
    tally.count(batch[index], rule, batch[index].of(ranks));
    outcomes.record(batch[index], tally);
  }
}

std::vector<Outcomes> score_unfitted_rules(const Batch& batch, std::int64_t fold_count) {
  std::vector<Outcomes> outcomes;
  Rule rule;
  score_rule(batch, nullptr, rule, 0, 1, outcomes.emplace_back("majority", batch.size()));
  if (batch.copies != nullptr) {
    rule.copy_weights = true;
    score_rule(batch, nullptr, rule, 0, 1, outcomes.emplace_back("dedup", batch.size()));
  }
  if (batch.confidence(0) != nullptr) {
    Bulk<std::int32_t> folds(batch.size());
    for (std::int64_t i = 0; i < batch.size(); ++i)
      folds[i] = static_cast<std::int32_t>(i % fold_count);
    std::ranges::move(score_baselines(batch, folds), std::back_inserter(outcomes));
  }
  return outcomes;
}

// It rests on the default rule. The best of a dozen rows would flatter.
std::string verdict_on(const RuleResult& automatic, std::int64_t questions) {
  const auto points = [](double fraction) { return signed_fixed(100 * fraction, 1); };
  const std::string evidence =
      points(automatic.gain) + " points on " + counted(questions, "held-out question") +
      " (95% interval " + points(automatic.conf_low) + " to " + points(automatic.conf_high) + ")";
  const bool significant = automatic.p_value < 0.05;
  if (significant && automatic.conf_low > 0) {
    return "The fitted rule beats majority by " + evidence + ". Fit a model, and vote with it.";
  }
  if (significant && automatic.conf_high < 0) {
    return "The fitted rule does worse than majority: " + evidence + ". Vote by majority.";
  }
  return "There is no measurable gain over majority: " + evidence + "." +
         (automatic.conf_high > 0.02 ? " More labelled questions could still show one." : "");
}

}  // namespace

Comparison compare(const Questions& questions, const CompareOptions& options) {
  const Corpus corpus(questions, options.fit.matching, {});
  const Dataset labelled = labelled_questions(corpus.batch(), options);
  const Batch batch = labelled.batch();
  const std::int64_t folds = std::min<std::int64_t>(batch.size(), batch.size() < 2000 ? 10 : 5);
  const std::int64_t steps = folds * std::ssize(fitted_methods);
  options.progress.report(0, steps);

  std::vector<Outcomes> outcomes = score_unfitted_rules(batch, folds);
  const std::size_t first_fitted = outcomes.size();
  for (const Method method : fitted_methods) {
    outcomes.emplace_back(std::string(name_of(method)), batch.size());
  }
  Bulk<double> ranks(batch.samples());
  kernel::rank(batch.for_kernel(), ranks.data(), nullptr);
  ProbabilityTrial probability;
  SamplingTrial sampling(batch, options.fit);
  Dataset inside(batch, 2 * batch.samples() / folds);
  Dataset outside(batch, batch.samples());
  for (std::int64_t fold = 0; fold < folds; ++fold) {
    inside.clear();
    outside.clear();
    for (std::int64_t i = 0; i < batch.size(); ++i)
      (i % folds == fold ? inside : outside).add_whole(i);
    const Batch held_out = inside.batch();
    const Batch training = outside.batch();
    const Fitter fitter(training, corpus.names(), options.fit);
    for (std::size_t i = 0; i < fitted_methods.size(); ++i) {
      Fitted fitted = fitter.fit(fitted_methods[i]);
      score_rule(batch, ranks.data(), fitted.weighted.rule, fold, folds,
                 outcomes[first_fitted + i]);
      if (fitted_methods[i] == Method::automatic) {
        fitter.rehearse(fitted);
        probability.add_fold(training, held_out, fitted);
        sampling.add_fold(held_out, fitted, mix(options.seed, fold));
      }
      options.progress.report(fold * std::ssize(fitted_methods) + static_cast<std::int64_t>(i) + 1,
                              steps);
    }
  }

  Comparison comparison;
  comparison.questions = batch.size();
  comparison.folds = folds;
  comparison.samples = static_cast<double>(batch.samples()) / static_cast<double>(batch.size());
  for (const Outcomes& rule : outcomes) comparison.rules.push_back(rule.against(outcomes.front()));
  comparison.probability = probability.result();
  sampling.report(comparison);
  comparison.verdict = verdict_on(comparison.rules.back(), comparison.questions);
  return comparison;
}

}  // namespace tact
