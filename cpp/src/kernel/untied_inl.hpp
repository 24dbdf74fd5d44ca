// With no ties, the sorted scores or weights depend only on how many there are.

#if defined(TACT_KERNEL_UNTIED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_UNTIED_INL
#undef TACT_KERNEL_UNTIED_INL
#else
#define TACT_KERNEL_UNTIED_INL
#endif

#include "kernel/quantiles.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// The longest question that takes a lane.
inline constexpr std::size_t most_rows = 512;

// Makes each list once, when it is first asked for.
class UntiedValues {
 public:
  // Weights at this gamma, or scores if it is 0.
  explicit UntiedValues(double gamma) : gamma_(gamma) {}  // NOLINT: values_ is filled on demand

  // `most_rows` entries can be read, of which the first `count` have meaning.
  HWY_INLINE const double* list(std::size_t count) {
    double* list = &values_[count * (count - 1) / 2];
    if (!made_[count]) make(count, list);
    return list;
  }

 private:
  HWY_NOINLINE void make(std::size_t count, double* list) {
    Workspace<most_rows> workspace;
    const Samples samples = workspace.samples(count);
    const double* quantiles = tabled_quantiles(count);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int position = hn::Iota(ints, static_cast<std::int64_t>(i + 1));
      const Int rank = zero_unless(position < integer(count + 1), position + position);
      store(rank, samples.ranks + i);
      store(rank - integer(1), samples.codes + i);
      store(hn::GatherIndex(reals, quantiles, rank), samples.values + i);
    }
    standardise<OneQuestion>(samples, real(static_cast<double>(count)));
    if (gamma_ != 0) weigh<OneQuestion>(samples, gamma_);
    std::copy_n(samples.values, count, list);
    made_[count] = true;
  }

  double gamma_;
  std::array<bool, most_rows + 1> made_{};
  std::array<double, (most_rows + 1) * most_rows / 2> values_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
