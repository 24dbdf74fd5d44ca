// Distances between bitmaps, which rule out most pairs of texts as copies.

#if defined(TACT_KERNEL_BITMAPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BITMAPS_INL
#undef TACT_KERNEL_BITMAPS_INL
#else
#define TACT_KERNEL_BITMAPS_INL
#endif

#include <array>
#include <bit>

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

inline constexpr hn::ScalableTag<std::uint64_t> bitmap_words;
using Bits = hn::Vec<decltype(bitmap_words)>;

inline std::size_t first_within(std::size_t bits, std::span<const std::uint64_t> own,
                                std::span<const std::uint64_t> others) {
  static_assert(fewest_bitmap_words % lanes == 0);
  std::size_t index = 0;
  for (; !others.empty(); others = others.subspan(own.size()), ++index) {
    auto counts = hn::Zero(bitmap_words);
    for (std::size_t i = 0; i < own.size(); i += lanes) {
      counts = counts + hn::PopulationCount(hn::LoadU(bitmap_words, &own[i]) ^
                                            hn::LoadU(bitmap_words, &others[i]));
    }
    if (hn::GetLane(hn::SumOfLanes(bitmap_words, counts)) <= bits) break;
  }
  return index;
}

// Adds the next 2^Digits terms to that many binary digits, and returns what carries out of them.
template <std::size_t Digits>
HWY_INLINE Bits carry_of(Bits* digits, const auto& next_term) {
  if constexpr (Digits == 0) {
    return next_term();
  } else {
    const Bits a = carry_of<Digits - 1>(digits, next_term);
    const Bits b = carry_of<Digits - 1>(digits, next_term);
    Bits& digit = digits[Digits - 1];
    const Bits carry = (a & b) | ((a ^ b) & digit);
    digit = digit ^ a ^ b;
    return carry;
  }
}

inline void add_slices(const Slice* slices, std::span<const std::uint32_t> chosen,
                       std::span<Slice> sums) {
  constexpr std::size_t low_digits = std::countr_zero(slices_a_step);
  for (std::size_t word = 0; word < Slice{}.words.size(); word += lanes) {
    std::array<Bits, low_digits> low;
    for (std::size_t i = 0; i < low_digits; ++i)
      low[i] = hn::Load(bitmap_words, &sums[i].words[word]);
    for (auto next = chosen.begin(); next != chosen.end();) {
      Bits carry = carry_of<low_digits>(low.data(), [&]() TACT_INLINE_LAMBDA {
        return hn::Load(bitmap_words, &slices[*next++].words[word]);
      });
      for (Slice& high : sums.subspan(low_digits)) {
        const Bits digit = hn::Load(bitmap_words, &high.words[word]);
        hn::Store(digit ^ carry, bitmap_words, &high.words[word]);
        carry = carry & digit;
      }
    }
    for (std::size_t i = 0; i < low_digits; ++i)
      hn::Store(low[i], bitmap_words, &sums[i].words[word]);
  }
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
