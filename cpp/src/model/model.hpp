#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answers/key.hpp"
#include "base/distributions.hpp"
#include "base/names.hpp"
#include "vote/probability.hpp"
#include "vote/rule.hpp"
#include "vote/stopping.hpp"

// A model as it is saved. docs/formats.md describes each field.
namespace tact {

enum class TermKind : std::uint8_t { gamma, votes, ranks, confidence, source };

struct Term {
  std::string term;
  TermKind kind = TermKind::gamma;
  double estimate = 0;
  double std_error = not_a_number;
  double conf_low = not_a_number;
  double conf_high = not_a_number;
};

// From the least to the greatest weight of a source, an unknown one included.
double source_range(std::span<const Term> terms);

struct GroupRecord {
  std::string name;
  std::int64_t questions = 0;
  std::int64_t informative = 0;
  double somers_d = not_a_number;
  double std_error = not_a_number;
  double gamma = 0;
  double trust = 1;
};

struct ConfidenceRecord {
  std::string name;
  Scale scale;
};

// What stopping at these log-odds lost, and the samples that it used, on the fit's data.
struct Threshold {
  double log_odds = 0;
  double loss = 0;
  double samples = 0;
};

struct Stopping {
  std::int64_t budget = 0;
  double tolerance = 0;
  Forecast forecast{};
  std::vector<Threshold> thresholds;  // rising
};

// The lowest threshold whose loss is tolerable, or one that is never reached.
double threshold_for(const auto& thresholds, double tolerance) {
  for (std::size_t i = 0; i < thresholds.size(); ++i) {
    if (thresholds[i].loss <= tolerance) return thresholds[i].log_odds;
  }
  return HUGE_VAL;
}

enum class Method : std::uint8_t {
  automatic,
  majority,
  tact,
  tact_lf,
  tact_semi,
  ranks,
  values,
  unlabelled
};

inline constexpr std::array<std::string_view, 8> method_names{
    "auto", "majority", "tact", "tact-lf", "tact-semi", "ranks", "values", "unlabelled"};

inline Method method_named(std::string_view name) {
  return static_cast<Method>(index_of_name(name, method_names, "rule"));
}

inline std::string_view name_of(Method method) {
  return method_names[static_cast<std::size_t>(method)];
}

constexpr bool is_linear(Method method) {
  return method == Method::ranks || method == Method::values;
}

enum class Cause : std::uint8_t {
  signal,
  dead_zone,
  too_few,
  no_confidence,
  requested,
  groups_differ,
  copies,
  no_tail,
  unconfirmed,
  tie_break,
  ambiguous,
  extreme_leader,
  labels_disagree
};

enum class Evidence : std::uint8_t { labels, agreement };

struct Model {
  Method rule = Method::majority;
  double gamma = 0;
  double somers_d = not_a_number;
  double std_error = not_a_number;
  std::int64_t informative = 0;
  Evidence evidence = Evidence::labels;
  Cause cause = Cause::too_few;
  std::string reason;
  std::string advice;
  double right_by_majority = not_a_number;
  double right_by_rule = not_a_number;

  std::int64_t questions = 0;
  std::int64_t labelled = 0;
  std::int64_t samples = 0;
  std::int64_t missing_answers = 0;
  std::int64_t missing_confidences = 0;
  std::int64_t infinite_confidences = 0;
  std::int64_t conflicting_labels = 0;
  answers::Matching matching = answers::Matching::merge;
  std::vector<ConfidenceRecord> confidences;
  std::optional<std::string> group_column;
  std::optional<std::string> source_column;

  std::vector<Term> terms;
  bool copy_weights = false;
  std::vector<GroupRecord> groups;
  double unseen_trust = 1;
  std::optional<Calibration> probability;
  std::optional<Stopping> stopping;
};

}  // namespace tact
