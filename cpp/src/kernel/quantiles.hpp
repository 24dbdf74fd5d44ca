#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Among n ranked samples, entry d of a list of quantiles is the normal quantile of midrank d / 2,
// and entry 0, for the unranked, is 0. Mirrored ranks have exactly opposite quantiles.
namespace tact::kernel {

inline constexpr std::size_t most_tabled = 1024;

// The list for up to `most_tabled` samples. It is made on first use, and never changes.
const double* tabled_quantiles(std::size_t ranked);

// Lists past the table. Computes only the entries that are asked for, and keeps them while the
// number of samples stays the same.
class SparseQuantiles {
 public:
  const double* covering(std::span<const std::int64_t> doubled_ranks, std::size_t ranked);

 private:
  std::vector<double> list_;
  std::vector<std::uint8_t> wanted_;
};

}  // namespace tact::kernel
