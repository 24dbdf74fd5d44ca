#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "kernel/kernel.hpp"

namespace tact::text {

// Calls visit(bit) on each that is set.
void for_each_bit(std::uint64_t word, const auto& visit) {
  for (; word != 0; word &= word - 1) visit(static_cast<std::size_t>(std::countr_zero(word)));
}

// A bitmap for each of some texts, such that two differ in at least as many grams as bits.
class Bitmaps {
 public:
  explicit Bitmaps(std::size_t bits)
      : words_(std::max(std::bit_ceil(bits / 64), kernel::fewest_bitmap_words)) {}

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] std::size_t count() const { return bits_.size() / words_; }
  [[nodiscard]] std::span<const std::uint64_t> operator[](std::size_t one) const {
    return range(one, one + 1);
  }

  // A blank one.
  std::span<std::uint64_t> add() {
    bits_.resize(bits_.size() + words_);
    return view(bits_).last(words_);
  }

  // Shorter ones, which differ in no more bits.
  [[nodiscard]] Bitmaps folded(std::size_t bits) const {
    Bitmaps shorter(bits);
    shorter.bits_.resize(count() * shorter.words_);
    for (std::size_t one = 0; one < count(); ++one) {
      for (std::size_t word = 0; const std::uint64_t own : (*this)[one]) {
        shorter.bits_[one * shorter.words_ + (word++ & (shorter.words_ - 1))] ^= own;
      }
    }
    return shorter;
  }

  [[nodiscard]] bool near(std::size_t one, std::size_t other, std::size_t bits) const {
    return kernel::first_within(bits, (*this)[one], (*this)[other]) == 0;
  }

  // Calls visit(other) on the later ones that are within `bits` of one.
  void for_each_later_near(std::size_t one, std::size_t bits, const auto& visit) const {
    const std::size_t last = count();
    for (std::size_t other = one + 1;
         (other += kernel::first_within(bits, (*this)[one], range(other, last))) < last; ++other) {
      visit(other);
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
