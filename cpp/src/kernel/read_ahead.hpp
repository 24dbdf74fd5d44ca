#pragma once

#include <hwy/cache_control.h>

#include <algorithm>

#include "kernel/kernel.hpp"

namespace tact::kernel {

// Blocks read their questions out of order, which the processor cannot foresee.
class ReadAhead {
 public:
  // The samples from this one on will be wanted next.
  void expect(const Batch& batch, std::int64_t sample) {
    constexpr std::int64_t distance = 1024;
    fetched_ = std::max(fetched_, sample);
    wanted_ = std::min(sample + distance, batch.offsets.back() - 8);
  }

  // Fetches a third of a block. Asking for all of it at once would stall.
  HWY_INLINE void step(const Batch& batch, std::int64_t block_size) {
    for (const auto end = std::min(fetched_ + block_size / 3, wanted_); fetched_ < end;
         fetched_ += 16) {
      hwy::Prefetch(batch.answers + fetched_);
      if (batch.confidences == nullptr) continue;
      hwy::Prefetch(batch.confidences + fetched_);
      hwy::Prefetch(batch.confidences + fetched_ + 8);
    }
  }

 private:
  std::int64_t fetched_ = 0;
  std::int64_t wanted_ = 0;
};

}  // namespace tact::kernel
