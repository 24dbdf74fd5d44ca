#pragma once

#include <cstdint>
#include <limits>
#include <span>

namespace tact {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// Standard errors on each side of a 95% interval.
inline constexpr double interval_width = 1.959963984540054;

// The chance of at most `heads` heads in `tosses` tosses of a fair coin.
double fair_coin_at_most(std::int64_t heads, std::int64_t tosses);

double chi_squared_quantile(double p, double degrees_of_freedom);

// With linear interpolation. Reorders `values`, which must not be empty.
double sample_quantile(std::span<double> values, double p);

}  // namespace tact
