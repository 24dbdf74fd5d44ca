#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "kernel/kernel.hpp"

namespace tact::text {

// A bitmap for each of some texts, such that two differ in at least as many grams as bits.
class Bitmaps {
 public:
  explicit Bitmaps(std::size_t bits)
      : words_(std::max(std::bit_ceil(bits / 64), kernel::fewest_bitmap_words)) {}

  [[nodiscard]] std::size_t words() const { return words_; }

  // A blank one.
  std::span<std::uint64_t> add() {
    bits_.resize(bits_.size() + words_);
    return view(bits_).last(words_);
  }

  // Calls visit(other) on those from `first` up to `last` that are within `bits` of one.
  void for_each_near(std::size_t one, std::size_t bits, std::size_t first, std::size_t last,
                     const auto& visit) const {
    for (; (first += kernel::first_within(bits, range(one, one + 1), range(first, last))) < last;
         ++first) {
      visit(first);
    }
  }

 private:
  [[nodiscard]] std::span<const std::uint64_t> range(std::size_t first, std::size_t last) const {
    return {bits_.data() + first * words_, bits_.data() + last * words_};
  }

  std::size_t words_;
  Scratch<std::uint64_t, 256> bits_;
};

}  // namespace tact::text
