// From weights to the leading answer.

#if defined(TACT_KERNEL_TALLY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_TALLY_INL
#undef TACT_KERNEL_TALLY_INL
#else
#define TACT_KERNEL_TALLY_INL
#endif

#include <cstring>
#include <utility>

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Counts one answer a pass, whatever its code, and strikes its samples out. The next answer is that
// of some sample still standing, so common answers come early and a few passes usually settle it.
// Masks of the samples still standing take the place of the keys.
template <class Layout>
class Tally {
 public:
  HWY_INLINE explicit Tally(Samples samples)
      : samples_(samples),
        total_(real(0)),
        uncounted_(real(0)),
        best_(real(0)),
        second_(real(0)),
        answered_(integer(0)),
        next_(integer(-1)),
        leader_(integer(-1)) {
    total_ = uncounted_ = sift([this](std::size_t, Int code) TACT_INLINE_LAMBDA {
      answered_ = increment_if(has_answer(code), answered_);
      return has_answer(code);
    });
    answered_ = Layout::sum(answered_);
  }

  // Counts until the rest could neither win nor tie. Returns false if that takes too many passes.
  HWY_INLINE bool settle(std::size_t most_passes) {
    for (std::size_t pass = 0; !hn::AllFalse(reals, rivals(uncounted_)); ++pass) {
      if (pass == most_passes) return false;
      count_next();
    }
    return true;
  }

  // Quicker for a few samples, as the processor need not wait for weights to know when to stop.
  HWY_INLINE void count_all() {
    while (!hn::AllFalse(ints, has_answer(next_))) count_next();
  }

  // Starts again, given a slot for each sample that only its own answer shares, and totals of 0,
  // which it leaves at 0.
  HWY_INLINE void count_by_slot(const std::int64_t* slots, double* totals) {
    best_ = second_ = real(0);
    for (std::size_t i = 0; i < samples_.size; ++i) totals[slots[i]] += samples_.values[i];
    for (std::size_t i = 0; i < samples_.size; ++i) {
      const double weight = std::exchange(totals[slots[i]], 0);
      if (weight > hn::GetLane(second_)) count(integer(samples_.codes[i]), real(weight));
    }
  }

  // Writes the first `Count` lanes, for the questions from `first` on.
  template <std::size_t Count>
  HWY_INLINE void report(const Leaders& leaders, std::size_t first) const {
    Int votes = integer(0);
    for (std::size_t i = 0; i < samples_.size; i += lanes) {
      votes = increment_if(load(samples_.codes + i) == leader_, votes);
    }
    constexpr double no_share = std::numeric_limits<double>::quiet_NaN();
    const Real share = select(total_ > real(0), best_ / total_, real(no_share));
    std::memcpy(leaders.share + first, &share, Count * sizeof(double));
    write<Count>(leader_, leaders.answer + first);
    write<Count>(zero_unless(has_answer(leader_), Layout::sum(votes)), leaders.votes + first);
    write<Count>(answered_, leaders.samples + first);
    write<Count>(zero_unless(rivals(second_), integer(1)), leaders.tied + first);
  }

 private:
  template <std::size_t Count, class T>
  static HWY_INLINE void write(Int values, T* to) {
    const hn::RebindToUnsigned<decltype(ints)> wide;
    const auto cut = hn::TruncateTo(hn::Rebind<hwy::MakeUnsigned<T>, decltype(ints)>(),
                                    hn::BitCast(wide, values));
    std::memcpy(to, &cut, Count * sizeof(T));
  }

  // Leaves the samples that `stands` picks, and returns their weight. Odd and even vectors are
  // kept apart, so that each need not wait for the last.
  HWY_INLINE Real sift(const auto& stands) {
    std::array<Real, 2> weight{real(0), real(0)};
    std::array<Int, 2> next{integer(-1), integer(-1)};
    for (std::size_t pair = 0; pair < samples_.size; pair += 2 * lanes) {
#pragma GCC unroll 2
      for (std::size_t half = 0; half < 2; ++half) {
        const std::size_t i = pair + half * lanes;
        const Int code = load(samples_.codes + i);
        const Mask standing = stands(i, code);
        weight[half] = add_if(standing, weight[half], load(samples_.values + i));
        next[half] = select(standing, code, next[half]);
        store_mask(standing, samples_.keys, i);
      }
    }
    next_ = Layout::max(select(has_answer(next[1]), next[1], next[0]));
    return Layout::sum(weight[0] + weight[1]);
  }

  HWY_INLINE void count_next() {
    const Int answer = next_;
    const Real left = sift([&](std::size_t i, Int code) TACT_INLINE_LAMBDA {
      return and_differs(load_mask(samples_.keys, i), code, answer);
    });
    count(answer, uncounted_ - left);
    uncounted_ = left;
  }

  HWY_INLINE void count(Int answer, Real weight) {
    leader_ = select(weight > best_, answer, leader_);
    second_ = hn::Max(second_, hn::Min(best_, weight));
    best_ = hn::Max(best_, weight);
  }

  [[nodiscard]] HWY_INLINE hn::Mask<decltype(reals)> rivals(Real weight) const {
    const Real tolerance = real(tie_tolerance) * hn::Max(best_, real(1));
    return hn::And(weight > real(0), best_ - weight <= tolerance);
  }

  Samples samples_;
  Real total_, uncounted_, best_, second_;
  Int answered_, next_, leader_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
