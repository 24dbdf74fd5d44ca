#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace tact {

// SplitMix64's finaliser (Steele, Lea and Flood 2014): a bijection that spreads every bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31U);
}

inline constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15ULL;

constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t x) {
  return mix((seed + 1) * golden_ratio + x);
}

// The standard library's distributions and shuffle differ between vendors; these do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  std::uint64_t bits() { return mix(state_ += golden_ratio); }

  // Strictly between 0 and 1.
  double uniform() { return (static_cast<double>(bits() >> 12U) + 0.5) * 0x1p-52; }

  // From 0 up to `limit`, which is below 2^32.
  std::size_t below(std::size_t limit) { return ((bits() >> 32U) * limit) >> 32U; }

  void shuffle(auto& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tact
