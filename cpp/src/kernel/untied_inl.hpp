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

// Lists `count` weights at this gamma, or scores if it is 0.
HWY_NOINLINE inline void list_untied(std::size_t count, double gamma, double* list) {
  Workspace<most_rows> workspace;
  const Samples samples = workspace.samples(count);
  const double* quantiles = tabled_quantiles(count);
  for (std::size_t i = 0; i < samples.size; i += lanes) {
    const Int position = counting_from(i + 1);
    const Int rank = zero_unless(before(i, count), position + position);
    store(rank, samples.ranks + i);
    store(rank - integer(1), samples.codes + i);
    store(hn::GatherIndex(reals, quantiles, rank), samples.values + i);
  }
  standardise<OneQuestion>(samples, real(static_cast<double>(count)));
  if (gamma != 0) weigh<OneQuestion>(samples, gamma);
  std::copy_n(samples.values, count, list);
}

// The scores of up to `most_paired` samples, and then zeros.
HWY_INLINE const double* untied_scores(std::size_t count) {
  struct Table {
    HWY_ALIGN std::array<std::array<double, most_paired>, most_paired + 1> rows{};
    Table() {
      for (std::size_t size = 0; size <= most_paired; ++size)
        list_untied(size, 0, rows[size].data());
    }
  };
  static const Table table;
  return table.rows[count].data();
}

// Makes each list once, when it is first asked for.
class UntiedValues {
 public:
  explicit UntiedValues(double gamma) : gamma_(gamma) {}  // NOLINT: values_ is filled on demand

  // `most_rows` entries can be read, of which the first `count` have meaning.
  HWY_INLINE const double* list(std::size_t count) {
    double* list = &values_[count * (count - 1) / 2];
    if (!made_[count]) [[unlikely]] {
      list_untied(count, gamma_, list);
      made_[count] = true;
    }
    return list;
  }

 private:
  double gamma_;
  std::array<bool, most_rows + 1> made_{};
  std::array<double, (most_rows + 1) * most_rows / 2> values_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
