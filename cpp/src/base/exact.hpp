#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

// Floating-point sums depend on their order. These do not, so nothing need be sorted first.
namespace tact {

// Rounds numbers so that any sum of them, up to `bound` in size, is exact.
class Grid {
 public:
  explicit Grid(double bound)
      : shift_(6 * std::bit_cast<double>(std::bit_cast<std::uint64_t>(bound) & exponent_bits)) {}

  [[nodiscard]] double shift() const { return shift_; }
  [[nodiscard]] double round(double x) const { return (x + shift_) - shift_; }

 private:
  static constexpr std::uint64_t exponent_bits = 0x7ffULL << 52U;
  double shift_;
};

// For values of which at most `nonzero` are not 0.
inline void make_sums_exact(std::span<double> values, std::int32_t nonzero) {
  double largest = 0;
  for (const double value : values) largest = std::max(largest, std::abs(value));
  const Grid grid(largest * nonzero);
  for (double& value : values) value = grid.round(value);
}

// A fixed-point total of finite numbers below 2^63 in size, good to 2^-62 for each.
class ExactSum {
 public:
  void operator+=(double x) {
    const auto whole = static_cast<std::int64_t>(x);
    whole_ += whole;
    fraction_ += static_cast<std::int64_t>((x - static_cast<double>(whole)) * 0x1p62);
  }

  [[nodiscard]] double value() const {
    return static_cast<double>(whole_) + static_cast<double>(fraction_) * 0x1p-62;
  }

 private:
  __extension__ __int128 whole_ = 0;
  __extension__ __int128 fraction_ = 0;
};

}  // namespace tact
