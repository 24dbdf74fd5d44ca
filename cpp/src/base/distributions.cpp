#include "base/distributions.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <cmath>

#include "base/math_policy.hpp"

namespace tact {

double fair_coin_at_most(std::int64_t heads, std::int64_t tosses) {
  const boost::math::binomial_distribution<double, MathPolicy> coin(static_cast<double>(tosses));
  return cdf(coin, static_cast<double>(heads));
}

double chi_squared_quantile(double p, double degrees_of_freedom) {
  return quantile(boost::math::chi_squared_distribution<double, MathPolicy>(degrees_of_freedom), p);
}

double sample_quantile(std::span<double> values, double p) {
  const double position = p * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
  std::nth_element(values.begin(), below, values.end());
  if (below + 1 == values.end()) return *below;
  const double above = *std::min_element(below + 1, values.end());
  if (above == *below) return above;
  const double fraction = position - std::floor(position);
  return *below * (1 - fraction) + above * fraction;
}

}  // namespace tact
