#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "text/bitmaps.hpp"
#include "text/grams.hpp"

namespace tact::text {

// Finds the pairs that may be copies, among many texts with a like number of grams.
//
// Each text's grams are dealt by hash into the same number of parts, and a token stands for all
// that a part holds. Copies that differ in d grams differ in at most d tokens, so with tokens in
// any one order, they share one among the first d + 1 of each. Putting rare tokens first leaves few
// other pairs that do, unless the texts follow one template.
//
// Each gram also flips one bit of its text's parities, in which a template cancels out: two texts
// differ in at least as many grams as bits.
class CopyIndex {
 public:
  static std::size_t parts_for(std::size_t grams) { return std::bit_ceil(grams / 8 + 1); }

  explicit CopyIndex(std::size_t parts) : parts_(parts), parities_(4 * parts) {}

  void add(std::size_t text, const auto& grams) {
    members_.push_back({text, grams.size() / shared_per_difference});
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

  // Calls groups.try_link on each such pair, and looked_at(count) as it goes.
  void link(auto& groups, const auto& looked_at) const {
    const auto try_links = [&](std::size_t member, std::size_t first, std::size_t last) {
      const Member& own = members_[member];
      parities_.for_each_near(member, own.tolerance, first, last, [&](std::size_t other) {
        groups.try_link(own.text, members_[other].text);
      });
    };
    const auto root = [&](std::size_t member) { return groups.root(members_[member].text); };

    const std::vector<Posting> postings = rare_tokens();
    std::vector<Chain> chains(postings.size());
    std::vector<std::size_t> buckets(std::bit_ceil(postings.size() * 4), none);
    std::vector<std::size_t> last_tried_with(members_.size(), none);
    for (std::size_t member = 0, p = 0; member < members_.size(); ++member) {
      // A step along a chain costs as much as trying several texts in their order.
      const std::size_t most_steps = member / 128 + 2 * members_[member].tolerance + 64;
      std::size_t steps = 0;
      for (; p < postings.size() && postings[p].member == member; ++p) {
        std::size_t& newest = buckets[mix(postings[p].token) & (buckets.size() - 1)];
        chains[p] = {newest, newest};
        for (std::size_t at = std::exchange(newest, p); at != none && steps < most_steps; ++steps) {
          const auto [token, other] = postings[at];
          if (token == postings[p].token &&
              std::exchange(last_tried_with[other], member) != member) {
            try_links(member, other, other + 1);
          }
          const bool grouped = root(member) == root(other);
          if (grouped && chains[p].past_group == at) chains[p].past_group = chains[at].past_group;
          at = grouped ? chains[at].past_group : chains[at].previous;
        }
      }
      const std::size_t tries = steps < most_steps ? 0 : member;
      try_links(member, 0, tries);
      looked_at(std::min(member, steps + tries));
    }
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;

  struct Member {
    std::size_t text;
    std::size_t tolerance;  // the most grams in which a copy can differ
  };

  struct Posting {
    std::uint32_t token;
    std::uint32_t member;
  };

  struct Chain {
    std::size_t previous;    // the posting before this one in its bucket
    std::size_t past_group;  // the same, skipping a run of texts in this one's group
  };

  // The rarest tokens of each member in turn, less those that no other has.
  [[nodiscard]] std::vector<Posting> rare_tokens() const {
    // Tokens that collide here only seem commoner than they are.
    std::vector<std::uint16_t> counts(std::bit_ceil(tokens_.size()));
    const auto count_of = [&](std::uint32_t token) -> auto& {
      return counts[token & (counts.size() - 1)];
    };
    for (const std::uint32_t token : tokens_) {
      if (count_of(token) < UINT16_MAX) ++count_of(token);
    }
    std::vector<Posting> postings;
    std::vector<std::uint64_t> ranked(parts_);
    for (std::uint32_t member = 0; member < members_.size(); ++member) {
      std::ranges::transform(
          std::span(tokens_).subspan(member * parts_, parts_), ranked.begin(),
          [&](auto token) { return std::uint64_t{count_of(token)} << 32U | token; });
      const auto prefix = std::span(ranked).first(members_[member].tolerance + 1);
      std::ranges::nth_element(ranked, ranked.begin() + std::ssize(prefix) - 1);
      for (const std::uint64_t rank : prefix) {
        if (rank >> 32U > 1) postings.push_back({static_cast<std::uint32_t>(rank), member});
      }
    }
    return postings;
  }

  std::size_t parts_;
  std::vector<Member> members_;
  std::vector<std::uint32_t> tokens_;
  Bitmaps parities_;
};

}  // namespace tact::text
