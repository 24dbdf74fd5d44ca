// Sorts every lane at once. A row is one vector: a sample from each question.

#if defined(TACT_KERNEL_NETWORK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_NETWORK_INL
#undef TACT_KERNEL_NETWORK_INL
#else
#define TACT_KERNEL_NETWORK_INL
#endif

#include <bit>

#include "kernel/read_ahead.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Rows are read in steps of this many, and sorted in runs that stay in registers.
inline constexpr std::size_t row_step = 8;
inline constexpr std::size_t run_length = 16;

template <class V, std::size_t Size>
using Rows = std::array<V, Size>;

template <class V>
HWY_INLINE V load_row(const std::int64_t* rows, std::size_t row) {
  return hn::BitCast(hn::DFromV<V>(), load(rows + row * lanes));
}

HWY_INLINE void store_row(auto x, std::int64_t* rows, std::size_t row) {
  store(hn::BitCast(ints, x), rows + row * lanes);
}

template <class V>
HWY_INLINE void order(V& low, V& high) {
  const V least = hn::Min(low, high);
  // For 64-bit lanes, more units can run Xor than Max.
  high = std::is_same_v<V, Words> ? hn::Max(low, high) : hn::Xor3(high, low, least);
  low = least;
}

// Batcher's odd-even sort, a layer at a time so that neighbouring steps do not wait for each other.
template <std::size_t Size>
constexpr auto odd_even_network() {
  std::array<std::array<std::size_t, 2>, Size == 8 ? 19 : 63> pairs{};
  auto next = pairs.begin();
  for (std::size_t half = 1; half < Size; half *= 2) {
    for (std::size_t stride = half; stride > 0; stride /= 2) {
      for (std::size_t low = 0, high = stride; high < Size; ++low, ++high) {
        if ((low & stride) == stride % half && (low ^ high) < 2 * half) *next++ = {low, high};
      }
    }
  }
  return pairs;
}

template <class V, std::size_t Size>
HWY_INLINE void store_rows(const Rows<V, Size>& run, std::int64_t* rows) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; ++i) store_row(run[i], rows, i);
}

// Sorts a run that rises and then falls, or the reverse.
template <class V>
HWY_INLINE void store_bitonic(std::int64_t* rows, const auto& row) {
  Rows<V, run_length> run;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < run_length; ++i) run[i] = row(i);
#pragma GCC unroll 4
  for (int level = std::countr_zero(run_length) - 1; level >= 0; --level) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < run_length; ++i) {
      if ((i >> level) % 2 == 0) order(run[i], run[i + (1U << level)]);
    }
  }
  store_rows(run, rows);
}

// Orders a row of one run with the same row of a later run, or with its mirror image. The lesser is
// returned, not stored.
template <class V, bool Mirrored>
HWY_INLINE V order_row(const std::int64_t* earlier, std::int64_t* later, std::size_t i) {
  const std::size_t partner = Mirrored ? run_length - 1 - i : i;
  V low = load_row<V>(earlier, i);
  V high = load_row<V>(later, partner);
  order(low, high);
  store_row(high, later, partner);
  return low;
}

// One step of a bitonic merge, between runs that are `stride` rows apart or mirrored about it.
template <class V, bool Mirrored>
HWY_INLINE void order_across(std::int64_t* rows, std::size_t count, std::size_t stride) {
  for (std::size_t row = stride; row < count; row = (row + run_length) | stride) {
    std::int64_t* earlier = rows + (row ^ (Mirrored ? 2 * stride - run_length : stride)) * lanes;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < run_length; ++i) {
      store_row(order_row<V, Mirrored>(earlier, rows + row * lanes, i), earlier, i);
    }
  }
}

