// A block's samples in order of confidence, with what follows from that order.

#if defined(TACT_KERNEL_SORTED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_SORTED_INL
#undef TACT_KERNEL_SORTED_INL
#else
#define TACT_KERNEL_SORTED_INL
#endif

#include <bit>

#include "kernel/kernel.hpp"
#include "kernel/quantiles.hpp"
#include "kernel/sorter_inl.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// As many questions as a vector has words. One may be in more than one lane.
struct Questions {
  HWY_ALIGN std::array<std::int64_t, word_lanes> starts, sizes;
  std::array<std::size_t, word_lanes> numbers;  // only the first, if consecutive
  bool consecutive = false;

  void set(std::size_t lane, std::size_t number, std::int64_t start, std::int64_t size) {
    numbers[lane] = number;
    starts[lane] = start;
    sizes[lane] = size;
  }

  [[nodiscard]] std::size_t number(std::size_t lane) const {
    return consecutive ? numbers[0] + lane : numbers[lane];
  }
};

using LaneBits = std::uint32_t;

// Spare rows stagger the arrays in the cache.
template <class T, std::size_t Width = word_lanes>
struct HWY_ALIGN Column : std::array<T, (most_rows + 9) * Width> {};

// One half's view of the rows, for scoring and weighing.
struct Half {
  const std::int32_t* codes;
  const std::int32_t* ranks;
  double* values;
  std::size_t size;
};

// If the heads all differ, sorting is the whole job. If some are equal, they are taken to tie, and
// a second sort checks that the whole confidences are no more various.
class Sorted {
 public:
  Sorted() {}  // NOLINT: leaves the arrays uninitialised

  Column<std::int32_t> codes;  // what each sample carried, or negative for no answer
  Column<std::int32_t> ranks;  // twice the midrank, or 0; only if there are ties
  Column<double> values;
  HWY_ALIGN std::array<std::int32_t, word_lanes> answered, ranked;
  std::size_t size;   // of the columns: a multiple of four rows
  bool untied;        // and every answer has a confidence
  LaneBits doubtful;  // different confidences share a head, so the order may be wrong

  // Returns the size of the longest question.
  HWY_INLINE std::size_t turn_to(const Batch& batch, const Questions& questions) {
    for (std::size_t half = 0; half < halves; ++half) {
      const std::int64_t* sizes = &questions.sizes[half * lanes];
      std::int64_t shortest = sizes[0];
      std::int64_t longest = sizes[0];
      if (!hn::AllTrue(ints, load(sizes) == integer(sizes[0]))) {
        shortest = hn::GetLane(hn::MinOfLanes(ints, load(sizes)));
        longest = hn::GetLane(hn::MaxOfLanes(ints, load(sizes)));
      }
      sorters_[half] = {batch.answers,
                        batch.confidences,
                        &questions.starts[half * lanes],
                        sizes,
                        static_cast<std::size_t>(shortest),
                        static_cast<std::size_t>(longest)};
    }
    const std::size_t longest = std::max(sorters_.front().longest, sorters_.back().longest);
    size = round_up(longest, 4) * word_lanes;
    return longest;
  }

  // Leaves the answers in the order they came in.
  HWY_INLINE void copy_answers(ReadAhead& ahead) {
    const std::size_t end = size;
    for (std::size_t half = 0; half < halves; ++half) {
      sorters_[half].copy_answers(packed_[half].data(), end / word_lanes);
      ahead.step();
    }
    Words count = word(0);
    for (std::size_t i = 0; i < end; i += word_lanes) {
      const Words code = read<Carry::answer>(i / word_lanes).code;
      store(code, &codes[i]);
      count = increment_if(has_answer(code), count);
    }
    store(count, answered.data());
    untied = true;
    doubtful = 0;
  }

