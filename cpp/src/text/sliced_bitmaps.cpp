#include "text/sliced_bitmaps.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace tact::text {
namespace {

void flip(std::span<std::uint64_t> words, std::size_t bit) {
  words[bit / 64] ^= std::uint64_t{1} << (bit % 64);
}

// Any other bitmap would give the same distances, so a sample is enough.
std::vector<std::uint64_t> majority_of(const Bitmaps& bitmaps) {
  constexpr std::size_t voters = 31;
  std::vector<std::uint64_t> majority(bitmaps.words());
  for (std::size_t bit = 0; bit < 64 * bitmaps.words(); ++bit) {
    std::size_t votes = 0;
    for (std::size_t voter = 0; voter < voters; ++voter) {
      votes += bitmaps[voter * bitmaps.count() / voters][bit / 64] >> (bit % 64) & 1U;
    }
    if (votes > voters / 2) flip(majority, bit);
  }
  return majority;
}

}  // namespace

SlicedBitmaps::SlicedBitmaps(Bitmaps bitmaps)
    : bitmaps_(std::move(bitmaps)),
      majority_(majority_of(bitmaps_)),
      lacks_(64 * bitmaps_.words() + 1),
      half_counts_(std::bit_width(64 * bitmaps_.words())) {}

std::vector<std::uint32_t> SlicedBitmaps::quirks_of(std::size_t one) const {
  std::vector<std::uint32_t> quirks;
  quirks.reserve(8 * majority_.size());
  for (std::size_t word = 0; word < majority_.size(); ++word) {
    for_each_bit(bitmaps_[one][word] ^ majority_[word],
                 [&](std::size_t bit) { quirks.push_back(64 * word + bit); });
  }
  return quirks;
}

// If one bitmap has m quirks, and another has n and lacks k of the first's, they differ in
// n - m + 2k bits. So n / 2 + k has an allowance that is the same for the whole batch.
SlicedBitmaps::Probe SlicedBitmaps::probe(std::size_t one, std::size_t bits) const {
  const std::size_t blank = lacks_.size() - 1;
  Probe probe{quirks_of(one)};
  probe.allowance = (std::min(bits, blank) + probe.quirks.size()) / 2;
  while (probe.quirks.size() % kernel::slices_a_step != 0) probe.quirks.push_back(blank);
  return probe;
}

void SlicedBitmaps::load(std::size_t first) {
  for (kernel::Slice& slice : lacks_) slice.words.fill(UINT64_MAX);
  lacks_.back() = {};
  std::ranges::fill(half_counts_, kernel::Slice{});
  for (std::size_t place = 0; place < std::min(batch_size, bitmaps_.count() - first); ++place) {
    const std::vector<std::uint32_t> quirks = quirks_of(first + place);
    for (const std::uint32_t quirk : quirks) flip(lacks_[quirk].words, place);
    for_each_bit(quirks.size() / 2,
                 [&](std::size_t digit) { flip(half_counts_[digit].words, place); });
  }
}

kernel::Slice SlicedBitmaps::near(const Probe& probe) {
  sums_ = half_counts_;
  kernel::add_slices(lacks_.data(), probe.quirks, sums_);
  // Compares the sums with the allowance, from the least significant digit.
  kernel::Slice within{};
  within.words.fill(UINT64_MAX);
  for (std::size_t digit = 0; digit < sums_.size(); ++digit) {
    const std::uint64_t allowed = 0 - (probe.allowance >> digit & 1U);
    for (std::size_t w = 0; w < within.words.size(); ++w) {
      const std::uint64_t spare = ~sums_[digit].words[w];
      within.words[w] = (within.words[w] & spare) | (allowed & (within.words[w] | spare));
    }
  }
  return within;
}

}  // namespace tact::text
