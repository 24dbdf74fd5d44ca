#include "text/copies.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <numeric>
#include <string>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "text/bitmaps.hpp"
#include "text/copy_groups.hpp"
#include "text/copy_index.hpp"

namespace tact::text {
namespace {

// Up to this many texts, trying every pair's sketches costs less than an index.
constexpr std::size_t all_pairs_limit = 256;

// Each gram sets one bit.
template <class Symbol>
void sketch(const Symbols<Symbol>& texts, Bitmaps& bitmaps) {
  const std::size_t words = bitmaps.words();
  const int shift = std::countl_zero(std::uint64_t{words * 64 - 1});
  // Setting a byte needs no load, unlike setting a bit. Eight planes of them fold into a bitmap.
  Scratch<std::uint64_t, 128> planes(words * 8);
  auto* const flags = reinterpret_cast<std::uint8_t*>(planes.data());
  for (std::size_t t = 0; t < texts.count(); ++t) {
    const std::span<const Symbol> text = texts[t];
    const std::size_t grams = gram_count(std::max(text.size(), gram_length));
#pragma GCC unroll 4
    for (std::size_t at = 0; at < grams; ++at) flags[gram_hash(text.data() + at) >> shift] = 1;
    const std::span<std::uint64_t> bitmap = bitmaps.add();
    for (std::size_t w = 0; w < words; ++w) {
      std::uint64_t word = 0;
      for (std::size_t p = 0; p < 8; ++p) word |= planes[p * words + w] << p;
      bitmap[w] = word;
    }
    std::ranges::fill(planes, 0);
  }
}

template <class Symbol>
void link_all_pairs(const Symbols<Symbol>& texts, CopyGroups<Symbol>& groups) {
  Bitmaps sketches(2 * texts.mean_length());
  sketch(texts, sketches);
  for (std::size_t a = 0; a < texts.count(); ++a) {
    if (texts[a].empty()) continue;
    const std::size_t tolerance = gram_count(texts[a].size()) / shared_per_difference;
    sketches.for_each_later_near(a, tolerance, [&](std::size_t b) {
      if (!texts[b].empty()) groups.try_link(a, b);
    });
  }
}

template <class Symbol>
void link_by_index(const Symbols<Symbol>& texts, CopyGroups<Symbol>& groups) {
  std::map<std::size_t, CopyIndex<Symbol>> by_size;
  GramSet<Symbol> grams;
  for (std::size_t text = 0; text < texts.count(); ++text) {
    if (texts[text].empty()) continue;
    grams.assign(texts[text]);
    const auto add = [&](std::size_t parts) {
      by_size.try_emplace(parts, parts, groups).first->second.add(text, grams);
    };
    // A text also joins the index of the largest copy that it could have.
    const std::size_t own = CopyIndex<Symbol>::parts_for(grams.size());
    const std::size_t largest =
        CopyIndex<Symbol>::parts_for(grams.size() + grams.size() / shared_per_difference);
    add(own);
    if (largest != own) add(largest);
  }
  std::int64_t pairs = 0;
  for (auto& [parts, index] : by_size) {
    index.link([&](std::size_t more) {
      pairs += static_cast<std::int64_t>(more);
      if (pairs <= limits::alike_pairs) return;
      throw Error(Fault::limit, "a question has over " + std::to_string(limits::alike_pairs) +
                                    " pairs of texts that are nearly copies; remove what they "
                                    "share, or say which are copies in a copy column");
    });
  }
}

template <class Symbol>
bool group_copies(std::span<const std::string_view> originals, std::span<std::int32_t> first_copy) {
  Symbols<Symbol> texts;
  if (!texts.assign(originals)) return false;
  CopyGroups groups(texts, first_copy);
  if (texts.count() <= all_pairs_limit) {
    link_all_pairs(texts, groups);
  } else {
    link_by_index(texts, groups);
  }
  for (std::size_t text = 0; text < texts.count(); ++text) {
    first_copy[text] = static_cast<std::int32_t>(groups.root(text));
  }
  return true;
}

}  // namespace

void find_copies(std::span<const std::string_view> texts, std::span<std::int32_t> first_copy) {
  std::iota(first_copy.begin(), first_copy.end(), 0);
  if (texts.size() < 2) return;
  if (!group_copies<std::uint8_t>(texts, first_copy)) group_copies<char32_t>(texts, first_copy);
}

}  // namespace tact::text
