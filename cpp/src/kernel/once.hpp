#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <mutex>

namespace tact::kernel {

// As an array of std::once_flag, but with no call into the C library once the work is done.
template <std::size_t Size>
class Once {
 public:
  void call(std::size_t index, const auto& work) {
    if (done_[index].load(std::memory_order_acquire)) [[likely]]
      return;
    const std::lock_guard lock(working_);
    if (!done_[index]) work();
    done_[index] = true;
  }

 private:
  std::array<std::atomic<bool>, Size> done_{};
  std::mutex working_;
};

}  // namespace tact::kernel
