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
#include <cstring>
#include <limits>
#include <vector>

#define TACT_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))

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

// 32-bit integers, of which a vector holds twice as many.
inline constexpr std::size_t word_lanes = HWY_LANES(std::int32_t);
inline constexpr hn::ScalableTag<std::int32_t> words;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Real real(double x) { return hn::Set(reals, x); }
HWY_INLINE Int integer(std::integral auto x) { return hn::Set(ints, static_cast<std::int64_t>(x)); }
HWY_INLINE Int bits_of(Real x) { return hn::BitCast(ints, x); }
HWY_INLINE Words word(std::integral auto x) { return hn::Set(words, static_cast<std::int32_t>(x)); }
HWY_INLINE Real from_bits(Int x) { return hn::BitCast(reals, x); }

HWY_INLINE Real load(const double* from) { return hn::LoadU(reals, from); }
HWY_INLINE Int load(const std::int64_t* from) { return hn::LoadU(ints, from); }
HWY_INLINE Int load(const std::int32_t* from) {
  return hn::PromoteTo(ints, hn::LoadU(narrow_ints, from));
}
HWY_INLINE void store(Real x, double* to) { hn::StoreU(x, reals, to); }
HWY_INLINE void store(Int x, std::int64_t* to) { hn::StoreU(x, ints, to); }
HWY_INLINE void store(Words x, std::int32_t* to) { hn::StoreU(x, words, to); }
HWY_INLINE Words load_words(const std::int32_t* from) { return hn::LoadU(words, from); }
HWY_INLINE Real load_reals(const std::int32_t* from) {
  return hn::PromoteTo(reals, hn::LoadU(narrow_ints, from));
}

// A vector from `at` on, without reading past `size`. The lanes past it are arbitrary.
template <class T>
HWY_INLINE auto load(const T* from, std::size_t at, std::size_t size) {
  if (at + lanes <= size) [[likely]]
    return load(from + at);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<T, lanes> padded{};
  for (std::size_t i = 0; i < lanes; ++i) padded[i] = at + i < size ? from[at + i] : 0;
  return load(padded.data());
#else
  const hn::Rebind<T, hn::ScalableTag<double>> tag;
  at = std::min(at, size);
  const auto values = hn::MaskedLoad(hn::FirstN(tag, size - at), tag, from + at);
  if constexpr (sizeof(T) == sizeof(double)) {
    return values;
  } else {
    return hn::PromoteTo(ints, values);
  }
#endif
}

// Iota from a variable would be built in memory, a lane at a time.
HWY_INLINE Int counting_from(std::size_t first) { return hn::Iota(ints, 0) + integer(first); }

// The lanes of a vector from `at` on that come before `size`.
HWY_INLINE Mask before(std::size_t at, std::size_t size) {
  return counting_from(at) < integer(size);
}

template <class V>
HWY_INLINE V select(auto mask, V yes, V no) {
  return hn::IfThenElse(hn::RebindMask(hn::DFromV<V>(), mask), yes, no);
}

template <class V>
HWY_INLINE V zero_unless(auto mask, V x) {
  return hn::IfThenElseZero(hn::RebindMask(hn::DFromV<V>(), mask), x);
}

