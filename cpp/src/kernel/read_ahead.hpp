#pragma once

#include <hwy/base.h>

#include <algorithm>

#include "kernel/kernel.hpp"

namespace tact::kernel {

// Blocks read their questions out of order, which the processor cannot foresee. This goes on past
// the end of a batch, where the next one usually lies: a prefetch is harmless at any address.
class ReadAhead {
 public:
  ReadAhead() = default;
  explicit ReadAhead(const Batch& batch)
      : answers_(reinterpret_cast<std::uintptr_t>(batch.answers)),
        confidences_(reinterpret_cast<std::uintptr_t>(batch.confidences)) {}

  // These samples will be wanted after the next block, which has about `block_size`.
  HWY_INLINE void expect(std::int64_t first, std::int64_t count, std::int64_t block_size) {
    fetched_ = std::max(fetched_, first);
    fetch_to(due_);
    due_ = std::min(fetched_ + block_size + block_size / 8, first + count);
    step_ = block_size / 6;
  }

  // Fetches part of a block. Asking for all of it at once would stall.
  HWY_INLINE void step() { fetch_to(std::min(fetched_ + step_, due_)); }

 private:
  HWY_INLINE void fetch_to(std::int64_t end) {
    std::int64_t next = fetched_;
    for (; next < end; next += 16) {
      fetch(answers_ + next * sizeof(std::int32_t));
      if (confidences_ == 0) continue;
      fetch(confidences_ + next * sizeof(double));
      fetch(confidences_ + (next + 8) * sizeof(double));
    }
    fetched_ = next;
  }

  static HWY_INLINE void fetch(std::uintptr_t address) {
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT: never dereferenced
  }

  std::uintptr_t answers_ = 0;
  std::uintptr_t confidences_ = 0;
  std::int64_t fetched_ = 0;
  std::int64_t due_ = 0;
  std::int64_t step_ = 0;
};

}  // namespace tact::kernel
