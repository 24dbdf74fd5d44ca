#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace tact {

// As std::log, but from a table for the small counts that it is most often given.
inline double quick_log(double x) {
  static const auto logs = [] {
    std::array<double, 130> table{};
    for (std::size_t n = 0; n < table.size(); ++n) table[n] = std::log(static_cast<double>(n));
    return table;
  }();
  if (!(x >= 0 && x < logs.size())) return std::log(x);
  const auto count = static_cast<std::int32_t>(x);
  return count == x ? logs[count] : std::log(x);
}

// In three strands, which the processor can add side by side.
template <std::size_t Size>
double dot(const std::array<double, Size>& a, const std::array<double, Size>& b) {
  std::array<double, 3> sums{};
#pragma GCC unroll 32
  for (std::size_t i = 0; i < Size; ++i) sums[i % 3] += a[i] * b[i];
  return sums[0] + sums[1] + sums[2];
}

}  // namespace tact
