#include "kernel/quantiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/normal.hpp"
#include "kernel/once.hpp"

namespace tact::kernel {
namespace {

// Works from the lower tail, where the probability is the more precise.
void set_mirrored_quantiles(double* list, std::size_t ranked, std::size_t doubled_rank) {
  const std::size_t whole = 2 * ranked + 2;
  const std::size_t lower = std::min(doubled_rank, whole - doubled_rank);
  const double quantile = normal_quantile(static_cast<double>(lower) / static_cast<double>(whole));
  list[lower] = quantile;
  list[whole - lower] = 0.0 - quantile;  // never -0
}

}  // namespace

const double* tabled_quantiles(std::size_t ranked) {
  // The list for n starts at n squared. Only the pages in use take up memory.
  static std::array<double, (most_tabled + 1) * (most_tabled + 1)> table;
  static Once<most_tabled + 1> once;
  double* list = &table[ranked * ranked];
  once.call(ranked, [=] {
    for (std::size_t rank = 2; rank <= ranked + 1; ++rank) {
      set_mirrored_quantiles(list, ranked, rank);
    }
  });
  return list;
}

const double* SparseQuantiles::covering(std::span<const std::int64_t> doubled_ranks,
                                        std::size_t ranked) {
  if (list_.size() != 2 * ranked + 1) {
    list_.assign(2 * ranked + 1, std::numeric_limits<double>::quiet_NaN());
    list_[0] = 0;
  }
  // Marking them first lets the list be filled in order, which suits the cache.
  wanted_.assign(ranked + 2, 0);
  for (const std::size_t rank : doubled_ranks) wanted_[std::min(rank, 2 * ranked + 2 - rank)] = 1;
  for (std::size_t rank = 0; rank < wanted_.size(); ++rank) {
    if (wanted_[rank] != 0 && std::isnan(list_[rank]))
      set_mirrored_quantiles(list_.data(), ranked, rank);
  }
  return list_.data();
}

}  // namespace tact::kernel
