// Sorts every lane at once. A row is one vector: a sample from each question.

#if defined(TACT_KERNEL_NETWORK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_NETWORK_INL
#undef TACT_KERNEL_NETWORK_INL
#else
#define TACT_KERNEL_NETWORK_INL
#endif

#include <bit>

#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Rows are sorted in runs of this many, which stay in registers.
inline constexpr std::size_t run_length = 8;

// A key, and a code that travels with it.
struct KeyedRow {
  Int key;
  Int code;

  static HWY_INLINE KeyedRow at(Samples samples, std::size_t row) {
    return {load(samples.keys + row * lanes), load(samples.codes + row * lanes)};
  }
  HWY_INLINE void put(Samples samples, std::size_t row) const {
    store(key, samples.keys + row * lanes);
    store(code, samples.codes + row * lanes);
  }
  static HWY_INLINE void order(KeyedRow& low, KeyedRow& high) {
    const Mask swap = high.key < low.key;
    const KeyedRow was = low;
    low = {select(swap, high.key, was.key), select(swap, high.code, was.code)};
    high = {select(swap, was.key, high.key), select(swap, was.code, high.code)};
  }
};

// A value alone, which sorts in less than half the steps.
struct PlainRow {
  Real value;

  static HWY_INLINE PlainRow at(Samples samples, std::size_t row) {
    return {load(samples.values + row * lanes)};
  }
  HWY_INLINE void put(Samples samples, std::size_t row) const {
    store(value, samples.values + row * lanes);
  }
  static HWY_INLINE void order(PlainRow& low, PlainRow& high) {
    const Real least = hn::Min(low.value, high.value);
#if HWY_TARGET == HWY_AVX3
    high.value = hn::Xor3(high.value, low.value, least);  // more units can run this than Max
#else
    high.value = hn::Max(low.value, high.value);
#endif
    low.value = least;
  }
};

// Applies comparators, each written as its two rows' digits, to one run.
template <class Row, int... Pairs>
HWY_INLINE void order_within_run(Samples samples, std::size_t first) {
  std::array<Row, run_length> run;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < run_length; ++i) run[i] = Row::at(samples, first + i);
  (Row::order(run[Pairs / 16], run[Pairs % 16]), ...);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < run_length; ++i) run[i].put(samples, first + i);
}

// Orders each row of one run with the same row of a later run, or with its mirror image.
template <class Row, bool Mirrored>
HWY_INLINE void order_across_runs(Samples samples, std::size_t earlier, std::size_t later) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < run_length; ++i) {
    const std::size_t partner = Mirrored ? earlier + run_length - 1 - i : earlier + i;
    Row low = Row::at(samples, partner);
    Row high = Row::at(samples, later + i);
    Row::order(low, high);
    low.put(samples, partner);
    high.put(samples, later + i);
  }
}

// The last four steps of a merge, on two runs at a time so that they can stay in registers.
template <class Row, bool Mirrored>
HWY_INLINE void finish_merges(Samples samples, std::size_t rows) {
  const auto finish = [&](std::size_t first) TACT_INLINE_LAMBDA {
    order_within_run<Row, 0x04, 0x15, 0x26, 0x37, 0x02, 0x13, 0x46, 0x57, 0x01, 0x23, 0x45, 0x67>(
        samples, first);
  };
  std::size_t first = 0;
  for (; first + run_length < rows; first += 2 * run_length) {
    order_across_runs<Row, Mirrored>(samples, first, first + run_length);
    finish(first);
    finish(first + run_length);
  }
  if (!Mirrored && first < rows) finish(first);
}

// Batcher's odd-even sort of each run, then his bitonic merges. Every comparator puts the larger
// last, so those that would reach past the end are left out, and any number of runs will do.
template <class Row>
HWY_INLINE void sort_lanes(Samples samples) {
  const std::size_t rows = round_up(samples.size / lanes, run_length);
  for (std::size_t first = 0; first < rows; first += run_length) {
    order_within_run<Row, 0x01, 0x23, 0x45, 0x67, 0x02, 0x13, 0x46, 0x57, 0x12, 0x56, 0x04, 0x15,
                     0x26, 0x37, 0x24, 0x35, 0x12, 0x34, 0x56>(samples, first);
  }
  finish_merges<Row, true>(samples, rows);
  for (std::size_t half = 2 * run_length; half < rows; half *= 2) {
    for (std::size_t row = half; row < rows; row = (row + run_length) | half) {
      order_across_runs<Row, true>(samples, row ^ (2 * half - run_length), row);
    }
    for (std::size_t stride = half / 2; stride > run_length; stride /= 2) {
      for (std::size_t row = stride; row < rows; row = (row + run_length) | stride) {
        order_across_runs<Row, false>(samples, row - stride, row);
      }
    }
    finish_merges<Row, false>(samples, rows);
  }
}

using Tile = std::array<Real, lanes>;

HWY_INLINE void transpose([[maybe_unused]] Tile& tile) {
#if HWY_TARGET != HWY_SCALAR
  constexpr int rounds = std::countr_zero(lanes);
#pragma GCC unroll 3
  for (int round = 0; round < rounds; ++round) {
    Tile dealt;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < lanes / 2; ++i) {
      dealt[i] = hn::ConcatEven(reals, tile[2 * i + 1], tile[2 * i]);
      dealt[i + lanes / 2] = hn::ConcatOdd(reals, tile[2 * i + 1], tile[2 * i]);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < lanes; ++i) tile[i] = dealt[i];
  }
#endif
}

// A vector's worth of each lane's array from `first` on, as rows. Integers are left as bits.
template <class T>
HWY_INLINE Tile load_rows(const std::array<const T*, lanes>& columns, std::size_t first) {
  Tile tile;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    tile[lane] = hn::BitCast(reals, load(columns[lane] + first));
  }
  transpose(tile);
  return tile;
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
