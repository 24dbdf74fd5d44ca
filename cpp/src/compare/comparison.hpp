#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/distributions.hpp"

// Held-out evidence, as it is saved. docs/formats.md describes each field.
namespace tact {

struct RuleResult {
  std::string rule;
  double accuracy = 0;
  double gain = 0;
  double conf_low = 0;
  double conf_high = 0;
  double p_value = 1;
};

struct CurvePoint {
  std::int64_t samples = 0;
  std::int64_t questions = 0;
  double pass = 0;
  double majority = 0;
  double automatic = 0;
};

struct CalibrationBin {
  double probability = 0;
  double accuracy = 0;
  std::int64_t questions = 0;
};

struct CoveragePoint {
  double coverage = 0;
  double min_probability = 0;
  double accuracy = 0;
};

struct ProbabilityResult {
  double brier = 0;
  double brier_share = 0;
  double calibration_error = 0;
  std::vector<CalibrationBin> bins;
  std::vector<CoveragePoint> coverage;
};

struct StoppingResult {
  std::string rule;
  double tolerance = not_a_number;
  double samples = 0;
  double accuracy = 0;
};

struct Comparison {
  std::string verdict;
  std::int64_t questions = 0;
  std::int64_t folds = 0;
  double samples = 0;
  std::vector<RuleResult> rules;
  double one_sample = 0;
  double ceiling = 0;
  std::vector<CurvePoint> curve;
  std::optional<ProbabilityResult> probability;
  std::vector<StoppingResult> stopping;
};

}  // namespace tact
