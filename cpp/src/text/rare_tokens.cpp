#include "text/rare_tokens.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "base/random.hpp"

namespace tact::text {
namespace {

constexpr std::size_t tokens_ahead = 32;

void chain_postings(std::span<Posting> postings) {
  Bulk<std::size_t> newest(std::bit_ceil(2 * postings.size()), Posting::none);
  const std::size_t mask = newest.size() - 1;
  for (std::size_t p = 0; p < postings.size(); ++p) {
    const Posting& later = postings[std::min(p + tokens_ahead, postings.size() - 1)];
    __builtin_prefetch(&newest[mix(later.token) & mask]);
    Posting& own = postings[p];
    std::size_t slot = mix(own.token) & mask;
    while (newest[slot] != Posting::none && postings[newest[slot]].token != own.token) {
      slot = (slot + 1) & mask;
    }
    own.previous = own.past_group = newest[slot];
    if (own.previous != Posting::none) own.earlier = postings[own.previous].earlier + 1;
    newest[slot] = p;
  }
}

}  // namespace

Bulk<Posting> rare_tokens(std::span<const std::uint32_t> tokens,
                          std::span<const std::size_t> wanted) {
  // Tokens that collide here only seem commoner than they are.
  Bulk<std::uint16_t> counts(std::bit_ceil(tokens.size()));
  const auto count_at = [&](std::size_t at, std::size_t ahead) -> auto& {
    __builtin_prefetch(
        &counts[tokens[std::min(at + ahead, tokens.size() - 1)] & (counts.size() - 1)]);
    return counts[tokens[at] & (counts.size() - 1)];
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (std::uint16_t& count = count_at(at, tokens_ahead); count < UINT16_MAX) ++count;
  }

  Bulk<Posting> postings;
  postings.reserve(std::reduce(wanted.begin(), wanted.end()));
  std::vector<std::uint64_t> ranked(tokens.size() / wanted.size());
  for (std::size_t member = 0, at = 0; member < wanted.size(); ++member) {
    for (std::uint64_t& rank : ranked) {
      rank = std::uint64_t{count_at(at, ranked.size())} << 32U | tokens[at];
      ++at;
    }
    const auto rarest = std::span(ranked).first(wanted[member]);
    std::ranges::nth_element(ranked, ranked.begin() + std::ssize(rarest) - 1);
    for (const std::uint64_t rank : rarest) {
      if (rank >> 32U <= 1) continue;
      postings.push_back({static_cast<std::uint32_t>(rank), static_cast<std::uint32_t>(member)});
    }
  }
  chain_postings(postings);
  return postings;
}

}  // namespace tact::text
