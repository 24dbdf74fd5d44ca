// Compiles the kernel for each instruction set, by including itself, and picks one at run time.

// R and Go cannot pass -ffp-contract=off.
#ifdef __clang__
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_SCALAR))
#define HWY_BROKEN_EMU128 1        // so that every compiler falls back on the same scalar code
#define TOOLCHAIN_MISS_SYS_AUXV_H  // NEON needs no detection, which would ask for AES as well
#define HWY_IS_DEBUG_BUILD 0       // its assertions would need the shared library
#define HWY_TARGET_INCLUDE "kernel/kernel.cpp"
#include <hwy/foreach_target.h>

#include "kernel/batch_inl.hpp"
#include "kernel/bitmaps_inl.hpp"
#include "kernel/totals_inl.hpp"

#if HWY_ONCE
#include "kernel/targets.hpp"

#define TACT_TARGET(name, in)                                                                      \
  Target {                                                                                         \
    name, in::rank, in::temper, in::rank_and_temper, in::vote, in::group, in::total, in::total_of, \
        in::centre, in::first_within, in::add_slices                                               \
  }

namespace tact::kernel {

namespace {

const Target& widest() {
  static const Target& target = targets().front();
  return target;
}

}  // namespace

// Highway's own detection is in its shared library, which takes milliseconds to load.
std::span<const Target> targets() {
  static constexpr std::array compiled {
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
    TACT_TARGET("AVX-512", N_AVX3),
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
        TACT_TARGET("AVX2", N_AVX2),
#endif
        TACT_TARGET("baseline", HWY_NAMESPACE),
  };
#if HWY_ARCH_X86
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  if (!avx2) return std::span(compiled).last(1);
  if (!avx512 && compiled.size() > 1) return std::span(compiled).subspan(1);
#endif
  return compiled;
}

void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks) {
  widest().rank(batch, scores, doubled_ranks);
}

void temper(std::span<const double> scores, const std::int32_t* answers, double gamma,
            double* weights) {
  widest().temper(scores, answers, gamma, weights);
}

void rank_and_temper(std::span<const double> confidences, const std::int32_t* answers, double gamma,
                     double* weights) {
  widest().rank_and_temper(confidences, answers, gamma, weights);
}

void vote(const Batch& batch, double gamma, const Leaders& leaders,
          std::unique_ptr<Memory>& memory) {
  widest().vote(batch, gamma, leaders, memory);
}

std::int32_t group(std::span<const std::int32_t> codes, const Groups& groups) {
  return widest().group(codes, groups);
}

void total(const std::int32_t* numbers, std::span<const double> values, std::span<double> totals) {
  widest().total(numbers, values, totals);
}

double total_of(std::int32_t number, const std::int32_t* numbers, std::span<const double> values) {
  return widest().total_of(number, numbers, values);
}

Spread centre(std::span<const double> values, const std::int32_t* answers, const Ruler& ruler,
              double* centred) {
  return widest().centre(values, answers, ruler, centred);
}

std::size_t first_within(std::size_t bits, std::span<const std::uint64_t> own,
                         std::span<const std::uint64_t> others) {
  return widest().first_within(bits, own, others);
}

void add_slices(const Slice* slices, std::span<const std::uint32_t> chosen, std::span<Slice> sums) {
  widest().add_slices(slices, chosen, sums);
}

}  // namespace tact::kernel
#endif
