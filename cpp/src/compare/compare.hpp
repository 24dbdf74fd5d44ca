#pragma once

#include <cstdint>

#include "base/work.hpp"
#include "compare/comparison.hpp"
#include "fit/fitter.hpp"
#include "table/questions.hpp"

namespace tact {

struct CompareOptions {
  FitOptions fit;
  std::int64_t max_samples = 0;  // 0: all
  std::uint64_t seed = 0;
  Progress progress;
};

// Scores every rule on labelled questions that it was not fitted to.
Comparison compare(const Questions& questions, const CompareOptions& options);

}  // namespace tact
