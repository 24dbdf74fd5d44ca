#pragma once

#include <cstdint>
#include <functional>

#include "base/error.hpp"

namespace tact {

// The caller's view of a long call, and its way to end one.
struct Progress {
  std::int32_t (*callback)(void* context, std::int64_t done, std::int64_t total) = nullptr;
  void* context = nullptr;

  void report(std::int64_t done, std::int64_t total) const {
    if (callback != nullptr && callback(context, done, total) != 0) {
      throw Error(Fault::cancelled, "cancelled");
    }
  }
};

using Worker = std::function<void(std::int64_t task)>;

// Runs tasks 0 to count - 1 on up to `threads` threads, each with a worker of its own. If tasks
// fail, the first one's exception is thrown, whatever the timing.
void share_tasks(std::int64_t count, std::int32_t threads, const Progress& progress,
                 const std::function<Worker()>& make_worker);

}  // namespace tact
