// Distances between bitmaps, which rule out most pairs of texts as copies.

#if defined(TACT_KERNEL_BITMAPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BITMAPS_INL
#undef TACT_KERNEL_BITMAPS_INL
#else
#define TACT_KERNEL_BITMAPS_INL
#endif

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

inline std::size_t first_within(std::size_t bits, std::span<const std::uint64_t> own,
                                std::span<const std::uint64_t> others) {
  const hn::RebindToUnsigned<decltype(ints)> naturals;
  static_assert(fewest_bitmap_words % lanes == 0);
  std::size_t index = 0;
  for (; !others.empty(); others = others.subspan(own.size()), ++index) {
    auto counts = hn::Zero(naturals);
    for (std::size_t i = 0; i < own.size(); i += lanes) {
      counts = counts +
               hn::PopulationCount(hn::LoadU(naturals, &own[i]) ^ hn::LoadU(naturals, &others[i]));
    }
    if (hn::GetLane(hn::SumOfLanes(naturals, counts)) <= bits) break;
  }
  return index;
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
