// Sorts every lane at once. A row is one vector: a sample from each question.

#if defined(TACT_KERNEL_NETWORK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_NETWORK_INL
#undef TACT_KERNEL_NETWORK_INL
#else
#define TACT_KERNEL_NETWORK_INL
#endif

#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Rows are sorted in runs of this many, which stay in registers.
inline constexpr std::size_t run_length = 8;

struct Row {
  Int key;
  Int code;
};

HWY_INLINE Row load_row(Samples samples, std::size_t row) {
  return {load(samples.keys + row * lanes), load(samples.codes + row * lanes)};
}

HWY_INLINE void store_row(const Row& from, Samples samples, std::size_t row) {
  store(from.key, samples.keys + row * lanes);
  store(from.code, samples.codes + row * lanes);
}

HWY_INLINE void order(Row& low, Row& high) {
  const Mask swap = high.key < low.key;
  const Row was = low;
  low = {select(swap, high.key, was.key), select(swap, high.code, was.code)};
  high = {select(swap, was.key, high.key), select(swap, was.code, high.code)};
}

HWY_INLINE void order_rows(Samples samples, std::size_t first, std::size_t second) {
  Row low = load_row(samples, first);
  Row high = load_row(samples, second);
  order(low, high);
  store_row(low, samples, first);
  store_row(high, samples, second);
}

// Comparators, each written as the two rows' digits. The first network is Batcher's odd-even merge
// sort; the second sorts a run that rises and then falls, or a rotation of one.
inline constexpr std::array sort_run{0x01, 0x23, 0x45, 0x67, 0x02, 0x13, 0x46, 0x57, 0x12, 0x56,
                                     0x04, 0x15, 0x26, 0x37, 0x24, 0x35, 0x12, 0x34, 0x56};
inline constexpr std::array merge_run{0x04, 0x15, 0x26, 0x37, 0x02, 0x13,
                                      0x46, 0x57, 0x01, 0x23, 0x45, 0x67};

template <const auto& Network>
HWY_INLINE void apply_to_runs(Samples samples, std::size_t rows) {
  for (std::size_t first = 0; first < rows; first += run_length) {
    std::array<Row, run_length> run;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < run_length; ++i) run[i] = load_row(samples, first + i);
#pragma GCC unroll 19
    for (const int pair : Network) order(run[pair / 16], run[pair % 16]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < run_length; ++i) store_row(run[i], samples, first + i);
  }
}

// A bitonic sort of whole runs. Every comparator puts the larger key last, so those that would
// reach past the end can be left out, and the rows need not number a power of two.
inline void sort_lanes(Samples samples, std::size_t rows) {
  apply_to_runs<sort_run>(samples, rows);
  for (std::size_t half = run_length; half < rows; half *= 2) {
    for (std::size_t stride = half; stride >= run_length; stride /= 2) {
      const std::size_t partner = stride == half ? 2 * half - 1 : stride;
      for (std::size_t first = stride; first < rows; first += 2 * stride) {
        const std::size_t end = std::min(first + stride, rows);
        for (std::size_t row = first; row < end; ++row) order_rows(samples, row ^ partner, row);
      }
    }
    apply_to_runs<merge_run>(samples, rows);
  }
}

// Entry i of each lane's array, for a vector's worth of i, as rows.
template <class T>
HWY_INLINE auto load_transposed(const std::array<const T*, lanes>& columns, std::size_t first) {
  std::array<decltype(load(columns[0])), lanes> rows;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < lanes; ++lane) rows[lane] = load(columns[lane] + first);
#if HWY_TARGET != HWY_SCALAR
  const hn::DFromV<decltype(load(columns[0]))> tag;
#pragma GCC unroll 3
  for (std::size_t step = 1; step < lanes; step *= 2) {
    decltype(rows) dealt;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < lanes / 2; ++i) {
      dealt[i] = hn::ConcatEven(tag, rows[2 * i + 1], rows[2 * i]);
      dealt[i + lanes / 2] = hn::ConcatOdd(tag, rows[2 * i + 1], rows[2 * i]);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < lanes; ++i) rows[i] = dealt[i];
  }
#endif
  return rows;
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
