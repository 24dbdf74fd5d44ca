#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace tact::cli {

// How many parts to cut `size` into, so that none is much under `smallest`.
inline std::size_t part_count(std::size_t size, std::size_t smallest, int threads) {
  return std::max<std::size_t>(1, std::min(size / smallest, static_cast<std::size_t>(threads)));
}

// Runs the parts at once, the first on this thread. Throws the earliest part's exception.
inline void run_parts(std::size_t count, const std::function<void(std::size_t)>& run) {
  std::vector<std::future<void>> others;
  for (std::size_t part = 1; part < count; ++part) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, run, part));
  }
  run(0);
  for (auto& other : others) other.get();
}

}  // namespace tact::cli
