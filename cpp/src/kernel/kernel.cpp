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
#define HWY_TARGET_INCLUDE "kernel/kernel.cpp"
#include <hwy/foreach_target.h>

#include "kernel/batch_inl.hpp"

#if HWY_ONCE
#include "kernel/targets.hpp"

namespace tact::kernel {

// Highway's own detection is in its shared library, which takes milliseconds to load.
std::span<const Target> targets() {
  static constexpr std::array compiled {
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
    Target{"AVX-512", N_AVX3::rank, N_AVX3::temper, N_AVX3::vote},
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
        Target{"AVX2", N_AVX2::rank, N_AVX2::temper, N_AVX2::vote},
#endif
        Target{"baseline", HWY_NAMESPACE::rank, HWY_NAMESPACE::temper, HWY_NAMESPACE::vote},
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
  targets().front().rank(batch, scores, doubled_ranks);
}

void temper(std::span<double> scores, const std::int32_t* answers, double gamma) {
  targets().front().temper(scores, answers, gamma);
}

void vote(const Batch& batch, double gamma, const Leaders& leaders) {
  targets().front().vote(batch, gamma, leaders);
}

}  // namespace tact::kernel
#endif
