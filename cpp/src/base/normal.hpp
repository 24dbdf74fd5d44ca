#pragma once

namespace tact {

// The standard normal quantile, for p strictly between 0 and 1.
double normal_quantile(double p);

}  // namespace tact
