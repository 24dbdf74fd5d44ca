// From weights to the leading answer.

#if defined(TACT_KERNEL_TALLY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_TALLY_INL
#undef TACT_KERNEL_TALLY_INL
#else
#define TACT_KERNEL_TALLY_INL
#endif

#include <type_traits>
#include <utility>

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Counts one answer a pass, whatever its code, and strikes its samples out. The next answer is that
// of some sample still standing, so common answers come early and a few passes usually settle it.
// Weights are exact doubles, or the high words of exact weights.
template <class Layout, class Weight>
class Tally {
  using Code = hwy::MakeSigned<Weight>;
  static constexpr hn::ScalableTag<Weight> weight_tag{};
  static constexpr hn::ScalableTag<Code> code_tag{};
  static constexpr std::size_t width = HWY_LANES(Weight);
  static constexpr std::size_t step = 16 / sizeof(Weight);  // vectors
  using Weights = hn::Vec<decltype(weight_tag)>;
  using Codes = hn::Vec<decltype(code_tag)>;

 public:
  // `size` is a whole number of steps, and `standing` is room for as many codes. `total` is the
  // weight of all the answers. `first` is the answer to count first, or negative.
  HWY_INLINE Tally(const Code* codes, const Weight* weights, Code* standing, std::size_t size,
                   Weights total, Codes first)
      : codes_(codes),
        weights_(weights),
        standing_(standing),
        size_(size),
        uncounted_(total),
        best_(none()),
        second_(none()),
        next_(first),
        leader_(no_answer()) {
    count_next([](std::size_t, Codes code) TACT_INLINE_LAMBDA { return has_answer(code); });
  }

  [[nodiscard]] HWY_INLINE Codes leader() const { return leader_; }
  [[nodiscard]] HWY_INLINE Weights best() const { return best_; }
  [[nodiscard]] HWY_INLINE auto close() const { return rivals(second_); }

  // Counts until the rest could neither win nor tie. Returns false if that takes too many passes.
  HWY_INLINE bool settle(std::size_t most_passes, const auto& between) {
    for (std::size_t pass = 0; !hn::AllFalse(weight_tag, rivals(uncounted_)); ++pass) {
      if (pass == most_passes) return false;
      between();
      count_next();
    }
    return true;
  }

  // Quicker for a few samples, as the processor need not wait for weights to know when to stop.
  HWY_INLINE void count_all() {
    while (!hn::AllFalse(code_tag, has_answer(next_))) count_next();
  }

  // Starts again, given a slot for each sample that only its own answer shares, and totals of 0,
  // which it leaves at 0.
  HWY_INLINE void count_by_slot(const std::int64_t* slots, Weight* totals) {
    best_ = second_ = none();
    for (std::size_t i = 0; i < size_; ++i) totals[slots[i]] += weights_[i];
    for (std::size_t i = 0; i < size_; ++i) {
      const Weight weight = std::exchange(totals[slots[i]], 0);
      if (weight > hn::GetLane(second_))
        count(hn::Set(code_tag, codes_[i]), hn::Set(weight_tag, weight));
    }
  }

 private:
  static HWY_INLINE Weights none() { return hn::Zero(weight_tag); }
  static HWY_INLINE Codes no_answer() { return hn::Set(code_tag, -1); }

  // Odd and even vectors are kept apart, so that each need not wait for the last.
  HWY_INLINE void count_next(const auto& stood) {
    const Codes answer = next_;
    std::array<Weights, 2> left{none(), none()};
    std::array<Codes, 2> next{no_answer(), no_answer()};
    for (std::size_t first = 0; first < size_ / width; first += step) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < step; ++i) {
        const Codes code = hn::Load(code_tag, codes_ + (first + i) * width);
        const auto stands = and_differs(stood(first + i, code), code, answer);
        left[i % 2] =
            add_if(stands, left[i % 2], hn::Load(weight_tag, weights_ + (first + i) * width));
        next[i % 2] = select(stands, code, next[i % 2]);
        store_mask(stands, code_tag, standing_, first + i);
      }
    }
    next_ = Layout::max(select(has_answer(next[1]), next[1], next[0]));
    const Weights rest = Layout::sum(left[0] + left[1]);
    count(answer, uncounted_ - rest);
    uncounted_ = rest;
  }

  HWY_INLINE void count_next() {
    count_next([&](std::size_t vector, Codes)
                   TACT_INLINE_LAMBDA { return load_mask(code_tag, standing_, vector); });
  }

  HWY_INLINE void count(Codes answer, Weights weight) {
    leader_ = select(weight > best_, answer, leader_);
    second_ = hn::Max(second_, hn::Min(best_, weight));
    best_ = hn::Max(best_, weight);
  }

  [[nodiscard]] HWY_INLINE auto rivals(Weights weight) const {
    if constexpr (std::is_integral_v<Weight>) {
      // Each high word is out by at most a half, and the tolerance is under two.
      return hn::And(weight > none(), best_ - weight < word(size_ / width + 2));
    } else {
      const Real tolerance = real(tie_tolerance) * hn::Max(best_, real(1));
      return hn::And(weight > none(), best_ - weight <= tolerance);
    }
  }

  const Code* codes_;
  const Weight* weights_;
  Code* standing_;
  std::size_t size_;
  Weights uncounted_, best_, second_;
  Codes next_, leader_;
};

// NaN if nothing was counted.
HWY_INLINE Real share_of(Real best, Real total) {
  return select(total > real(0), best / total, real(std::numeric_limits<double>::quiet_NaN()));
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
