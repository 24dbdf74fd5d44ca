// The weights of a block's samples, in 32-bit words.

#if defined(TACT_KERNEL_BLOCK_WEIGHTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BLOCK_WEIGHTS_INL
#undef TACT_KERNEL_BLOCK_WEIGHTS_INL
#else
#define TACT_KERNEL_BLOCK_WEIGHTS_INL
#endif

#include <bit>

#include "kernel/sorted_inl.hpp"
#include "kernel/untied_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// A weight is a whole number of steps on its grid. Its high word counts 2^22 steps, to the nearest,
// and its low word is the signed remainder, so that either's sum over `most_rows` fits a word.
class BlockWeights {
 public:
  explicit BlockWeights(double gamma) : gamma_(gamma) {}  // NOLINT: the arrays are filled on demand

  // A row of totals, and then the samples' rows.
  Column<std::int32_t> high, low;

  HWY_INLINE void fill(Sorted& sorted, ReadAhead& ahead) {
    if (gamma_ == 0) return weigh_equally(sorted);
    if (!sorted.untied) {
      sorted.score();
      ahead.step();
      weigh_scores(sorted.values.data(), sorted.codes.data(), sorted.size,
                   {high.data(), low.data()});
      held_ = -1;
      return;
    }
    const Words sizes = load_words(sorted.answered.data());
    const bool alike = hn::AllTrue(words, sizes == word(sorted.answered[0]));
    if (!alike || held_ != sorted.answered[0]) look_up_untied(sorted, sizes);
    held_ = alike ? sorted.answered[0] : -1;
  }

  static HWY_INLINE Real steps(const std::int32_t* high, const std::int32_t* low) {
    return load_reals(high) * real(1 << low_bits) + load_reals(low);
  }

 private:
  static constexpr int low_bits = 22;

  struct WordRows {
    std::int32_t* high;
    std::int32_t* low;
  };

  HWY_INLINE void weigh_equally(const Sorted& sorted) {
    constexpr int one_bit = 20;
    store(hn::ShiftLeft<one_bit>(load_words(sorted.answered.data())), high.data());
    store(word(0), low.data());
    for (; equal_ < sorted.size; equal_ += word_lanes) {
      store(word(1 << one_bit), &high[equal_ + word_lanes]);
      store(word(0), &low[equal_ + word_lanes]);
    }
  }

  HWY_NOINLINE void weigh_scores(double* scores, const std::int32_t* codes, std::size_t size,
                                 WordRows to) const {
    std::array<Real, halves> pivots;
    for (std::size_t half = 0; half < halves; ++half) {
      pivots[half] = weigh<QuestionPerLane>(
          Half{codes + half * lanes, nullptr, scores + half * lanes, size}, gamma_);
    }
    Words high_total = word(0);
    Words low_total = word(0);
    for (std::size_t i = 0; i < size; i += word_lanes) {
      constexpr int middle = 1 << (low_bits - 1);
      // The bits of a weight plus the pivot count its steps.
      const auto raised = [&](std::size_t half) TACT_INLINE_LAMBDA {
        return bits_of(load(scores + i + half * lanes) + pivots[half]) -
               (bits_of(pivots[half]) - integer(middle));
      };
      const Int first = raised(0);
      const Int second = raised(halves - 1);
      const Words high_word =
          high_words(hn::ShiftLeft<32 - low_bits>(first), hn::ShiftLeft<32 - low_bits>(second));
      const Words low_word = hn::And(low_words(first, second), word(2 * middle - 1)) - word(middle);
      store(high_word, to.high + i + word_lanes);
      store(low_word, to.low + i + word_lanes);
      high_total = high_total + high_word;
      low_total = low_total + low_word;
    }
    store(high_total, to.high);
    store(low_total, to.low);
  }

  // With no ties, weights depend only on the size. Page p has sizes p * word_lanes + 1 and up, one
  // in each lane, and a row of totals besides.
  static constexpr std::size_t pages = most_rows / word_lanes;
  static constexpr std::size_t rows_before(std::size_t page) {
    return page + word_lanes * page * (page + 1) / 2;
  }

  HWY_INLINE WordRows untied_page(std::size_t page, Sorted& room) {
    const std::size_t first = rows_before(page) * word_lanes;
    const WordRows rows{&untied_high_[first], &untied_low_[first]};
    if (!made_[page]) [[unlikely]]
      make_page(page, room, rows);
    return rows;
  }

  // Works in columns that `room` needs only when it has ties.
  HWY_NOINLINE void make_page(std::size_t page, Sorted& room, WordRows to) {
    const std::size_t rows = (page + 1) * word_lanes;
    for (std::size_t half = 0; half < halves; ++half) {
      const std::size_t shortest = page * word_lanes + half * lanes + 1;
      std::array<const double*, lanes> scores;
      for (std::size_t lane = 0; lane < lanes; ++lane)
        scores[lane] = untied_scores(shortest + lane);
      for (std::size_t row = 0; row < rows; row += lanes) {
        const Tile tile = rows_from(
            [&](std::size_t lane) TACT_INLINE_LAMBDA { return bits_of(load(scores[lane] + row)); });
        for (std::size_t i = 0; i < lanes; ++i)
          store(from_bits(tile[i]), &room.values[(row + i) * word_lanes + half * lanes]);
      }
    }
    for (std::size_t row = 0; row < rows; ++row) {
      const Words rows_after = hn::Iota(words, 0) + word(page * word_lanes - row);
      store(rows_after, &room.ranks[row * word_lanes]);  // as codes, negative in the padding
    }
    weigh_scores(room.values.data(), room.ranks.data(), rows * word_lanes, to);
    made_[page] = true;
  }

  // Takes the pages that the lanes need, the longest first.
  HWY_NOINLINE void look_up_untied(Sorted& sorted, Words sizes) {
    const Words place = hn::Max(sizes - word(1), word(0));
    const auto lane_in_page = hn::IndicesFromVec(words, hn::And(place, word(word_lanes - 1)));
    Words wanted = hn::ShiftRight<std::countr_zero(word_lanes)>(place);
    for (bool first = true;; first = false) {
      const std::int32_t page = hn::GetLane(hn::MaxOfLanes(words, wanted));
      const auto on_page = wanted == word(page);
      const WordRows from = untied_page(page, sorted);
      const std::size_t end = std::min(sorted.size, (page + 1) * word_lanes * word_lanes);
      for (std::size_t i = 0; i <= end; i += word_lanes) {
        const auto copy = [&](const std::int32_t* source, std::int32_t* to) TACT_INLINE_LAMBDA {
          const Words found = hn::TableLookupLanes(load_words(source + i), lane_in_page);
          store(first ? found : select(on_page, found, load_words(to + i)), to + i);
        };
        copy(from.high, high.data());
        copy(from.low, low.data());
      }
      wanted = select(on_page, word(-1), wanted);
      if (hn::AllTrue(words, wanted < word(0))) break;
    }
    store(zero_unless(sizes > word(0), load_words(high.data())), high.data());
    store(zero_unless(sizes > word(0), load_words(low.data())), low.data());
  }

  double gamma_;
  std::int32_t held_ = -1;  // the size whose untied weights every lane has, if there is one
  std::size_t equal_ = 0;   // how many samples have a weight of 1 already
  std::array<bool, pages> made_{};
  HWY_ALIGN std::array<std::int32_t, (pages + word_lanes * pages * (pages + 1) / 2) * word_lanes>
      untied_high_, untied_low_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
