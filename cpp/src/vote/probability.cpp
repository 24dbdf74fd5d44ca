#include "vote/probability.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace tact {

Calibration::Features Calibration::features(const Lead& lead) const {
  // More samples than the fit saw earn no more certainty than it measured.
  const auto size = static_cast<double>(std::min<std::int64_t>(lead.samples, samples));
  const double votes = lead.samples > samples ? lead.votes * size / lead.samples : lead.votes;
  const double vote_odds = quick_log(2 * votes + 1) - quick_log(2 * (size - votes) + 1);
  const std::array terms{1.0, vote_odds, lead.log_chance, lead.gap / 2, lead.level, lead.support};
  // Each term comes three times, so that its weight can change with the number of samples.
  const std::array by_size{1.0, 1 / std::sqrt(size) - 0.4, 1 / (size * size)};
  Features features;
#pragma GCC unroll 32
  for (std::size_t i = 0; i < std::tuple_size_v<Features>; ++i) {
    features[i] = terms[i % terms.size()] * by_size[i / terms.size()];
  }
  return features;
}

double Calibration::probability(const Lead& lead) const {
  return 1 / (1 + std::exp(-dot(features(lead), coefficients)));
}

}  // namespace tact