// AVX-512 keeps a mask as bits and can apply one to any step. Others keep it as a vector.
#if HWY_TARGET == HWY_AVX3
template <class V>
HWY_INLINE V add_if(auto mask, V sum, V x) {
  return select(mask, sum + x, sum);
}
HWY_INLINE auto increment_if(auto mask, auto count) {
  return add_if(mask, count, hn::Set(hn::DFromV<decltype(count)>(), 1));
}
HWY_INLINE Mask and_differs(Mask mask, Int a, Int b) {
  return {_mm512_mask_cmpneq_epi64_mask(mask.raw, a.raw, b.raw)};
}
HWY_INLINE auto and_differs(hn::Mask<decltype(words)> mask, Words a, Words b) {
  return decltype(mask){_mm512_mask_cmpneq_epi32_mask(mask.raw, a.raw, b.raw)};
}
template <class Tag>
HWY_INLINE void store_mask(hn::Mask<Tag> mask, Tag, hn::TFromD<Tag>* room, std::size_t index) {
  std::memcpy(reinterpret_cast<char*>(room) + index * sizeof mask, &mask, sizeof mask);
}
template <class Tag>
HWY_INLINE hn::Mask<Tag> load_mask(Tag, const hn::TFromD<Tag>* room, std::size_t index) {
  hn::Mask<Tag> mask;
  std::memcpy(&mask, reinterpret_cast<const char*>(room) + index * sizeof mask, sizeof mask);
  return mask;
}
#else
template <class V>
HWY_INLINE V add_if(auto mask, V sum, V x) {
  return sum + zero_unless(mask, x);
}
HWY_INLINE auto increment_if(auto mask, auto count) {
  const hn::DFromV<decltype(count)> tag;
  return count - hn::VecFromMask(tag, hn::RebindMask(tag, mask));
}
HWY_INLINE auto and_differs(auto mask, auto a, auto b) { return hn::AndNot(a == b, mask); }
template <class Tag>
HWY_INLINE void store_mask(hn::Mask<Tag> mask, Tag tag, hn::TFromD<Tag>* room, std::size_t index) {
  hn::Store(hn::VecFromMask(tag, mask), tag, room + index * hn::Lanes(tag));
}
template <class Tag>
HWY_INLINE hn::Mask<Tag> load_mask(Tag tag, const hn::TFromD<Tag>* room, std::size_t index) {
  return hn::MaskFromVec(hn::Load(tag, room + index * hn::Lanes(tag)));
}
#endif

template <class Tag>
HWY_INLINE std::uint64_t bits_from(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return hn::Lanes(tag) > 8 ? bytes[0] | bytes[1] << 8U : bytes[0];  // a wider read would stall
}

constexpr std::size_t round_up(std::size_t size, std::size_t step) {
  return (size + step - 1) / step * step;
}

// The longest question that takes a lane, and the longest that is ranked by comparing all pairs.
inline constexpr std::size_t most_rows = 1024;
inline constexpr std::size_t most_paired = 64;

// The two ways to lay samples out. Each says how far apart a question's vectors of doubles lie,
// and how to combine its lanes.
struct QuestionPerLane {
  static constexpr std::size_t stride = word_lanes;
  static HWY_INLINE auto sum(auto x) { return x; }
  static HWY_INLINE auto max(auto x) { return x; }
};

struct OneQuestion {
  static constexpr std::size_t stride = lanes;
  static HWY_INLINE auto sum(auto x) { return hn::SumOfLanes(hn::DFromV<decltype(x)>(), x); }
  static HWY_INLINE auto max(auto x) { return hn::MaxOfLanes(hn::DFromV<decltype(x)>(), x); }
};

// One question's samples, padded to an even number of vectors.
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
    const std::size_t size = round_up(count, 2 * lanes);
    if (size <= Inline) return {keys_.data(), codes_.data(), ranks_.data(), values_.data(), size};
    more_ints_.resize(std::max(more_ints_.size(), 3 * size + lanes));
    more_values_.resize(std::max(more_values_.size(), size + lanes));
    std::int64_t* first = aligned(more_ints_.data());
    return {first, first + size, first + 2 * size, aligned(more_values_.data()), size};
  }

 private:
  static auto* aligned(auto* start) {
    return start + -reinterpret_cast<std::uintptr_t>(start) % sizeof(Real) / sizeof *start;
  }

  HWY_ALIGN std::array<std::int64_t, Inline> keys_, codes_, ranks_;
  HWY_ALIGN std::array<double, Inline> values_;
  std::vector<std::int64_t> more_ints_;
  std::vector<double> more_values_;
};

inline constexpr std::int64_t unranked_key = std::numeric_limits<std::int64_t>::max() - 1;

HWY_INLINE auto has_answer(auto code) { return code > hn::Set(hn::DFromV<decltype(code)>(), -1); }
HWY_INLINE Mask is_ranked(Int key) { return key < integer(unranked_key); }

// An integer that sorts as the confidence does, which leaves room above infinity for the unranked.
HWY_INLINE Int key_of(Real confidence, Int code) {
  const Int magnitude = bits_of(hn::Abs(confidence));
  const Int key = select(bits_of(confidence) < integer(0), integer(0) - magnitude, magnitude);
  const Mask is_number = hn::RebindMask(ints, hn::Eq(confidence, confidence));
  return select(hn::And(is_number, has_answer(code)), key, integer(unranked_key));
}

HWY_INLINE Real confidence_of(Int key) {
  return hn::CopySign(from_bits(hn::Abs(key)), from_bits(key));
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
