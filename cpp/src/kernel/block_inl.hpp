// Several questions at a time, one in each lane.

#if defined(TACT_KERNEL_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BLOCK_INL
#undef TACT_KERNEL_BLOCK_INL
#else
#define TACT_KERNEL_BLOCK_INL
#endif

#include "kernel/kernel.hpp"
#include "kernel/network_inl.hpp"
#include "kernel/quantiles.hpp"
#include "kernel/tally_inl.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

inline constexpr std::size_t most_rows = 128;

using Questions = std::array<std::size_t, lanes>;

// With no ties, the sorted values depend only on how many there are, so each list is made once.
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

// The questions must fit in the same number of runs, and the batch must extend to each one's last
// run's end. A question may be in more than one lane.
class Block {
 public:
  // NOLINTNEXTLINE: leaves the workspace uninitialised
  Block(const Batch& batch, double gamma) : batch_(batch), gamma_(gamma), untied_(gamma) {}

  void rank(const Questions& questions, double* scores, std::int32_t* ranks) {
    const Samples samples = read<Carry::position>(questions);
    sort_lanes(samples, padded_rows_);
    find_midranks(samples);
    if (scores != nullptr) has_ties(samples) ? score(samples) : copy_untied(samples);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto place = batch_.offsets[questions[lane]] - batch_.offsets[0];
      const auto end = static_cast<std::size_t>(sizes_[lane]) * lanes;
      for (std::size_t i = lane; i < end; i += lanes) {
        const auto to = place + samples.codes[i];
        if (scores != nullptr) scores[to] = samples.values[i];
        if (ranks != nullptr) ranks[to] = static_cast<std::int32_t>(samples.ranks[i]);
      }
    }
  }

  void vote(const Questions& questions, const Leaders& leaders) {
    const Samples samples =
        gamma_ == 0 ? read<Carry::answer_alone>(questions) : read<Carry::answer>(questions);
    if (gamma_ == 0) {
      weigh_equally(samples);
    } else {
      sort_lanes(samples, padded_rows_);
      if (lacks_confidence_ || has_ties(samples)) {
        find_midranks(samples);
        score(samples);
        weigh<QuestionPerLane>(samples, gamma_);
      } else {
        copy_untied(samples);
      }
    }
    Tally<QuestionPerLane> tally(samples);
    while (!tally.settled()) tally.count_next();
    tally.report(questions, leaders);
  }

 private:
  // What travels with each key, in place of its code. `answer_alone` has no keys.
  enum class Carry { position, answer, answer_alone };

  template <Carry What>
  Samples read(const Questions& questions) {
    std::array<const std::int32_t*, lanes> answers;
    std::array<const double*, lanes> confidences;
    std::size_t rows = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto first = batch_.offsets[questions[lane]];
      sizes_[lane] = batch_.offsets[questions[lane] + 1] - first;
      rows = std::max(rows, static_cast<std::size_t>(sizes_[lane]));
      answers[lane] = batch_.answers + first;
      if constexpr (What != Carry::answer_alone) confidences[lane] = batch_.confidences + first;
    }
    padded_rows_ = round_up(rows, run_length);
    const Samples samples = workspace_.samples(rows * lanes);
    const Int sizes = load(sizes_.data());
    Int position = integer(0);
    Int answered = integer(0);
    Int ranked = integer(0);
    for (std::size_t first = 0, end = padded_rows_; first < end; first += lanes) {
      const auto codes = load_transposed(answers, first);
      std::array<Real, lanes> values;
      if constexpr (What != Carry::answer_alone) values = load_transposed(confidences, first);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) {
        const Mask present = position < sizes;
        Row row{integer(0), select(present, codes[i], integer(-1))};
        if constexpr (What != Carry::answer_alone) {
          row.key = key_of(values[i], row.code);
          answered = increment_if(has_answer(row.code), answered);
          ranked = increment_if(is_ranked(row.key), ranked);
          row.key = select(present, row.key, integer(unranked_key + 1));  // padding stays last
        }
        if constexpr (What == Carry::position) row.code = position;
        store_row(row, samples, first + i);
        position = position + integer(1);
      }
    }
    store(ranked, ranked_.data());
    lacks_confidence_ = !hn::AllTrue(ints, ranked == answered);
    return samples;
  }

  static HWY_INLINE bool has_ties(Samples sorted) {
    Mask tied = hn::FirstN(ints, 0);
    for (std::size_t i = lanes; i < sorted.size; i += lanes) {
      const Int key = load(sorted.keys + i);
      tied = hn::Or(tied, hn::And(is_ranked(key), key == load(sorted.keys + i - lanes)));
    }
    return !hn::AllFalse(ints, tied);
  }

  // Twice a midrank is the first position of its tie plus the last: one scan down and one up.
  static HWY_INLINE void find_midranks(Samples sorted) {
    Int position = integer(0);
    Int edge = integer(0);
    Int neighbour = integer(unranked_key);
    for (std::size_t i = 0; i < sorted.size; i += lanes) {
      const Int key = load(sorted.keys + i);
      position = position + integer(1);
      edge = select(key == neighbour, edge, position);
      neighbour = key;
      store(edge, sorted.ranks + i);
    }
    neighbour = integer(unranked_key);
    for (std::size_t i = sorted.size; i > 0;) {
      i -= lanes;
      const Int key = load(sorted.keys + i);
      edge = select(key == neighbour, edge, position);
      position = position - integer(1);
      neighbour = key;
      store(zero_unless(is_ranked(key), load(sorted.ranks + i) + edge), sorted.ranks + i);
    }
  }

  HWY_INLINE void score(Samples samples) const {
    std::array<const double*, lanes> quantiles;
    HWY_ALIGN std::array<double, lanes> ranked;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      quantiles[lane] = tabled_quantiles(ranked_[lane]);
      ranked[lane] = static_cast<double>(ranked_[lane]);
    }
    for (std::size_t i = 0; i < samples.size; i += lanes) {
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        samples.values[i + lane] = quantiles[lane][samples.ranks[i + lane]];
      }
    }
    standardise<QuestionPerLane>(samples, load(ranked.data()));
  }

  HWY_INLINE void copy_untied(Samples sorted) {
    std::array<const double*, lanes> lists;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) lists[lane] = untied_.list(ranked_[lane]);
    for (std::size_t first = 0; first * lanes < sorted.size; first += lanes) {
      const auto values = load_transposed(lists, first);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) {
        const std::size_t at = (first + i) * lanes;
        store(zero_unless(is_ranked(load(sorted.keys + at)), values[i]), sorted.values + at);
      }
    }
  }

  Workspace<most_rows * lanes> workspace_;
  HWY_ALIGN std::array<std::int64_t, lanes> sizes_, ranked_;
  std::size_t padded_rows_ = 0;
  bool lacks_confidence_ = false;
  Batch batch_;
  double gamma_;
  UntiedValues untied_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
