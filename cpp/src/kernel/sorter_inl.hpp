// Reads questions, one into each lane, and puts their samples in order of confidence.

#if defined(TACT_KERNEL_SORTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_SORTER_INL
#undef TACT_KERNEL_SORTER_INL
#else
#define TACT_KERNEL_SORTER_INL
#endif

#include <bit>

#include "kernel/network_inl.hpp"
#include "kernel/read_ahead.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// A confidence is sorted as one number with what it carries, which takes the place of its last
// bits: those set here. What is left of it is its head. A small answer goes with a float, so twice
// as many sort at once. The others go with a double, and a position leaves the longest head.
enum class Carry : std::int64_t {
  small_answer = 15,
  answer = 0xffff'ffff,
  position = most_rows - 1
};

constexpr bool is_small(std::int32_t code) {
  return code <= static_cast<std::int64_t>(Carry::small_answer);
}

// What a sample sorts as if it has no confidence, and if it has no answer or is padding. The low
// word of `absent` is -1.
inline constexpr double unranked = 0x1p1000;
inline constexpr double absent = std::numeric_limits<double>::max();
inline constexpr float small_unranked = 0x1p127F;
inline constexpr std::int32_t small_absent = std::numeric_limits<std::int32_t>::max();

// A row of 64-bit numbers takes two vectors, unless there are no vectors.
inline constexpr std::size_t halves = word_lanes / lanes;

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Words low_words(Int only, Int) { return word(hn::GetLane(only)); }
HWY_INLINE Words high_words(Int only, Int) { return word(hn::GetLane(only) >> 32); }
#else
HWY_INLINE Words low_words(Int first, Int second) {
  return hn::ConcatEven(words, hn::BitCast(words, second), hn::BitCast(words, first));
}
HWY_INLINE Words high_words(Int first, Int second) {
  return hn::ConcatOdd(words, hn::BitCast(words, second), hn::BitCast(words, first));
}
#endif

// The batch must extend past each start by the longest size, in whole steps of rows. What is
// written to `rows` is padded with absent samples up to `count`.
struct Sorter {
  const std::int32_t* answers;
  const double* confidences;
  const std::int64_t* starts;
  const std::int64_t* sizes;
  std::size_t shortest;
  std::size_t longest;

  HWY_INLINE void copy_answers(std::int64_t* rows, std::size_t count) const {
    for (std::size_t first = 0; first < longest; first += lanes) {
      store_rows(read(first, bits_of(real(absent)),
                      [](Int code, std::size_t) TACT_INLINE_LAMBDA { return code; }),
                 rows + first * lanes);
    }
    pad(rows, count);
  }

  template <Carry What>
  HWY_NOINLINE void sort(std::int64_t* HWY_RESTRICT rows, std::size_t count,
                         ReadAhead& ahead) const {
    const auto packed = [&](std::size_t first) TACT_INLINE_LAMBDA {
      return read(first, bits_of(real(absent)), [&](Int code, std::size_t at) TACT_INLINE_LAMBDA {
        if constexpr (What == Carry::position)
          code = select(has_answer(code), counting_from(first), code);
        return pack(load(confidences + at), code, integer(~static_cast<std::int64_t>(What)));
      });
    };
    sort_lanes(rows, longest, real(absent), packed, ahead);
    pad(rows, count);
  }

