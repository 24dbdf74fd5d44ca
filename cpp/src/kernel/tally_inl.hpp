// From weights to the leading answer.

#if defined(TACT_KERNEL_TALLY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_TALLY_INL
#undef TACT_KERNEL_TALLY_INL
#else
#define TACT_KERNEL_TALLY_INL
#endif

#include <span>

#include "kernel/kernel.hpp"
#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Counts one answer a pass, whatever its code, and strikes its samples out. The next answer is that
// of some sample still standing, so common answers come early and a few passes usually settle it.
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
        next_(integer(no_code)),
        leader_(integer(-1)),
        votes_(integer(0)) {
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int code = load(samples.codes + i);
      total_ = total_ + load(samples.values + i);
      answered_ = increment_if(has_answer(code), answered_);
      next_ = select(has_answer(code), code, next_);
    }
    uncounted_ = total_ = Layout::sum(total_);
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

  HWY_INLINE void count(Int answer, Real weight, Int votes) {
    leader_ = select(weight > best_, answer, leader_);
    votes_ = select(weight > best_, votes, votes_);
    second_ = hn::Max(second_, hn::Min(best_, weight));
    best_ = hn::Max(best_, weight);
    uncounted_ = uncounted_ - weight;
  }

  // Lane i holds the result of questions[i].
  HWY_INLINE void report(std::span<const std::size_t> questions, Leaders leaders) const {
    constexpr double no_share = std::numeric_limits<double>::quiet_NaN();
    HWY_ALIGN std::array<std::array<std::int64_t, lanes>, 4> columns;
    HWY_ALIGN std::array<double, lanes> share;
    auto& [leader, votes, answered, tied] = columns;
    store(leader_, leader.data());
    store(votes_, votes.data());
    store(answered_, answered.data());
    store(zero_unless(rivals(second_), integer(1)), tied.data());
    store(select(total_ > real(0), best_ / total_, real(no_share)), share.data());
    for (std::size_t lane = 0; lane < questions.size(); ++lane) {
      const std::size_t question = questions[lane];
      leaders.answer[question] = static_cast<std::int32_t>(leader[lane]);
      leaders.share[question] = share[lane];
      leaders.votes[question] = static_cast<std::int32_t>(votes[lane]);
      leaders.samples[question] = static_cast<std::int32_t>(answered[lane]);
      leaders.tied[question] = static_cast<std::int8_t>(tied[lane]);
    }
  }

 private:
  static constexpr std::int64_t no_code = std::numeric_limits<std::int64_t>::min();

  HWY_INLINE void count_next() {
    const Int answer = Layout::max(next_);
    Real weight = real(0);
    Int votes = integer(0);
    next_ = integer(no_code);
    for (std::size_t i = 0; i < samples_.size; i += lanes) {
      const Int code = load(samples_.codes + i);
      const Mask same = code == answer;
      weight = weight + zero_unless(same, load(samples_.values + i));
      votes = increment_if(same, votes);
      const Int standing = select(same, integer(-1), code);
      next_ = select(has_answer(standing), standing, next_);
      store(standing, samples_.codes + i);
    }
    count(answer, Layout::sum(weight), Layout::sum(votes));
  }

  [[nodiscard]] HWY_INLINE hn::Mask<decltype(reals)> rivals(Real weight) const {
    const Real tolerance = real(tie_tolerance) * hn::Max(best_, real(1));
    return hn::And(weight > real(0), best_ - weight <= tolerance);
  }

  Samples samples_;
  Real total_, uncounted_, best_, second_;
  Int answered_, next_, leader_, votes_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
