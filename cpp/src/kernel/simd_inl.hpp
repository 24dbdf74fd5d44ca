// Vectors, and the working memory that every step of the kernel shares. Like each *_inl.hpp file,
// this is compiled once for each instruction set, which is what its unusual guard allows.

#if defined(TACT_KERNEL_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_SIMD_INL
#undef TACT_KERNEL_SIMD_INL
#else
#define TACT_KERNEL_SIMD_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr std::size_t lanes = HWY_LANES(double);
inline constexpr hn::ScalableTag<double> reals;
inline constexpr hn::ScalableTag<std::int64_t> ints;
inline constexpr hn::Rebind<std::int32_t, hn::ScalableTag<std::int64_t>> narrow_ints;
using Real = hn::Vec<decltype(reals)>;
using Int = hn::Vec<decltype(ints)>;
using Mask = hn::Mask<decltype(ints)>;

HWY_INLINE Real real(double x) { return hn::Set(reals, x); }
HWY_INLINE Int integer(std::integral auto x) { return hn::Set(ints, static_cast<std::int64_t>(x)); }
HWY_INLINE Int bits_of(Real x) { return hn::BitCast(ints, x); }
HWY_INLINE Real from_bits(Int x) { return hn::BitCast(reals, x); }

HWY_INLINE Real load(const double* from) { return hn::LoadU(reals, from); }
HWY_INLINE Int load(const std::int64_t* from) { return hn::LoadU(ints, from); }
HWY_INLINE Int load(const std::int32_t* from) {
  return hn::PromoteTo(ints, hn::LoadU(narrow_ints, from));
}
HWY_INLINE void store(Real x, double* to) { hn::StoreU(x, reals, to); }
HWY_INLINE void store(Int x, std::int64_t* to) { hn::StoreU(x, ints, to); }

// Reads no more than `count` values. The lanes past them are arbitrary.
template <class T>
HWY_INLINE auto load(const T* from, std::size_t count) {
  if (count >= lanes) return load(from);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<T, lanes> padded{};
  for (std::size_t i = 0; i < lanes; ++i) padded[i] = from[std::min(i, count - 1)];
  return load(padded.data());
#else
  const hn::Rebind<T, hn::ScalableTag<double>> tag;
  const auto values = hn::MaskedLoad(hn::FirstN(tag, count), tag, from);
  if constexpr (sizeof(T) == sizeof(double)) {
    return values;
  } else {
    return hn::PromoteTo(ints, values);
  }
#endif
}

template <class V>
HWY_INLINE V select(auto mask, V yes, V no) {
  return hn::IfThenElse(hn::RebindMask(hn::DFromV<V>(), mask), yes, no);
}

template <class V>
HWY_INLINE V zero_unless(auto mask, V x) {
  return hn::IfThenElseZero(hn::RebindMask(hn::DFromV<V>(), mask), x);
}

HWY_INLINE Int increment_if(Mask mask, Int count) {
#if HWY_TARGET == HWY_AVX3
  return select(mask, count + integer(1), count);
#else
  return count - hn::VecFromMask(ints, mask);
#endif
}

constexpr std::size_t round_up(std::size_t size, std::size_t step) {
  return (size + step - 1) / step * step;
}

// The two ways to lay samples out in vectors. Each says how to combine a question's lanes.
struct QuestionPerLane {
  static HWY_INLINE auto sum(auto x) { return x; }
  static HWY_INLINE auto max(auto x) { return x; }
};

struct OneQuestion {
  static HWY_INLINE auto sum(auto x) { return hn::SumOfLanes(hn::DFromV<decltype(x)>(), x); }
  static HWY_INLINE auto max(auto x) { return hn::MaxOfLanes(hn::DFromV<decltype(x)>(), x); }
};

// Samples in either layout, padded to whole vectors.
struct Samples {
  std::int64_t* keys;   // in the order of the confidences
  std::int64_t* codes;  // negative for no answer, and for padding
  std::int64_t* ranks;  // twice the midrank, or 0
  double* values;       // quantiles, then scores, then weights
  std::size_t size;
};

// Holds `Inline` samples on the stack, and more on the heap.
template <std::size_t Inline>
class Workspace {
 public:
  Workspace() {}  // NOLINT: the arrays are left uninitialised, for speed

  HWY_INLINE Samples samples(std::size_t count) {
    const std::size_t size = round_up(count, lanes);
    if (size <= Inline) return {keys_.data(), codes_.data(), ranks_.data(), values_.data(), size};
    more_ints_.resize(std::max(more_ints_.size(), 3 * size));
    more_values_.resize(std::max(more_values_.size(), size));
    std::int64_t* first = more_ints_.data();
    return {first, first + size, first + 2 * size, more_values_.data(), size};
  }

 private:
  HWY_ALIGN std::array<std::int64_t, Inline> keys_, codes_, ranks_;
  HWY_ALIGN std::array<double, Inline> values_;
  std::vector<std::int64_t> more_ints_;
  std::vector<double> more_values_;
};

inline constexpr std::int64_t unranked_key = std::numeric_limits<std::int64_t>::max() - 1;

HWY_INLINE Mask has_answer(Int code) { return code > integer(-1); }
HWY_INLINE Mask is_ranked(Int key) { return key < integer(unranked_key); }

// An integer that sorts as the confidence does, which leaves room above infinity for the unranked.
HWY_INLINE Int key_of(Real confidence, Int code) {
  const Int magnitude = bits_of(hn::Abs(confidence));
  const Int key = select(bits_of(confidence) < integer(0), integer(0) - magnitude, magnitude);
  const Mask is_number = hn::RebindMask(ints, hn::Eq(confidence, confidence));
  return select(hn::And(is_number, has_answer(code)), key, integer(unranked_key));
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
