#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "fit/somers.hpp"
#include "model/model.hpp"

namespace tact {

// How far to trust the first confidence column, and why.
struct Judgement {
  Evidence evidence = Evidence::labels;
  Cause cause = Cause::too_few;
  Estimate estimate;
  GammaMap map = GammaMap::without_labels();
  double gamma = 0;  // for a question in no known group
  std::vector<Estimate> group_estimates;
  std::vector<double> group_gammas;

  [[nodiscard]] double largest_gamma() const {
    double largest = std::abs(gamma);
    for (const double other : group_gammas) largest = std::max(largest, std::abs(other));
    return largest;
  }

  [[nodiscard]] bool groups_differ() const {
    return std::ranges::any_of(group_gammas, [&](double other) { return other != gamma; });
  }

  void distrust(Cause why) {
    cause = why;
    gamma = 0;
    std::ranges::fill(group_gammas, 0);
  }
};

}  // namespace tact
