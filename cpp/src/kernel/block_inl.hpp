// Several questions at a time, one in each lane.

#if defined(TACT_KERNEL_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BLOCK_INL
#undef TACT_KERNEL_BLOCK_INL
#else
#define TACT_KERNEL_BLOCK_INL
#endif

#include <bit>

#include "kernel/kernel.hpp"
#include "kernel/network_inl.hpp"
#include "kernel/quantiles.hpp"
#include "kernel/read_ahead.hpp"
#include "kernel/tally_inl.hpp"
#include "kernel/untied_inl.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

struct Questions : std::array<std::size_t, lanes> {
  bool consecutive = false;
};

// The batch must extend past each question's start by the longest one's whole runs. A question may
// be in more than one lane.
class Block {
 public:
  // NOLINTNEXTLINE: leaves the workspace uninitialised
  explicit Block(double gamma) : gamma_(gamma), untied_(gamma) {}

  [[nodiscard]] double gamma() const { return gamma_; }
  void turn_to(const Batch& batch) {
    batch_ = batch;
    ahead_ = {};
  }
  void expect(std::int64_t sample) { ahead_.expect(batch_, sample); }

  HWY_NOINLINE void rank(const Questions& questions, double* scores, std::int32_t* ranks) {
    const Samples samples = locate(questions);
    const bool untied = sort_if_untied<Carry::position>(samples.size);
    if (!untied) {
      sort<Carry::position>(samples);
      if (scores != nullptr) score(samples);
    }
    read_ahead(samples);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto place = batch_.offsets[questions[lane]] - batch_.offsets[0];
      if (scores != nullptr && untied) {
        unsort(samples, lane, untied_.list(ranked_[lane]), 1, scores + place);
      } else if (scores != nullptr) {
        unsort(samples, lane, samples.values + lane, lanes, scores + place);
      }
      if (ranks != nullptr) unsort(samples, lane, samples.ranks + lane, lanes, ranks + place);
    }
  }

  // Gives up, returning false, if there are too many answers to count one by one.
  HWY_NOINLINE bool vote(const Questions& questions, const Leaders& leaders) {
    const Samples samples = locate(questions);
    if (gamma_ == 0) {
      read_ahead(samples);
      read_codes(samples);
      read_ahead(samples);
      weigh_equally(samples);
    } else if (sort_answers_if_untied(samples)) {
      copy_untied(samples);
    } else {
      sort<Carry::answer>(samples);
      score(samples);
      weigh<QuestionPerLane>(samples, gamma_);
    }
    read_ahead(samples);
    Tally<QuestionPerLane> tally(samples);
    if (!tally.settle(most_passes)) return false;
    if (questions.consecutive) {
      tally.report<lanes>(leaders, questions[0]);
      return true;
    }
    std::array<std::int32_t, lanes> answer, votes, answered;
    std::array<double, lanes> share;
    std::array<std::int8_t, lanes> tied;
    tally.report<lanes>({answer.data(), share.data(), votes.data(), answered.data(), tied.data()},
                        0);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const std::size_t question = questions[lane];
      leaders.answer[question] = answer[lane];
      leaders.share[question] = share[lane];
      leaders.votes[question] = votes[lane];
      leaders.samples[question] = answered[lane];
      leaders.tied[question] = tied[lane];
    }
    return true;
  }

 private:
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  static constexpr std::size_t most_passes = 64;  // past this, sorting the codes is quicker

  // What the codes hold after a sort.
  enum class Carry { position, answer };

  template <Carry What>
  static constexpr std::int64_t code_bits =
      What == Carry::answer ? std::numeric_limits<std::int32_t>::max()
                            : std::bit_ceil(most_rows) - 1;

  HWY_INLINE Samples locate(const Questions& questions) {
    std::int64_t rows = 0;
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto first = batch_.offsets[questions[lane]];
      sizes_[lane] = batch_.offsets[questions[lane] + 1] - first;
      rows = std::max(rows, sizes_[lane]);
      answers_[lane] = batch_.answers + first;
      if (batch_.confidences != nullptr) confidences_[lane] = batch_.confidences + first;
    }
    return workspace_.samples(rows * lanes);
  }

  HWY_INLINE void read_ahead(Samples samples) { ahead_.step(batch_, samples.size); }

  static std::size_t padded_rows(Samples samples) {
    return round_up(samples.size / lanes, run_length);
  }

  HWY_INLINE void read_codes(Samples samples) const {
    const Int sizes = load(sizes_.data());
    for (std::size_t first = 0; first < padded_rows(samples); first += lanes) {
      const Tile codes = load_rows(answers_, first);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) {
        const Int code = select(integer(first + i) < sizes, bits_of(codes[i]), integer(-1));
        store(code, samples.codes + (first + i) * lanes);
      }
    }
  }

  // The quick way: each code takes the place of its confidence's last bits. The order is right
  // if the other bits are all different. Where that keeps failing, it is seldom tried.
  template <Carry What>
  HWY_NOINLINE bool sort_if_untied(std::size_t size) {
    const Samples samples = workspace_.samples(size);
    ++failures_;
    if (failures_ > 2 && failures_ % 32 != 0) return false;
    if (!read_packed<What>(samples)) return false;
    read_ahead(samples);
    sort_lanes<PlainRow>(samples);
    read_ahead(samples);
    Real previous = real(infinity);
    Mask tied = hn::FirstN(ints, 0);
    Int ranked = integer(0);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Real packed = load(samples.values + i);
      const Mask counts = hn::RebindMask(ints, packed < real(infinity));
      const Real head = hn::AndNot(from_bits(integer(code_bits<What>)), packed);
      tied = hn::Or(tied, hn::And(counts, hn::RebindMask(ints, head == previous)));
      previous = head;
      ranked = increment_if(counts, ranked);
      const Int code = hn::And(bits_of(packed), integer(code_bits<What>));
      store(select(counts, code, integer(-1)), samples.codes + i);
      if constexpr (What == Carry::position) store(integer(i / lanes * 2 + 2), samples.ranks + i);
    }
    if (!hn::AllFalse(ints, tied)) return false;
    store(ranked, ranked_.data());
    failures_ = 0;
    return true;
  }

  // Long questions need more of the confidence's bits than an answer would leave.
  HWY_INLINE bool sort_answers_if_untied(Samples samples) {
    if (samples.size <= 160 * lanes) return sort_if_untied<Carry::answer>(samples.size);
    if (!sort_if_untied<Carry::position>(samples.size)) return false;
    for (std::size_t i = 0; i < samples.size; ++i) {
      if (samples.codes[i] >= 0) samples.codes[i] = answers_[i % lanes][samples.codes[i]];
    }
    return true;
  }

  // A sample with no answer becomes infinity. Fails unless the others' confidences are finite.
  template <Carry What>
  HWY_INLINE bool read_packed(Samples samples) {
    Real finite = real(0);  // NaN, if not
    for (std::size_t first = 0; first < padded_rows(samples); first += lanes) {
      const Int position = counting_from(first);
      Tile tile;
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const Int code = load(answers_[lane] + first);
        const Mask counts = hn::And(position < integer(sizes_[lane]), has_answer(code));
        // A packed 0 would be subnormal, and some hosts set the processor to flush those.
        const Real confidence = load(confidences_[lane] + first) + real(1e-300);
        finite = hn::Or(finite, zero_unless(counts, confidence - confidence));
        const Int head = hn::AndNot(integer(code_bits<What>), bits_of(confidence));
        const Int packed = hn::Or(head, What == Carry::position ? position : code);
        tile[lane] = select(counts, from_bits(packed), real(infinity));
      }
      transpose(tile);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) PlainRow{tile[i]}.put(samples, first + i);
    }
    return hn::AllTrue(reals, finite == real(0));
  }

  // The way that always works. It also finds the midranks.
  template <Carry What>
  HWY_INLINE void sort(Samples samples) {
    read_codes(samples);
    Int ranked = integer(0);
    for (std::size_t first = 0; first < padded_rows(samples); first += lanes) {
      const Tile confidences = load_rows(confidences_, first);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) {
        const std::size_t at = (first + i) * lanes;
        const Int code = load(samples.codes + at);
        const Int key = key_of(confidences[i], code);
        ranked = increment_if(is_ranked(key), ranked);
        // An answer with no confidence must sort before the padding.
        store(select(has_answer(code), key, integer(unranked_key + 1)), samples.keys + at);
        if constexpr (What == Carry::position) store(integer(first + i), samples.codes + at);
      }
    }
    store(ranked, ranked_.data());
    read_ahead(samples);
    sort_keyed(samples);
    read_ahead(samples);
    find_midranks(samples);
  }

  static HWY_NOINLINE void sort_keyed(Samples samples) { sort_lanes<KeyedRow>(samples); }

  // Puts one lane's sorted values back in the order of its samples.
  template <class To>
  HWY_INLINE void unsort(Samples sorted, std::size_t lane, const auto* from, std::size_t stride,
                         To* to) const {
    const std::size_t ranked = ranked_[lane];
    if (ranked_[lane] < sizes_[lane]) std::fill_n(to, sizes_[lane], 0);
#pragma GCC unroll 4
    for (std::size_t row = 0; row < ranked; ++row) {
      to[sorted.codes[row * lanes + lane]] = static_cast<To>(from[row * stride]);
    }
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
    const Int ranked = load(ranked_.data());
    if (hn::AllTrue(ints, ranked == integer(sorted.size / lanes))) {
      const double* list = untied_.list(sorted.size / lanes);
      for (std::size_t i = 0; i < sorted.size; i += lanes) store(real(*list++), sorted.values + i);
      return;
    }
    std::array<const double*, lanes> lists;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) lists[lane] = untied_.list(ranked_[lane]);
    for (std::size_t first = 0; first * lanes < sorted.size; first += lanes) {
      const Tile values = load_rows(lists, first);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) {
        const std::size_t at = (first + i) * lanes;
        store(zero_unless(integer(first + i) < ranked, values[i]), sorted.values + at);
      }
    }
  }

  Workspace<(most_rows + 9) * lanes> workspace_;  // spare rows stagger the arrays in the cache
  HWY_ALIGN std::array<std::int64_t, lanes> sizes_, ranked_;
  std::array<const std::int32_t*, lanes> answers_;
  std::array<const double*, lanes> confidences_;
  std::size_t failures_ = 0;
  ReadAhead ahead_;
  Batch batch_;
  double gamma_;
  UntiedValues untied_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
