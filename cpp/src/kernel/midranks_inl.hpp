// Midranks of one question, in time linear in its size.

#if defined(TACT_KERNEL_MIDRANKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_MIDRANKS_INL
#undef TACT_KERNEL_MIDRANKS_INL
#else
#define TACT_KERNEL_MIDRANKS_INL
#endif

#include <bit>
#include <numeric>

#include "kernel/simd_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Twice each key's midrank, by comparing every pair. Reads and writes whole vectors.
HWY_INLINE void rank_by_pairs(const std::int64_t* keys, std::size_t size, std::int64_t* ranks) {
  for (std::size_t i = 0; i < size; i += lanes) {
    const Int key = load(keys + i);
    Int below = integer(size + 1);
    Int above = integer(0);
    for (std::size_t j = 0; j < size; ++j) {
      const Int other = integer(keys[j]);
      below = increment_if(other < key, below);
      above = increment_if(other > key, above);
    }
    store(zero_unless(is_ranked(key), below - above), ranks + i);
  }
}

// Deals keys into buckets by their leading bits, again and again, until they are few enough to
// compare in pairs. A deal uses up at least five of the 64 bits, which bounds the depth.
class BucketRanker {
 public:
  void rank(const std::int64_t* keys, std::size_t size, std::int64_t* ranks) {
    for (Pile& pile : piles_) {
      pile.keys.resize(std::max(pile.keys.size(), size + lanes));
      pile.places.resize(pile.keys.size());
    }
    std::size_t ranked = 0;
    for (std::size_t i = 0; i < size; ++i) {
      piles_[0].keys[ranked] = keys[i];
      piles_[0].places[ranked] = static_cast<std::uint32_t>(i);
      ranked += keys[i] < unranked_key ? 1 : 0;
    }
    std::fill_n(ranks, round_up(size, lanes), 0);
    rank_range(piles_[0], piles_[1], 0, ranked, ranks);
  }

 private:
  static constexpr std::size_t few = 24;
  static constexpr unsigned most_bits = 9;

  struct Pile {
    std::vector<std::int64_t> keys;
    std::vector<std::uint32_t> places;
  };

  // The keys before `first` are smaller than those in the range, and the ones after it larger.
  // NOLINTNEXTLINE(misc-no-recursion)
  static void rank_range(Pile& pile, Pile& spare, std::size_t first, std::size_t size,
                         std::int64_t* ranks) {
    const std::int64_t* keys = pile.keys.data() + first;
    const std::uint32_t* places = pile.places.data() + first;
    const auto before = static_cast<std::int64_t>(2 * first);
    if (size <= few) {
      HWY_ALIGN std::array<std::int64_t, few> within;
      rank_by_pairs(keys, size, within.data());
      for (std::size_t i = 0; i < size; ++i) ranks[places[i]] = before + within[i];
      return;
    }
    const auto [least, range] = extent(keys, size);
    if (range == 0) {
      const auto middle = before + static_cast<std::int64_t>(size) + 1;
      for (std::size_t i = 0; i < size; ++i) ranks[places[i]] = middle;
      return;
    }

    const auto bits = std::min<unsigned>(std::bit_width(size), most_bits);
    const auto shift = std::bit_width(range >> bits);
    const std::size_t buckets = (range >> shift) + 1;
    std::array<std::uint32_t, 1U << most_bits> ends;
    std::fill_n(ends.begin(), buckets, 0);
    for (std::size_t i = 0; i < size; ++i) ++ends[(keys[i] - least) >> shift];
    std::exclusive_scan(ends.begin(), ends.begin() + buckets, ends.begin(), first);
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint32_t to = ends[(keys[i] - least) >> shift]++;
      spare.keys[to] = keys[i];
      spare.places[to] = places[i];
    }

    // Neighbouring buckets go together while they are few.
    for (std::size_t bucket = 0; bucket < buckets; first = ends[bucket++]) {
      while (bucket + 1 < buckets && ends[bucket + 1] - first <= few) ++bucket;
      rank_range(spare, pile, first, ends[bucket] - first, ranks);
    }
  }

  // The least of at least a vector of keys, and the distance to the greatest.
  static HWY_INLINE std::array<std::uint64_t, 2> extent(const std::int64_t* keys,
                                                        std::size_t size) {
    Int least = load(keys + size - lanes);
    Int greatest = least;
    for (std::size_t i = 0; i + lanes < size; i += lanes) {
      least = hn::Min(least, load(keys + i));
      greatest = hn::Max(greatest, load(keys + i));
    }
    const auto low = static_cast<std::uint64_t>(hn::GetLane(hn::MinOfLanes(ints, least)));
    return {low, hn::GetLane(hn::MaxOfLanes(ints, greatest)) - low};
  }

  std::array<Pile, 2> piles_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
