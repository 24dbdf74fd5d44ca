#pragma once

#include <optional>

#include "compare/comparison.hpp"
#include "fit/fitter.hpp"

namespace tact {

// Judges held-out probabilities, beside those of a calibrated vote share.
class ProbabilityTrial {
 public:
  void add_fold(const Batch& training, const Batch& held_out, const Fitted& fitted);

  // None if some fold had too few labels to give probabilities.
  [[nodiscard]] std::optional<ProbabilityResult> result();

 private:
  struct Prediction {
    double probability;
    double from_share;
    double credit;
  };

  Bulk<Prediction> predictions_;
  bool complete_ = true;
};

}  // namespace tact