  // Fails if the answers are too large to carry.
  template <Carry What>
  HWY_INLINE bool sort(ReadAhead& ahead) {
    const std::size_t end = size;
    if constexpr (What == Carry::small_answer) {
      Sorter both = sorters_.front();
      both.shortest = std::min(both.shortest, sorters_.back().shortest);
      both.longest = std::max(both.longest, sorters_.back().longest);
      if (!both.sort_small(packed_.front().data(), ahead)) return false;
      ahead.step();
    } else {
      for (std::size_t half = 0; half < halves; ++half) {
        sorters_[half].sort<What>(packed_[half].data(), end / word_lanes, ahead);
        ahead.step();
      }
    }
    Words count = word(0);
    Words distinct = word(0);
    auto previous = Row<What>::before_first();
    for (std::size_t first = 0; first < end / word_lanes; first += 4) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        const auto row = read<What>(first + i);
        store(row.code, &codes[(first + i) * word_lanes]);
        count = increment_if(has_answer(row.code), count);
        distinct = increment_if(row.rises_from(previous), distinct);
        previous = row;
      }
    }
    store(count, answered.data());
    store(count, ranked.data());
    // A question or two with ties are quicker done alone.
    doubtful = bits_from(words, distinct < count);
    untied = std::popcount(doubtful) <= int{word_lanes / 8};
    if (!untied) rank_ties<What>(distinct, ahead);
    return true;
  }

  // Replaces each carried position by the answer there.
  HWY_INLINE void fetch_answers(const Batch& batch, const Questions& questions) {
    for (std::size_t lane = 0; lane < word_lanes; ++lane) {
      const std::int32_t* answers = batch.answers + questions.starts[lane];
      const std::size_t end = questions.sizes[lane] * word_lanes;
#pragma GCC unroll 4
      for (std::size_t i = lane; i < end; i += word_lanes) {
        if (codes[i] >= 0) codes[i] = answers[codes[i]];
      }
    }
  }

  // Turns the midranks into scores.
  HWY_NOINLINE void score() {
    for (std::size_t first = 0; first < word_lanes; first += lanes) {
      const Half half{&codes[first], &ranks[first], &values[first], size};
      std::array<const double*, lanes> quantiles;
      for (std::size_t lane = 0; lane < lanes; ++lane)
        quantiles[lane] = tabled_quantiles(ranked[first + lane]);
      for (std::size_t i = 0; i < half.size; i += word_lanes) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          half.values[i + lane] = quantiles[lane][half.ranks[i + lane]];
        }
      }
      standardise<QuestionPerLane>(half, load_reals(&ranked[first]));
    }
  }

 private:
  template <Carry What>
  struct Row {
    Words head;
    Words rest_of_head;
    Words code;

    // No sample has this head.
    static HWY_INLINE Row before_first() {
      return {word(What == Carry::small_answer ? 1 : -1), word(0), word(0)};
    }

    [[nodiscard]] HWY_INLINE auto is_ranked() const {
      return head < word(What == Carry::small_answer ? std::bit_cast<std::int32_t>(small_unranked)
                                                     : std::bit_cast<std::int64_t>(unranked) >> 32);
    }

    [[nodiscard]] HWY_INLINE auto rises_from(const Row& previous) const {
      const auto rises = and_differs(is_ranked(), head, previous.head);
      if constexpr (What != Carry::position) return rises;
      return hn::Or(rises, and_differs(is_ranked(), rest_of_head, previous.rest_of_head));
    }
  };

  template <Carry What>
  [[nodiscard]] HWY_INLINE Row<What> read(std::size_t row) const {
    const Words carried = word(static_cast<std::int64_t>(What));
    const Int first = load_row<Int>(packed_.front().data(), row);
    if constexpr (What == Carry::small_answer) {
      const Words packed = hn::BitCast(words, first);
      return {hn::AndNot(carried, packed), word(0),
              select(packed < word(small_absent), hn::And(packed, carried), word(-1))};
    }
    const Int second = load_row<Int>(packed_.back().data(), row);
    const Words head = high_words(first, second);
    const Words low = low_words(first, second);
    if constexpr (What == Carry::answer) return {head, word(0), low};
    const auto is_absent = head == word(std::bit_cast<std::int64_t>(absent) >> 32);
    return {head, hn::AndNot(carried, low), select(is_absent, low, hn::And(low, carried))};
  }

  // Twice a midrank is the first position of its tie plus the last: one scan down and one up.
  template <Carry What>
  HWY_NOINLINE void rank_ties(Words distinct, ReadAhead& ahead) {
    const std::size_t end = size;
    Words position = word(0);
    Words edge = word(0);
    Words count = word(0);
    auto previous = Row<What>::before_first();
    for (std::size_t i = 0; i < end; i += word_lanes) {
      const auto row = read<What>(i / word_lanes);
      position = position + word(1);
      edge = select(row.rises_from(previous), position, edge);
      count = increment_if(row.is_ranked(), count);
      store(zero_unless(row.is_ranked(), edge), &ranks[i]);
      previous = row;
    }
    Words next_first = word(0);
    edge = word(0);
    for (std::size_t i = end; i > 0;) {
      i -= word_lanes;
      const Words first = load_words(&ranks[i]);
      edge = select(first == next_first, edge, position);
      position = position - word(1);
      next_first = first;
      store(first + edge, &ranks[i]);
    }

    const Int first = sorters_.front().count_distinct(packed_.front().data(), ahead);
    const Int second =
        halves == 1 ? first : sorters_.back().count_distinct(packed_.front().data(), ahead);
    doubtful = bits_from(words, low_words(first, second) > distinct);
    store(count, ranked.data());
  }

  std::array<Column<std::int64_t, lanes>, halves> packed_;
  std::array<Sorter, halves> sorters_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
