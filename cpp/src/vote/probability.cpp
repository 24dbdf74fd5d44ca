#include "vote/probability.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tact {

Calibration::Features Calibration::features(const Lead& lead) const {
  // More samples than the fit saw earn no more certainty than it measured.
  const auto size = static_cast<double>(std::min<std::int64_t>(lead.samples, samples));
  const double votes = lead.votes * size / lead.samples;
  const double vote_odds = std::log((votes + 0.5) / (size - votes + 0.5));
  const std::array terms{1.0, vote_odds, lead.log_chance, lead.gap / 2, lead.level, lead.support};
  // Each term comes three times, so that its weight can change with the number of samples.
  const std::array by_size{1.0, 1 / std::sqrt(size) - 0.4, 1 / (size * size)};
  Features features;
  for (std::size_t i = 0; i < features.size(); ++i) {
    features[i] = terms[i % terms.size()] * by_size[i / terms.size()];
  }
  return features;
}

double Calibration::probability(const Lead& lead) const {
  const Features terms = features(lead);
  const double log_odds = std::inner_product(terms.begin(), terms.end(), coefficients.begin(), 0.0);
  return 1 / (1 + std::exp(-log_odds));
}

}  // namespace tact
