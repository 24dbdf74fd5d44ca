#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "text/symbols.hpp"

namespace tact::text {

// A Jaccard similarity of 0.95 is 19 shared grams for each one that is not.
inline constexpr std::size_t shared_per_difference = 19;

constexpr std::size_t gram_count(std::size_t length) { return length - (gram_length - 1); }

// The high bits are the good ones.
inline std::uint64_t gram_hash(const std::uint8_t* gram) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, gram, sizeof word);
  return word * (0xd1b54a32d3ULL << 24U);  // the shift drops the three bytes past the gram
}

inline std::uint64_t gram_hash(const char32_t* gram) {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < gram_length; ++i) hash = (hash + gram[i]) * golden_ratio;
  return hash;
}

template <class Symbol>
int compare_grams(const Symbol* a, const Symbol* b) {
  return std::memcmp(a, b, gram_length * sizeof(Symbol));
}

// One text's distinct grams, exactly.
template <class Symbol>
class GramSet {
 public:
  // The text must outlive the set's use. Assigning the same one again costs nothing.
  void assign(std::span<const Symbol> text) {
    if (text.data() == text_.data()) return;
    text_ = text;
    first_.resize(gram_count(text.size()));
    slots_.assign(std::bit_ceil(std::min(first_.size() * 8, first_.size() * 2 + 65536)), vacant);
    shift_ = std::countl_zero(std::uint64_t{slots_.size() - 1});
    std::size_t distinct = 0;
    for (std::uint32_t at = 0; at < first_.size(); ++at) {
      std::uint32_t& slot = slot_of(&text[at]);
      slot = std::min(slot, at);
      first_[at] = slot;
      distinct += slot == at ? 1 : 0;
    }
    size_ = distinct;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  void for_each_hash(auto visit) const {
    for (std::size_t at = 0; at < first_.size(); ++at) {
      if (first_[at] == at) visit(gram_hash(&text_[at]));
    }
  }

  // Whether the Jaccard similarity with another text's grams is at least 0.95.
  bool resembles(std::span<const Symbol> other) {
    const std::size_t shared = match(other);
    const std::size_t allowed = shared / shared_per_difference;
    const std::size_t lost = size_ - shared;
    if (lost > allowed) return false;
    if (lost + gained_.size() <= allowed) return true;
    std::ranges::sort(gained_, [](auto* a, auto* b) { return compare_grams(a, b) < 0; });
    const auto repeats =
        std::ranges::unique(gained_, [](auto* a, auto* b) { return compare_grams(a, b) == 0; });
    return lost + gained_.size() - repeats.size() <= allowed;
  }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  std::uint32_t& slot_of(const Symbol* gram) {
    const std::uint64_t hash = gram_hash(gram);
    std::size_t slot = hash >> shift_;
    for (;; slot = (slot + 1) & (slots_.size() - 1)) {
      // A vacant slot compares the gram with itself, which leaves one well-predicted branch.
      const Symbol* const held = slots_[slot] == vacant ? gram : &text_[slots_[slot]];
      if (compare_grams(held, gram) == 0) return slots_[slot];
    }
  }

  // Counts the distinct grams that `other` shares, and lists the rest of its own in gained_.
  std::size_t match(std::span<const Symbol> other) {
    seen_.assign(first_.size(), 0);
    gained_.clear();
    std::uint8_t* const seen = seen_.data();
    const std::uint32_t* const first = first_.data();
    for (std::size_t at = 0; at < gram_count(other.size());) {
      const std::size_t found = slot_of(&other[at]);
      if (found == vacant) {
        gained_.push_back(&other[at++]);
        continue;
      }
      // Near copies run alike for long stretches, which need no hashing.
      const std::size_t run = gram_count(common_length(text_.subspan(found), other.subspan(at)));
      for (std::size_t i = found; i < found + run; ++i) seen[first[i]] = 1;
      at += run;
    }
    return std::accumulate(seen_.begin(), seen_.end(), std::uint32_t{0});
  }

  static std::size_t common_length(std::span<const Symbol> a, std::span<const Symbol> b) {
    constexpr std::size_t step = 8;
    const std::size_t limit = std::min(a.size(), b.size());
    std::size_t at = 0;
    while (at + step <= limit && std::memcmp(&a[at], &b[at], step * sizeof(Symbol)) == 0)
      at += step;
    while (at < limit && a[at] == b[at]) ++at;
    return at;
  }

  std::span<const Symbol> text_;
  std::vector<std::uint32_t> slots_;  // open addressing: where in the text a gram first stands
  std::vector<std::uint32_t> first_;  // the same, for the gram at each position
  std::size_t size_ = 0;
  int shift_ = 0;
  std::vector<std::uint8_t> seen_;
  std::vector<const Symbol*> gained_;
};

}  // namespace tact::text