// The last step between runs, and all those within them.
template <class V, bool Mirrored>
HWY_NOINLINE void finish_merges(std::int64_t* rows, std::size_t count) {
  for (std::size_t row = 0; row < count; row += run_length) {
    std::int64_t* run = rows + row * lanes;
    const bool earlier = (row & run_length) == 0;
    if (earlier && row + run_length < count) {
      store_bitonic<V>(run, [&](std::size_t i) TACT_INLINE_LAMBDA {
        return order_row<V, Mirrored>(run, run + run_length * lanes, i);
      });
    } else if (!earlier || !Mirrored) {
      store_bitonic<V>(run, [&](std::size_t i) TACT_INLINE_LAMBDA { return load_row<V>(run, i); });
    }
  }
}

using Tile = Rows<Int, lanes>;

template <class V, std::size_t Size>
HWY_INLINE void sort_run(std::int64_t* rows, std::size_t first, const auto& read) {
  Rows<V, Size> run;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; i += lanes) {
    const Tile tile = read(first + i);
#pragma GCC unroll 8
    for (std::size_t j = 0; j < lanes; ++j) run[i + j] = hn::BitCast(hn::DFromV<V>(), tile[j]);
  }
  static constexpr auto network = odd_even_network<Size>();
#pragma GCC unroll 64
  for (const auto& [low, high] : network) order(run[low], run[high]);
  store_rows(run, rows + first * lanes);
}

// Sorts as V the tiles that `read` gives, each from its first row, and pads them to whole runs with
// `greatest`. Every comparator puts the larger last, so those past the last run are left out.
template <class V>
HWY_INLINE void sort_lanes(std::int64_t* rows, std::size_t count, V greatest, const auto& read,
                           ReadAhead& ahead) {
  std::size_t row = 0;
  for (; row + run_length < count + row_step; row += run_length) {
    sort_run<V, run_length>(rows, row, read);
  }
  if (row < count) {
    sort_run<V, row_step>(rows, row, read);
    if (row == 0) return;
    for (std::size_t i = row_step; i < run_length; ++i) store_row(greatest, rows, row + i);
  }
  if (count > run_length) finish_merges<V, true>(rows, count);
  for (std::size_t half = 2 * run_length; half < count; half *= 2) {
    ahead.step();
    order_across<V, true>(rows, count, half);
    for (std::size_t stride = half / 2; stride > run_length; stride /= 2) {
      order_across<V, false>(rows, count, stride);
    }
    finish_merges<V, false>(rows, count);
  }
}

// The first round interleaves within blocks of two lanes, and the others deal out whole blocks.
HWY_INLINE void transpose([[maybe_unused]] Tile& tile) {
#if HWY_TARGET != HWY_SCALAR
  const auto deal = [&](std::size_t step, auto even, auto odd) TACT_INLINE_LAMBDA {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < lanes; ++i) {
      if ((i & step) != 0) continue;
      const Int first = tile[i];
      tile[i] = even(first, tile[i + step]);
      tile[i + step] = odd(first, tile[i + step]);
    }
  };
  deal(
      1, [](Int a, Int b) TACT_INLINE_LAMBDA { return hn::InterleaveLower(ints, a, b); },
      [](Int a, Int b) TACT_INLINE_LAMBDA { return hn::InterleaveUpper(ints, a, b); });
#if HWY_TARGET == HWY_AVX3
  const auto even = [](Int a, Int b) TACT_INLINE_LAMBDA {
    return Int{_mm512_shuffle_i64x2(a.raw, b.raw, 0x88)};
  };
  const auto odd = [](Int a, Int b)
                       TACT_INLINE_LAMBDA { return Int{_mm512_shuffle_i64x2(a.raw, b.raw, 0xdd)}; };
  deal(2, even, odd);
  deal(4, even, odd);
#elif HWY_TARGET == HWY_AVX2
  deal(
      2, [](Int a, Int b) TACT_INLINE_LAMBDA { return hn::ConcatLowerLower(ints, b, a); },
      [](Int a, Int b) TACT_INLINE_LAMBDA { return hn::ConcatUpperUpper(ints, b, a); });
#endif
#endif
}

// Takes a vector from each lane's question, and returns them as rows.
HWY_INLINE Tile rows_from(const auto& vector_of_lane) {
  Tile tile;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < lanes; ++lane) tile[lane] = vector_of_lane(lane);
  transpose(tile);
  return tile;
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
