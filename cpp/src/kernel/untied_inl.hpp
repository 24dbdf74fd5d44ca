// With no ties, the sorted scores depend only on how many there are.

#if defined(TACT_KERNEL_UNTIED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_UNTIED_INL
#undef TACT_KERNEL_UNTIED_INL
#else
#define TACT_KERNEL_UNTIED_INL
#endif

#include "kernel/once.hpp"
#include "kernel/quantiles.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

HWY_NOINLINE inline void list_untied_scores(std::size_t count, double* list) {
  Workspace<most_rows> workspace;
  const Samples samples = workspace.samples(count);
  const double* quantiles = tabled_quantiles(count);
  for (std::size_t i = 0; i < samples.size; ++i) {
    samples.ranks[i] = i < count ? 2 * static_cast<std::int64_t>(i) + 2 : 0;
    samples.values[i] = quantiles[samples.ranks[i]];
  }
  standardise<OneQuestion>(samples, real(static_cast<double>(count)));
  std::copy_n(samples.values, count, list);
}

// The scores of up to `most_rows` samples, and then zeros up to a multiple of 16.
HWY_INLINE const double* untied_scores(std::size_t count) {
  // Only the pages in use take up memory.
  HWY_ALIGN static std::array<double, (most_rows + 16) * most_rows / 2> lists;
  static Once<most_rows + 1> once;
  const std::size_t steps = (count + 15) / 16;
  double* list = &lists[16 * steps * (count + 7 - 8 * steps)];
  once.call(count, [=] { list_untied_scores(count, list); });
  return list;
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
