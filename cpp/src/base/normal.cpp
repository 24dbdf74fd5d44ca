#include "base/normal.hpp"

#include <boost/math/distributions/normal.hpp>

namespace tact {

// Long double differs between processors, so Boost must not promote to it.
using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double normal_quantile(double p) {
  return quantile(boost::math::normal_distribution<double, Policy>(), p);
}

}  // namespace tact
