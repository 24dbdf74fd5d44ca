// From quantiles to scores to weights. Every sum is exact, so its order cannot matter, and no
// product is fused with a sum, so every instruction set gives the same bits.

#if defined(TACT_KERNEL_WEIGHTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_WEIGHTS_INL
#undef TACT_KERNEL_WEIGHTS_INL
#else
#define TACT_KERNEL_WEIGHTS_INL
#endif

#include <numbers>

#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Rounds to the spacing of the doubles around `pivot`, which must be the larger.
HWY_INLINE Real round_at(Real pivot, Real x) { return (x + pivot) - pivot; }

// Splits each term at 2^-30 and rounds the rest at 2^-63, so that both parts add exactly for up to
// 2^20 terms whose magnitudes total less than 2^23.
struct ExactSum {
  Real high;
  Real low;

  HWY_INLINE void add(Real x) {
    const Real head = round_at(real(0x1.8p22), x);
    high = high + head;
    low = low + round_at(real(0x1.8p-11), x - head);
  }

  template <class Layout>
  [[nodiscard]] HWY_INLINE Real total() const {
    return Layout::sum(high) + Layout::sum(low);
  }
};

// Turns the quantiles of `ranked` samples (0 for the others) into scores.
template <class Layout>
HWY_INLINE void standardise(auto samples, Real ranked) {
  ExactSum sum{real(0), real(0)};
  ExactSum squares = sum;
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    const Real quantile = load(samples.values + i);
    sum.add(quantile);
    squares.add(quantile * quantile);
  }
  // The mean is always small beside the spread, so little cancels. The spread is 0 only if all tie.
  const Real count = hn::Max(ranked, real(1));
  const Real mean = sum.total<Layout>() / count;
  const Real spread = hn::Sqrt(squares.total<Layout>() / count - mean * mean);
  const Real divisor = hn::Max(spread, real(1e-8));
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    const Real score = (load(samples.values + i) - mean) / divisor;
    store(zero_unless(load(samples.ranks + i) > integer(0), score), samples.values + i);
  }
}

// The whole number nearest to x / ln 2, in the low bits of a double.
inline constexpr double twos_pivot = 0x1.8p52;
HWY_INLINE Real twos_in(Real x) { return x * real(std::numbers::log2e) + real(twos_pivot); }

HWY_INLINE Real scaled(Real x, Real twos) {
  return from_bits(bits_of(x) + hn::ShiftLeft<52>(bits_of(twos)));
}

// For |x| <= 50, within 5e-16 (relative). With x = k ln 2 + r, it is 2^k times the Taylor series
// of exp(r) to degree 12, evaluated as a tree to keep the chain of dependent steps short.
HWY_INLINE Real exp(Real x) {
  constexpr double ln2_head = 0x1.62e42feep-1;  // short enough that k times it is exact
  constexpr double ln2_tail = 0x1.a39ef35793c76p-33;
  const Real twos = twos_in(x);
  const Real k = twos - real(twos_pivot);
  const Real r = (x - k * real(ln2_head)) - k * real(ln2_tail);
  const Real r2 = r * r;
  const Real r4 = r2 * r2;
  const Real from2 = real(1.0 / 2) + r * real(1.0 / 6);
  const Real from4 = real(1.0 / 24) + r * real(1.0 / 120);
  const Real from6 = real(1.0 / 720) + r * real(1.0 / 5040);
  const Real from8 = real(1.0 / 40320) + r * real(1.0 / 362880);
  const Real from10 = real(1.0 / 3628800) + r * real(1.0 / 39916800);
  const Real upper = (from8 + r2 * from10) + r4 * real(1.0 / 479001600);
  const Real series = real(1) + ((r + r2 * from2) + r4 * ((from4 + r2 * from6) + r4 * upper));
  return scaled(series, twos);
}

HWY_INLINE Real power_of_two_below(Real x) {
  return hn::And(x, real(std::numeric_limits<double>::infinity()));
}

// Turns scores into weights, rounded at the power of two above their total. That total must itself
// be free of order, so it is taken from weights rounded more coarsely, at 2^26 times the largest.
// Returns that power of two.
template <class Layout>
HWY_INLINE Real weigh(auto samples, double gamma) {
  Real largest = real(-50);
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    const Real exponent = hn::Clamp(real(gamma) * load(samples.values + i), real(-50), real(50));
    largest = select(has_answer(load(samples.codes + i)), hn::Max(largest, exponent), largest);
    store(exponent, samples.values + i);
  }
  const Real coarse = scaled(real(0x1p26), twos_in(Layout::max(largest)));
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    const Real weight = exp(load(samples.values + i));
    store(zero_unless(has_answer(load(samples.codes + i)), weight), samples.values + i);
  }
  Real total = real(0);
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    total = total + round_at(coarse, load(samples.values + i));
  }
  const Real fine = power_of_two_below(Layout::sum(total)) * real(2);
  for (std::size_t i = 0; i < samples.size; i += Layout::stride) {
    store(round_at(fine, load(samples.values + i)), samples.values + i);
  }
  return fine;
}

HWY_INLINE void weigh_equally(Samples samples) {
  for (std::size_t i = 0; i < samples.size; i += lanes) {
    store(zero_unless(has_answer(load(samples.codes + i)), real(1)), samples.values + i);
  }
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
