#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string_view>
#include <type_traits>

#include "compare/comparison.hpp"
#include "model/model.hpp"
#include "online/online.hpp"

// Every saved field, named once. `fields(record, visit)` calls visit(key, member) on each, whether
// to read it or to write it. `names(value)` spells an enum's values in order.
namespace tact::schema {

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

using Names = std::span<const std::string_view>;

inline Names names(Method /*unused*/) { return method_names; }

inline Names names(TermKind /*unused*/) {
  static constexpr std::array<std::string_view, 5> all{"gamma", "votes", "ranks", "confidence",
                                                       "source"};
  return all;
}

inline Names names(Evidence /*unused*/) {
  static constexpr std::array<std::string_view, 2> all{"labels", "agreement"};
  return all;
}

inline Names names(Cause /*unused*/) {
  static constexpr std::array<std::string_view, 13> all{
      "signal",        "dead_zone",      "too_few",        "no_confidence", "requested",
      "groups_differ", "copies",         "no_tail",        "unconfirmed",   "tie_break",
      "ambiguous",     "extreme_leader", "labels_disagree"};
  return all;
}

// An empty name is for a number that is no value.
inline Names names(answers::Matching /*unused*/) {
  static constexpr std::array<std::string_view, 4> all{"", "merge", "ordered", "exact"};
  return all;
}

void fields(Is<Term> auto& term, auto& visit) {
  visit("term", term.term);
  visit("kind", term.kind);
  visit("estimate", term.estimate);
  visit("std_error", term.std_error);
  visit("conf_low", term.conf_low);
  visit("conf_high", term.conf_high);
}

void fields(Is<GroupRecord> auto& group, auto& visit) {
  visit("name", group.name);
  visit("questions", group.questions);
  visit("informative", group.informative);
  visit("somers_d", group.somers_d);
  visit("std_error", group.std_error);
  visit("gamma", group.gamma);
  visit("trust", group.trust);
}

void fields(Is<ConfidenceRecord> auto& column, auto& visit) {
  visit("name", column.name);
  visit("min", column.scale.min);
  visit("max", column.scale.max);
  visit("low", column.scale.low);
  visit("high", column.scale.high);
  visit("mean", column.scale.mean);
  visit("sd", column.scale.sd);
}

void fields(Is<Calibration> auto& calibration, auto& visit) {
  visit("samples", calibration.samples);
  visit("coefficients", calibration.coefficients);
}

void fields(Is<Threshold> auto& threshold, auto& visit) {
  visit("log_odds", threshold.log_odds);
  visit("loss", threshold.loss);
  visit("samples", threshold.samples);
}

void fields(Is<Stopping> auto& stopping, auto& visit) {
  visit("budget", stopping.budget);
  visit("tolerance", stopping.tolerance);
  visit("coefficients", stopping.forecast.coefficients);
  visit("thresholds", stopping.thresholds);
}

void fields(Is<Model> auto& model, auto& visit) {
  visit("rule", model.rule);
  visit("gamma", model.gamma);
  visit("somers_d", model.somers_d);
  visit("std_error", model.std_error);
  visit("informative", model.informative);
  visit("evidence", model.evidence);
  visit("cause", model.cause);
  visit("reason", model.reason);
  visit("advice", model.advice);
  visit("right_by_majority", model.right_by_majority);
  visit("right_by_rule", model.right_by_rule);
  visit("questions", model.questions);
  visit("labelled", model.labelled);
  visit("samples", model.samples);
  visit("missing_answers", model.missing_answers);
  visit("missing_confidences", model.missing_confidences);
  visit("infinite_confidences", model.infinite_confidences);
  visit("conflicting_labels", model.conflicting_labels);
  visit("matching", model.matching);
  visit("confidences", model.confidences);
  visit("group_column", model.group_column);
  visit("source_column", model.source_column);
  visit("terms", model.terms);
  visit("copy_weights", model.copy_weights);
  visit("groups", model.groups);
  visit("unseen_trust", model.unseen_trust);
  visit("probability", model.probability);
  visit("stopping", model.stopping);
}

void fields(Is<RuleResult> auto& result, auto& visit) {
  visit("rule", result.rule);
  visit("accuracy", result.accuracy);
  visit("gain", result.gain);
  visit("conf_low", result.conf_low);
  visit("conf_high", result.conf_high);
  visit("p_value", result.p_value);
}

void fields(Is<CurvePoint> auto& point, auto& visit) {
  visit("samples", point.samples);
  visit("questions", point.questions);
  visit("pass", point.pass);
  visit("majority", point.majority);
  visit("auto", point.automatic);
}

void fields(Is<CalibrationBin> auto& bin, auto& visit) {
  visit("probability", bin.probability);
  visit("accuracy", bin.accuracy);
  visit("questions", bin.questions);
}

void fields(Is<CoveragePoint> auto& point, auto& visit) {
  visit("coverage", point.coverage);
  visit("min_probability", point.min_probability);
  visit("accuracy", point.accuracy);
}

void fields(Is<ProbabilityResult> auto& result, auto& visit) {
  visit("brier", result.brier);
  visit("brier_share", result.brier_share);
  visit("calibration_error", result.calibration_error);
  visit("bins", result.bins);
  visit("coverage", result.coverage);
}

void fields(Is<StoppingResult> auto& result, auto& visit) {
  visit("rule", result.rule);
  visit("tolerance", result.tolerance);
  visit("samples", result.samples);
  visit("accuracy", result.accuracy);
}

void fields(Is<Comparison> auto& comparison, auto& visit) {
  visit("verdict", comparison.verdict);
  visit("questions", comparison.questions);
  visit("folds", comparison.folds);
  visit("samples", comparison.samples);
  visit("rules", comparison.rules);
  visit("one_sample", comparison.one_sample);
  visit("ceiling", comparison.ceiling);
  visit("curve", comparison.curve);
  visit("probability", comparison.probability);
  visit("stopping", comparison.stopping);
}

void fields(Is<Remembered> auto& question, auto& visit) {
  visit("group", question.group);
  visit("answers", question.answers);
  visit("confidences", question.confidences);
  visit("correct", question.correct);
  visit("sources", question.sources);
  visit("copies", question.copies);
}

void fields(Is<Online> auto& online, auto& visit) {
  visit("rule", online.options.method);
  visit("matching", online.options.matching);
  visit("trust_majority", online.options.trust_majority);
  visit("tolerance", online.options.tolerance);
  visit("budget", online.options.budget);
  visit("window", online.window);
  visit("seen", online.seen);
  visit("confidences", online.confidences);
  visit("group_column", online.group_column);
  visit("source_column", online.source_column);
  visit("model", online.model);
  visit("questions", online.questions);
}

template <class T>
concept Optional = requires(T value) { value.has_value(); };

template <class T>
concept List = std::ranges::range<T> && !std::same_as<T, std::string>;

}  // namespace tact::schema
