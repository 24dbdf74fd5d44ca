// One question's answers, and sums over each of them, for the rules that need more than a winner.

#if defined(TACT_KERNEL_TOTALS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_TOTALS_INL
#undef TACT_KERNEL_TOTALS_INL
#else
#define TACT_KERNEL_TOTALS_INL
#endif

#include <bit>
#include <cmath>

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Each round takes the first sample left, and strikes out all that agree with it.
template <std::size_t Size>
HWY_INLINE std::int32_t group_within(std::span<const std::int32_t> codes, const Groups& groups) {
  constexpr std::size_t vectors = Size / word_lanes;
  const Words none = hn::Set(words, -1);
  std::array<Words, vectors> own;
  std::array<Words, vectors> numbers;
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<std::int32_t, Size> padded;
  std::fill(std::ranges::copy(codes, padded.begin()).out, padded.end(), -1);
#endif
  std::uint64_t left = 0;
#pragma GCC unroll 8
  for (std::size_t v = 0; v < vectors; ++v) {
#if HWY_MEM_OPS_MIGHT_FAULT
    own[v] = hn::LoadU(words, &padded[v * word_lanes]);
#else
    const std::size_t at = std::min(v * word_lanes, codes.size());
    const auto inside = hn::FirstN(words, codes.size() - at);
    own[v] = hn::IfThenElse(inside, hn::MaskedLoad(inside, words, codes.data() + at), none);
#endif
    numbers[v] = none;
    left |= bits_from(words, own[v] > none) << (v * word_lanes);
  }

  std::int32_t count = 0;
  for (; left != 0; ++count) {
    const int first = std::countr_zero(left);
    std::uint64_t members = 0;
#pragma GCC unroll 8
    for (std::size_t v = 0; v < vectors; ++v) {
      const auto same = hn::Eq(own[v], hn::Set(words, codes[first]));
      numbers[v] = hn::IfThenElse(same, hn::Set(words, count), numbers[v]);
      members |= bits_from(words, same) << (v * word_lanes);
    }
    groups.groups[count] = {codes[first], first, std::popcount(members)};
    left &= ~members;
  }
#pragma GCC unroll 8
  for (std::size_t v = 0; v < vectors; ++v) {
    hn::StoreU(numbers[v], words, groups.numbers + v * word_lanes);
  }
  return count;
}

inline std::int32_t group(std::span<const std::int32_t> codes, const Groups& groups) {
  if (codes.size() <= 16) return group_within<16>(codes, groups);
  return codes.size() <= 32 ? group_within<32>(codes, groups)
                            : group_within<most_grouped>(codes, groups);
}

HWY_INLINE double total_of(std::int32_t number, const std::int32_t* numbers,
                           std::span<const double> values) {
  const auto add_up = [&](std::size_t end) TACT_INLINE_LAMBDA {
    Real sum = real(0);
    for (std::size_t i = 0; i < end; i += lanes) {
      sum =
          add_if(load(numbers + i) == integer(number), sum, load(values.data(), i, values.size()));
    }
    return hn::GetLane(OneQuestion::sum(sum));
  };
  return values.size() <= 16 ? add_up(16) : add_up(values.size());
}

inline void total(const std::int32_t* numbers, std::span<const double> values,
                  std::span<double> totals) {
  if (totals.size() <= 2 * lanes && lanes >= 4) {
    for (std::int32_t number = 0; number < std::ssize(totals); ++number)
      totals[number] = total_of(number, numbers, values);
    return;
  }
  std::ranges::fill(totals, 0);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (numbers[i] >= 0) totals[numbers[i]] += values[i];
  }
}

inline Spread centre(std::span<const double> values, const std::int32_t* answers,
                     const Ruler& ruler, double* centred) {
  const std::size_t size = values.size();
  const Real shift = real(ruler.grid_shift);
  Real sum = real(0);
  Real lowest = real(HUGE_VAL);
  Real highest = real(-HUGE_VAL);
  std::size_t count = 0;
  for (std::size_t i = 0; i < size; i += lanes) {
    const Real value = load(values.data(), i, size);
    const Mask counts = hn::And(hn::And(before(i, size), has_answer(load(answers, i, size))),
                                hn::RebindMask(ints, hn::Eq(value, value)));
    const Real held = hn::Max(real(ruler.low), hn::Min(value, real(ruler.high)));
    const Real exact = (held * real(0.5) - real(ruler.low / 2)) * real(ruler.per_half_range);
    const Real place = (exact + shift) - shift;
    store(select(counts, place, real(-1)), centred + i);
    sum = add_if(counts, sum, place);
    lowest = select(counts, hn::Min(lowest, value), lowest);
    highest = select(counts, hn::Max(highest, value), highest);
    count += hn::CountTrue(ints, counts);
  }
  const Real mean =
      (OneQuestion::sum(sum) / real(static_cast<double>(std::max<std::size_t>(count, 1))) + shift) -
      shift;
  for (std::size_t i = 0; i < size; i += lanes) {
    const Real place = load(centred + i);
    store(zero_unless(place >= real(0), place - mean), centred + i);
  }
  return {hn::GetLane(mean), hn::GetLane(hn::MinOfLanes(reals, lowest)),
          hn::GetLane(OneQuestion::max(highest))};
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
