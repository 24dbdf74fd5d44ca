#pragma once

#include <boost/math/policies/policy.hpp>

namespace tact {

// Long double differs between processors, so Boost must not promote to it.
using MathPolicy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace tact
