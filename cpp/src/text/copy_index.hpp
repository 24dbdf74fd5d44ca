#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "text/bitmaps.hpp"
#include "text/copy_groups.hpp"
#include "text/grams.hpp"
#include "text/rare_tokens.hpp"
#include "text/sliced_bitmaps.hpp"

namespace tact::text {

// Finds the pairs that may be copies, among many texts with a like number of grams.
//
// Each text's grams are dealt by hash into the same number of parts, and a token stands for all
// that a part holds. Copies that differ in d grams differ in at most d tokens, so with tokens in
// any one order, they share one among the first d + 1 of each. Putting rare tokens first leaves few
// other pairs that do, unless the texts follow one template.
//
// Each gram also flips one bit of its text's parities, in which a template cancels out: two texts
// differ in at least as many grams as bits. A text whose rare tokens lead to a crowd of others is
// measured by its parities against them all.
template <class Symbol>
class CopyIndex {
 public:
  static std::size_t parts_for(std::size_t grams) { return std::bit_ceil(grams / 8 + 1); }

  CopyIndex(std::size_t parts, CopyGroups<Symbol>& groups)
      : parts_(parts), groups_(groups), parities_(16 * parts) {}

  void add(std::size_t text, const GramSet<Symbol>& grams) {
    members_.push_back({text, grams.size()});
    tokens_.resize(tokens_.size() + parts_);
    const auto tokens = std::span(tokens_).last(parts_);
    const auto parities = parities_.add();
    std::iota(tokens.begin(), tokens.end(), 0);
    grams.for_each_hash([&](std::uint64_t hash) {
      const std::uint64_t mixed = mix(hash);
      tokens[mixed & (tokens.size() - 1)] += static_cast<std::uint32_t>(mixed >> 32U);
      parities[mixed & (parities.size() - 1)] ^= std::uint64_t{1} << (mixed >> 58U);
    });
  }

  // Joins the groups of all copies. As it goes, it tells `tried` its work, counted in pairs.
  void link(const auto& tried) {
    const std::vector<std::size_t> crowded = link_by_tokens(tried);
    if (!crowded.empty()) link_by_parities(crowded);
  }

 private:
  struct Member {
    std::size_t text;
    std::size_t grams;

    // The most grams in which a copy can differ.
    [[nodiscard]] std::size_t tolerance() const { return grams / shared_per_difference; }
  };

  bool grouped(std::size_t member, std::size_t other) {
    return groups_.root(members_[member].text) == groups_.root(members_[other].text);
  }

  // Whether they are of one group afterwards.
  bool try_link(std::size_t member, std::size_t other) {
    if (grouped(member, other)) return true;
    const Member& a = members_[member];
    const Member& b = members_[other];
    const std::size_t tolerance = (a.grams + b.grams) / (2 * shared_per_difference + 1);
    return parities_.near(member, other, tolerance) && groups_.try_link(a.text, b.text);
  }

  // Tries each member with the earlier ones that share a rare token, and returns the crowded.
  std::vector<std::size_t> link_by_tokens(const auto& tried) {
    std::vector<std::size_t> wanted(members_.size());
    std::ranges::transform(members_, wanted.begin(), [](auto own) { return own.tolerance() + 1; });
    Bulk<Posting> postings = rare_tokens(tokens_, wanted);
    last_tried_with_.assign(members_.size(), Posting::none);
    std::vector<std::size_t> crowded;
    for (auto first = postings.begin(), last = first; first != postings.end(); first = last) {
      const std::size_t member = first->member;
      while (last != postings.end() && last->member == member) ++last;
      const std::optional<std::size_t> misses = follow_chains({first, last}, postings);
      if (!misses) crowded.push_back(member);
      tried(std::min(member, misses.value_or(member)));
    }
    return crowded;
  }

  // Returns the steps from one member's postings that met no copy, or none if it gave up. A miss
  // waits for memory, and costs as much as hundreds of pairs in link_by_parities.
  std::optional<std::size_t> follow_chains(std::span<Posting> starts,
                                           std::span<const Posting> all) {
    constexpr std::size_t few = 8;
    const std::size_t member = starts.front().member;
    const std::size_t most_misses = member / 128 + 2 * members_[member].tolerance() + 64;
    std::size_t steps = 0;
    for (const Posting& own : starts) steps += own.earlier;
    // Long chains are short only to a member that can skip its own group.
    std::size_t most_strangers = steps <= most_misses ? steps : few;
    std::size_t misses = 0;
    std::size_t strangers = 0;
    for (Posting& own : starts) {
      for (std::size_t at = own.previous; at != Posting::none;) {
        const Posting& other = all[at];
        const bool again = std::exchange(last_tried_with_[other.member], member) == member;
        if (again ? grouped(member, other.member) : try_link(member, other.member)) {
          if (own.past_group == at) own.past_group = other.past_group;
          at = other.past_group;
          most_strangers = std::max(most_strangers, few + member / 128);
        } else {
          if (++misses > most_misses || (!again && ++strangers > most_strangers)) return {};
          at = other.previous;
        }
      }
    }
    return misses;
  }

  // Tries each of some members with all the earlier ones.
  void link_by_parities(std::span<const std::size_t> crowded) {
    SlicedBitmaps sliced(parities_.folded(4 * parts_));
    std::vector<SlicedBitmaps::Probe> probes;
    for (const std::size_t member : crowded) {
      probes.push_back(sliced.probe(member, members_[member].tolerance()));
    }
    for (std::size_t first = 0; first < crowded.back(); first += SlicedBitmaps::batch_size) {
      sliced.load(first);
      kernel::Slice fellows{};
      for (std::size_t i = 0; i < crowded.size(); ++i) {
        if (crowded[i] <= first) continue;
        const kernel::Slice near = sliced.near(probes[i]);
        for (std::size_t w = 0; w < near.words.size(); ++w) {
          if (near.words[w] == 0) continue;
          try_links(crowded[i], first + 64 * w, near.words[w], fellows.words[w]);
        }
      }
    }
  }

  // `others` marks some of the 64 members from `first` on. `fellows` keeps the largest set of those
  // 64 that is known to be of one group, so that a member of that group can pass them all at once.
  void try_links(std::size_t member, std::size_t first, std::uint64_t others,
                 std::uint64_t& fellows) {
    const bool is_fellow = fellows != 0 && grouped(member, first + std::countr_zero(fellows));
    std::uint64_t joined = is_fellow ? fellows : 0;
    for_each_bit(others & ~joined, [&](std::size_t place) {
      if (first + place < member && try_link(member, first + place)) joined |= 1ULL << place;
    });
    if (std::popcount(joined) > std::popcount(fellows)) fellows = joined;
  }

  std::size_t parts_;
  CopyGroups<Symbol>& groups_;
  std::vector<Member> members_;
  Bulk<std::uint32_t> tokens_;
  Bitmaps parities_;
  std::vector<std::size_t> last_tried_with_;
};

}  // namespace tact::text
