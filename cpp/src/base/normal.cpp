#include "base/normal.hpp"

#include <boost/math/distributions/normal.hpp>

#include "base/math_policy.hpp"

namespace tact {

double normal_quantile(double p) {
  return quantile(boost::math::normal_distribution<double, MathPolicy>(), p);
}

}  // namespace tact
