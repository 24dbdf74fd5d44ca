// Midranks of one question, in time linear in its size.

#if defined(TACT_KERNEL_MIDRANKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_MIDRANKS_INL
#undef TACT_KERNEL_MIDRANKS_INL
#else
#define TACT_KERNEL_MIDRANKS_INL
#endif

#include <bit>
#include <cmath>
#include <utility>

#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// The quick way for a few samples: comparing all pairs as floats, twice as many at a time. Gives
// ranks from 0, or fails unless every sample is ranked and no two floats tie.
HWY_INLINE bool rank_if_untied([[maybe_unused]] Samples samples,
                               [[maybe_unused]] const double* confidences,
                               [[maybe_unused]] std::size_t size) {
#if HWY_TARGET == HWY_SCALAR
  return false;
#else
  if (size < 2) return false;
  // Stated confidences come in whole hundredths, and tie too often for this to be worth trying.
  const Real hundredths = real(confidences[0] * 100);
  if (!(hn::GetLane(hn::Abs(hundredths - hn::Round(hundredths))) > 1e-9)) return false;

  const hn::ScalableTag<float> floats;
  const hn::ScalableTag<std::int32_t> counts;
  HWY_ALIGN std::array<float, most_paired> rounded;
  const auto half = [&](std::size_t i) TACT_INLINE_LAMBDA {
    const Real value = select(has_answer(load(samples.codes + i)), load(confidences, i, size),
                              real(std::numeric_limits<double>::quiet_NaN()));
    return hn::DemoteTo(hn::Half<decltype(floats)>(), value);
  };
  for (std::size_t i = 0; i < samples.size; i += 2 * lanes) {
    hn::Store(hn::Combine(floats, half(i + lanes), half(i)), floats, &rounded[i]);
  }
  auto pairs = hn::Zero(counts);
  for (std::size_t i = 0; i < samples.size; i += 2 * lanes) {
    const auto own = hn::Load(floats, &rounded[i]);
    std::array below{hn::Zero(counts), hn::Zero(counts)};
#pragma GCC unroll 8
    for (std::size_t j = 0; j < samples.size; j += 2) {
      below = {increment_if(hn::Set(floats, rounded[j]) < own, below[0]),
               increment_if(hn::Set(floats, rounded[j + 1]) < own, below[1])};
    }
    const auto rank = below[0] + below[1];
    pairs = pairs + rank;
    store(hn::PromoteTo(ints, hn::LowerHalf(narrow_ints, rank)), samples.ranks + i);
    store(hn::PromoteTo(ints, hn::UpperHalf(narrow_ints, rank)), samples.ranks + i + lanes);
  }
  const auto ordered = static_cast<std::size_t>(hn::GetLane(hn::SumOfLanes(counts, pairs)));
  return ordered == size * (size - 1) / 2;
#endif
}

// Twice each key's midrank, by comparing every pair.
HWY_INLINE void rank_by_pairs(Samples samples) {
  for (std::size_t pair = 0; pair < samples.size; pair += 2 * lanes) {
    const std::array keys{load(samples.keys + pair), load(samples.keys + pair + lanes)};
    std::array below{integer(0), integer(0)};
    std::array above = below;
#pragma GCC unroll 4
    for (std::size_t j = 0; j < samples.size; ++j) {
      const Int other = integer(samples.keys[j]);
      below = {increment_if(other < keys[0], below[0]), increment_if(other < keys[1], below[1])};
      above = {increment_if(other > keys[0], above[0]), increment_if(other > keys[1], above[1])};
    }
#pragma GCC unroll 2
    for (std::size_t half = 0; half < 2; ++half) {
      const Int doubled = integer(samples.size + 1) + below[half] - above[half];
      store(zero_unless(is_ranked(keys[half]), doubled), samples.ranks + pair + half * lanes);
    }
  }
}

// The least and the greatest of at least a vector of keys, in every lane.
HWY_INLINE std::array<Int, 2> extent(const std::int64_t* keys, std::size_t size) {
  Int least = load(keys + size - lanes);
  Int greatest = least;
  for (std::size_t i = 0; i + lanes < size; i += lanes) {
    least = hn::Min(least, load(keys + i));
    greatest = hn::Max(greatest, load(keys + i));
  }
  return {hn::MinOfLanes(ints, least), hn::MaxOfLanes(ints, greatest)};
}

// Deals keys into about as many buckets, and deals again each that holds more than a few. A key
// then need only be compared with its neighbours. A deal uses up at least five of the 64 bits,
// which bounds their number.
class BucketRanker {
 public:
  // Confidences tend to be spread evenly over their values, and other keys over their bits.
  enum class Spread { values, bits };