  // Takes a word's worth of questions. Fails if an answer is not small.
  HWY_NOINLINE bool sort_small([[maybe_unused]] std::int64_t* HWY_RESTRICT rows,
                               [[maybe_unused]] ReadAhead& ahead) const {
#if HWY_TARGET == HWY_SCALAR
    return false;
#else
    const hn::ScalableTag<float> floats;
    const hn::Half<decltype(floats)> half;
    const Words counting = hn::Iota(words, 0);
    const auto zip = hn::IndicesFromVec(
        words, hn::ShiftRight<1>(counting) +
                   hn::ShiftLeft<std::countr_zero(lanes)>(hn::And(counting, word(1))));
    const Words carried = word(static_cast<std::int64_t>(Carry::small_answer));
    Words largest = word(0);
    const auto packed = [&](std::size_t first) TACT_INLINE_LAMBDA {
      // Two questions share each 64-bit lane.
      Tile tile = rows_from([&](std::size_t lane) TACT_INLINE_LAMBDA {
        const std::int64_t even = starts[2 * lane];
        const std::int64_t odd = starts[2 * lane + 1];
        const Words code = hn::Combine(words, hn::LoadU(narrow_ints, answers + first + odd),
                                       hn::LoadU(narrow_ints, answers + first + even));
        const auto rounded =
            hn::Combine(floats, hn::DemoteTo(half, load(confidences + first + odd)),
                        hn::DemoteTo(half, load(confidences + first + even)));
        // Adding 0 turns -0 into 0, and Min turns a NaN into its second argument.
        const Words bits = hn::BitCast(
            words, hn::Min(rounded + hn::Zero(floats), hn::Set(floats, small_unranked)));
        const Words key = hn::Xor(bits, hn::And(hn::ShiftRight<31>(bits), word(small_absent)));
        largest = hn::Max(largest, code);
        const Words sample =
            select(has_answer(code), hn::OrAnd(code, key, hn::Not(carried)), word(small_absent));
        return hn::BitCast(ints, hn::TableLookupLanes(sample, zip));
      });
      if (first + lanes > shortest)
        cut(tile, low_words(load(sizes), load(sizes + lanes)) - word(first), word(small_absent));
      return tile;
    };
    sort_lanes(rows, longest, word(small_absent), packed, ahead);
    return hn::AllFalse(words, largest > carried);
#endif
  }

  // The number of different confidences in each lane, by all their bits.
  HWY_NOINLINE Int count_distinct(std::int64_t* HWY_RESTRICT room, ReadAhead& ahead) const {
    const auto keys = [&](std::size_t first) TACT_INLINE_LAMBDA {
      return read(first, integer(unranked_key), [&](Int code, std::size_t at) TACT_INLINE_LAMBDA {
        return key_of(load(confidences + at), code);
      });
    };
    sort_lanes(room, longest, integer(unranked_key), keys, ahead);
    Int distinct = integer(0);
    Int next = integer(unranked_key);
    for (std::size_t row = longest; row-- > 0;) {
      const Int key = load(room + row * lanes);
      distinct = increment_if(key < next, distinct);
      next = key;
    }
    return distinct;
  }

 private:
  // A tile of make(codes, their place in the batch), from row `first` on.
  [[nodiscard]] HWY_INLINE Tile read(std::size_t first, Int padding, const auto& make) const {
    Tile tile = rows_from([&](std::size_t lane) TACT_INLINE_LAMBDA {
      return make(load(answers + first + starts[lane]), first + starts[lane]);
    });
    if (first + lanes > shortest) cut(tile, load(sizes) - integer(first), padding);
    return tile;
  }

  // Keeps as many rows of each lane as are `left`.
  template <class V>
  static HWY_INLINE void cut(Tile& tile, V left, V padding) {
    const hn::DFromV<V> tag;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < lanes; ++i) {
      const auto inside = left > hn::Set(tag, static_cast<std::int8_t>(i));
      tile[i] = hn::BitCast(ints, select(inside, hn::BitCast(tag, tile[i]), padding));
    }
  }

  HWY_INLINE void pad(std::int64_t* rows, std::size_t count) const {
    for (std::size_t row = round_up(longest, lanes); row < count; ++row)
      store_row(real(absent), rows, row);
  }

  // A negative code makes a NaN, and Min turns a NaN into its second argument.
  static HWY_INLINE Int pack(Real confidence, Int code, Int head) {
    // A packed 0 would be subnormal, and some hosts set the processor to flush those.
    const Real held = hn::Max(hn::Min(confidence + real(1e-300), real(unranked)), real(-unranked));
    return bits_of(hn::Min(from_bits(hn::OrAnd(code, bits_of(held), head)), real(absent)));
  }
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
