#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernel/kernel.hpp"
#include "text/bitmaps.hpp"

namespace tact::text {

// Measures a bitmap against a batch of 512 others at once. Each is reduced to its quirks, the bits
// in which it differs from the majority, and texts that follow one template have few.
class SlicedBitmaps {
 public:
  static constexpr std::size_t batch_size = 512;

  explicit SlicedBitmaps(Bitmaps bitmaps);

  struct Probe {
    std::vector<std::uint32_t> quirks;
    std::size_t allowance;
  };

  // For finding the bitmaps that are within `bits` of one.
  [[nodiscard]] Probe probe(std::size_t one, std::size_t bits) const;

  // Makes a batch of the bitmaps from `first` on.
  void load(std::size_t first);

  // Marks those in the batch that the probe finds, and maybe some that are one bit farther.
  kernel::Slice near(const Probe& probe);

 private:
  [[nodiscard]] std::vector<std::uint32_t> quirks_of(std::size_t one) const;

  Bitmaps bitmaps_;
  std::vector<std::uint64_t> majority_;
  std::vector<kernel::Slice> lacks_;        // for each quirk; and last, a blank one to pad probes
  std::vector<kernel::Slice> half_counts_;  // of each bitmap's quirks
  std::vector<kernel::Slice> sums_;
};

}  // namespace tact::text