  void rank(Samples samples, Spread spread) {
    const std::size_t room = samples.size + 2 * few + lanes;
    for (Pile* pile : {&pile_, &spare_}) {
      pile->keys.resize(room);
      pile->places.resize(room);
    }
    buckets_ = samples.ranks;
    std::size_t end = few;
    for (std::size_t i = 0; i < samples.size; ++i) {
      pile_.keys[end] = samples.keys[i];
      pile_.places[end] = static_cast<std::uint32_t>(i);
      end += samples.keys[i] < unranked_key ? 1 : 0;
    }
    ranked_ = end - few;
    ties_.clear();
    if (ranked_ > few) deal({few, end}, spread);
    while (!crowded_.empty()) {
      const Range range = crowded_.back();
      crowded_.pop_back();
      deal(range, Spread::bits);
    }

    if (ranked_ < samples.size) std::fill_n(samples.ranks, samples.size, 0);
    std::fill_n(pile_.keys.begin(), few, std::numeric_limits<std::int64_t>::min());
    std::fill_n(&pile_.keys[end], few + lanes, unranked_key);
    rank_among_neighbours(end, samples.ranks);
    for (const auto [first, last] : ties_) {
      const auto middle = static_cast<std::int64_t>(first + last + 1 - 2 * few);
      for (std::size_t i = first; i < last; ++i) samples.ranks[pile_.places[i]] = middle;
    }
  }

 private:
  static constexpr std::size_t few = 8;  // also the padding at each end of a pile
  static_assert(few >= lanes);
  static constexpr unsigned most_bits = 15;

  struct Range {
    std::size_t first;
    std::size_t end;
  };

  struct Pile {
    std::vector<std::int64_t> keys;
    std::vector<std::uint32_t> places;
  };

  void deal(Range range, Spread spread) {
    const auto [first, end] = range;
    const std::size_t buckets = choose_buckets(range, spread);
    if (buckets == 1) return ties_.push_back(range);
    starts_.assign(buckets, 0);
    for (std::size_t i = first; i < end; ++i) ++starts_[buckets_[i - first]];
    for (auto start = static_cast<std::uint32_t>(first); std::uint32_t & size : starts_) {
      if (size > few) crowded_.push_back({start, start + size});
      start += std::exchange(size, start);
    }
    for (std::size_t i = first; i < end; ++i) {
      const std::size_t to = starts_[buckets_[i - first]]++;
      spare_.keys[to] = pile_.keys[i];
      spare_.places[to] = pile_.places[i];
    }
    if (end - first == ranked_) return std::swap(pile_, spare_);
    std::copy(&spare_.keys[first], &spare_.keys[end], &pile_.keys[first]);
    std::copy(&spare_.places[first], &spare_.places[end], &pile_.places[first]);
  }

  // Returns their number, which is 1 only if all the keys are equal.
  HWY_INLINE std::size_t choose_buckets(Range range, Spread spread) {
    const auto [first, end] = range;
    const std::int64_t* keys = pile_.keys.data();
    std::int64_t* buckets = buckets_;
    const auto [least, greatest] = extent(keys + first, end - first);
    if (hn::AllTrue(ints, least == greatest)) return 1;
    const auto bits = std::clamp<unsigned>(std::bit_width(end - first) - 1, 5, most_bits);
    if (spread == Spread::values) {
      const Real low = confidence_of(least);
      const Real scale = real(1 << bits) / (confidence_of(greatest) - low);
      if (std::isnormal(hn::GetLane(scale))) {
        const Real pivot = real(0x1p52);
        for (std::size_t i = first; i < end; i += lanes) {
          const Real place = (confidence_of(load(keys + i)) - low) * scale;
          store(bits_of(place + pivot) - bits_of(pivot), buckets + i - first);
        }
        return (1 << bits) + 1;
      }
    }
    const hn::RebindToUnsigned<decltype(ints)> naturals;
    const auto low = hn::BitCast(naturals, least);
    const std::uint64_t width = hn::GetLane(hn::BitCast(naturals, greatest) - low);
    const int shift = std::bit_width(width >> bits);
    for (std::size_t i = first; i < end; i += lanes) {
      const auto distance = hn::BitCast(naturals, load(keys + i)) - low;
      store(hn::BitCast(ints, hn::ShiftRightSame(distance, shift)), buckets + i - first);
    }
    return (width >> shift) + 1;
  }

  // Twice a midrank is twice the position, corrected for each neighbour that is not in order.
  HWY_INLINE void rank_among_neighbours(std::size_t end, std::int64_t* ranks) const {
    const std::int64_t* keys = pile_.keys.data();
    const std::uint32_t* places = pile_.places.data();
    for (std::size_t i = few; i < end; i += lanes) {
      if (keys[i] == keys[i + few]) continue;  // all within one of `ties_`
      const Int key = load(keys + i);
      const Int position = counting_from(i + 1 - few);
      Int below = position + position;
      Int above = integer(0);
#pragma GCC unroll 8
      for (std::size_t step = 1; step < few; ++step) {
        for (const Int other : {load(keys + i - step), load(keys + i + step)}) {
          below = increment_if(other < key, below);
          above = increment_if(other > key, above);
        }
      }
      HWY_ALIGN std::array<std::int64_t, lanes> doubled;
      store(below - above, doubled.data());
      for (std::size_t lane = 0; lane < lanes && i + lane < end; ++lane) {
        ranks[places[i + lane]] = doubled[lane];
      }
    }
  }

  Pile pile_, spare_;
  std::size_t ranked_ = 0;
  std::int64_t* buckets_ = nullptr;  // of the range being dealt
  std::vector<std::uint32_t> starts_;
  std::vector<Range> crowded_, ties_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
