// Ranks or votes on several questions at a time, one in each lane.

#if defined(TACT_KERNEL_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BLOCK_INL
#undef TACT_KERNEL_BLOCK_INL
#else
#define TACT_KERNEL_BLOCK_INL
#endif

#include <bit>

#include "kernel/block_weights_inl.hpp"
#include "kernel/kernel.hpp"
#include "kernel/sorted_inl.hpp"
#include "kernel/tally_inl.hpp"
#include "kernel/untied_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// The batch must extend past each question's start by the longest one's size, in whole steps of
// rows. `rank` and `vote` return the lanes that they left undone.
class Block {
 public:
  // NOLINTNEXTLINE: leaves the arrays uninitialised
  explicit Block(double gamma) : gamma_(gamma), weights_(gamma) {}

  [[nodiscard]] double gamma() const { return gamma_; }
  void turn_to(const Batch& batch) {
    batch_ = batch;
    ahead_ = ReadAhead(batch);
    coarsest_ = Carry::small_answer;
  }
  void expect(std::int64_t first, std::int64_t count, std::int64_t block_size) {
    ahead_.expect(first, count, block_size);
  }

  HWY_NOINLINE LaneBits rank(const Questions& questions, double* scores, std::int32_t* ranks) {
    sorted_.turn_to(batch_, questions);
    sorted_.sort<Carry::position>(ahead_);
    if (scores != nullptr && !sorted_.untied) sorted_.score();
    for (std::size_t lane = 0; lane < word_lanes; ++lane) {
      const std::int64_t ranked = sorted_.ranked[lane];
      const auto unsort = [&]<class To>(To* to, const auto& value) TACT_INLINE_LAMBDA {
        if (to == nullptr) return;
        to += questions.starts[lane] - batch_.offsets[0];
        if (ranked < questions.sizes[lane]) std::fill_n(to, questions.sizes[lane], 0);
#pragma GCC unroll 4
        for (std::int64_t row = 0; row < ranked; ++row) {
          to[sorted_.codes[row * word_lanes + lane]] = static_cast<To>(value(row));
        }
      };
      if (sorted_.untied) {
        unsort(scores, [list = untied_scores(ranked)](std::size_t row) { return list[row]; });
        unsort(ranks, [](std::size_t row) { return 2 * row + 2; });
      } else {
        unsort(scores, [&](std::size_t row) { return sorted_.values[row * word_lanes + lane]; });
        unsort(ranks, [&](std::size_t row) { return sorted_.ranks[row * word_lanes + lane]; });
      }
      if (lane % 4 == 0) ahead_.step();
    }
    return sorted_.doubtful;
  }

  HWY_NOINLINE LaneBits vote(const Questions& questions, const Leaders& leaders) {
    const std::size_t longest = sorted_.turn_to(batch_, questions);
    gamma_ == 0 ? sorted_.copy_answers(ahead_) : sort_answers(questions, longest);
    weights_.fill(sorted_, ahead_);
    Tally<QuestionPerLane, std::int32_t> tally(
        sorted_.codes.data(), &weights_.high[word_lanes], sorted_.ranks.data(), sorted_.size,
        load_words(weights_.high.data()), load_words(sorted_.codes.data()));
    if (!tally.settle(most_passes, [&]() TACT_INLINE_LAMBDA { ahead_.step(); }))
      return (1U << word_lanes) - 1;
    if (questions.consecutive) {
      report(tally, leaders, questions.numbers[0]);
      return sorted_.doubtful;
    }
    std::array<std::int32_t, word_lanes> answer, votes, answered;
    std::array<double, word_lanes> share;
    std::array<std::int8_t, word_lanes> close;
    report(tally, {answer.data(), share.data(), votes.data(), answered.data(), close.data()}, 0);
    const Leaders to = leaders;
    for (std::size_t lane = 0; lane < word_lanes; ++lane) {
      const std::size_t question = questions.numbers[lane];
      to.answer[question] = answer[lane];
      to.share[question] = share[lane];
      to.votes[question] = votes[lane];
      to.samples[question] = answered[lane];
      to.close[question] = close[lane];
    }
    return sorted_.doubtful;
  }

 private:
  static constexpr std::size_t most_passes = 128;  // past this, sorting the codes is quicker

  // The longer the questions, the longer the heads must be to tell their confidences apart.
  HWY_INLINE void sort_answers(const Questions& questions, std::size_t longest) {
    const auto crowded = [&] { return std::popcount(sorted_.doubtful) > 2; };
    if (coarsest_ == Carry::small_answer && longest > row_step && longest <= 128 &&
        is_small(batch_.answers[questions.starts[0]])) {
      const bool small = sorted_.sort<Carry::small_answer>(ahead_);
      if (small && !crowded()) return;
      coarsest_ = Carry::answer;
    }
    if (coarsest_ != Carry::position && longest <= 192) {
      sorted_.sort<Carry::answer>(ahead_);
      if (!crowded()) return;
      coarsest_ = Carry::position;
    }
    sorted_.sort<Carry::position>(ahead_);
    sorted_.fetch_answers(batch_, questions);
  }

  // Writes every lane, from `place` on.
  HWY_INLINE void report(const auto& tally, const Leaders& to, std::size_t place) const {
    Words votes = word(0);
    Words low = word(0);
    for (std::size_t first = 0; first < sorted_.size / word_lanes; first += 4) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        const auto agrees = load_words(&sorted_.codes[(first + i) * word_lanes]) == tally.leader();
        votes = increment_if(agrees, votes);
        low = low + zero_unless(agrees, load_words(&weights_.low[(first + i + 1) * word_lanes]));
      }
    }
    HWY_ALIGN std::array<std::int32_t, word_lanes> best_high, best_low;
    store(tally.best(), best_high.data());
    store(low, best_low.data());
    for (std::size_t i = 0; i < word_lanes; i += lanes) {
      const Real best = BlockWeights::steps(&best_high[i], &best_low[i]);
      store(share_of(best, BlockWeights::steps(&weights_.high[i], &weights_.low[i])),
            to.share + place + i);
    }
    const hn::Rebind<std::int8_t, decltype(words)> bytes;
    store(tally.leader(), to.answer + place);
    store(zero_unless(has_answer(tally.leader()), votes), to.votes + place);
    store(load_words(sorted_.answered.data()), to.samples + place);
    hn::StoreU(hn::DemoteTo(bytes, zero_unless(tally.close(), word(1))), bytes, to.close + place);
  }

  Sorted sorted_;
  Carry coarsest_;  // the quickest sort that has not failed on this batch
  ReadAhead ahead_;
  Batch batch_;
  double gamma_;
  BlockWeights weights_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
