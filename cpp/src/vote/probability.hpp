#pragma once

#include <array>
#include <cstdint>

#include "vote/tally.hpp"

namespace tact {

// A logistic regression of "the winner is right" on its lead.
struct Calibration {
  using Features = std::array<double, 18>;

  std::int64_t samples;  // the most a question that it was fitted on
  Features coefficients;

  [[nodiscard]] Features features(const Lead& lead) const;
  [[nodiscard]] double probability(const Lead& lead) const;
};

}  // namespace tact
