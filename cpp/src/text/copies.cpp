#include "text/copies.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "text/grams.hpp"
#include "text/symbols.hpp"

namespace tact::text {
namespace {

// Up to this many texts, trying every pair's sketches costs less than an index.
constexpr std::size_t all_pairs_limit = 256;

// Groups of copies, as a union-find forest whose roots are each group's first text.
template <class Symbol>
class CopyGroups {
 public:
  CopyGroups(const Symbols<Symbol>& texts, std::span<std::int32_t> parent)
      : texts_(texts), parent_(parent), sketches_(texts, texts.count() > all_pairs_limit ? 8 : 2) {}

  std::size_t root(std::size_t text) {
    while (static_cast<std::size_t>(parent_[text]) != text) {
      parent_[text] = parent_[static_cast<std::size_t>(parent_[text])];
      text = static_cast<std::size_t>(parent_[text]);
    }
    return text;
  }

  // Joins the groups of two texts if they are copies. Calls in a row should share `a`.
  void try_link(std::size_t a, std::size_t b) {
    const std::size_t root_a = root(a);
    const std::size_t root_b = root(b);
    if (root_a == root_b || !are_copies(a, b)) return;
    parent_[std::max(root_a, root_b)] = static_cast<std::int32_t>(std::min(root_a, root_b));
  }

 private:
  bool are_copies(std::size_t a, std::size_t b) {
    const std::size_t shorter = std::min(texts_[a].size(), texts_[b].size());
    if (shorter == 0) return false;
    if (sketches_.differ_by_more_than(a, b, gram_count(shorter) / shared_per_difference)) {
      return false;
    }
    if (std::ranges::equal(texts_[a], texts_[b])) return true;
    grams_.assign(texts_[a]);
    return grams_.resembles(texts_[b]);
  }

  const Symbols<Symbol>& texts_;
  std::span<std::int32_t> parent_;
  Sketches sketches_;
  GramSet<Symbol> grams_;
};

// Texts with a like number of grams. Each one's grams are dealt by hash into the same number of
// parts, and a token stands for all that a part holds. Copies that differ in d grams differ in at
// most d tokens, so with tokens in any one order, they share one among the first d + 1 of each.
// Putting rare tokens first leaves few other pairs that do.
struct SizeClass {
  std::vector<std::size_t> texts;
  std::vector<std::size_t> prefix_lengths;
  std::vector<std::uint32_t> tokens;
};

std::size_t part_count(std::size_t grams) { return std::bit_ceil(grams / 8 + 1); }

template <class Symbol>
void enrol(SizeClass& members, std::size_t parts, std::size_t text, const GramSet<Symbol>& grams) {
  members.texts.push_back(text);
  members.prefix_lengths.push_back(grams.size() / shared_per_difference + 1);
  members.tokens.resize(members.tokens.size() + parts);
  const auto tokens = std::span(members.tokens).last(parts);
  std::iota(tokens.begin(), tokens.end(), 0);
  grams.for_each_hash([&](std::uint64_t hash) {
    const std::uint64_t mixed = mix(hash);
    tokens[mixed & (parts - 1)] += static_cast<std::uint32_t>(mixed >> 32U);
  });
}

template <class Symbol>
std::map<std::size_t, SizeClass> size_classes(const Symbols<Symbol>& texts) {
  std::map<std::size_t, SizeClass> classes;
  GramSet<Symbol> grams;
  for (std::size_t text = 0; text < texts.count(); ++text) {
    if (texts[text].empty()) continue;
    grams.assign(texts[text]);
    // A text also joins the class of the largest copy that it could have.
    const std::size_t own = part_count(grams.size());
    const std::size_t largest = part_count(grams.size() + grams.size() / shared_per_difference);
    enrol(classes[own], own, text, grams);
    if (largest != own) enrol(classes[largest], largest, text, grams);
  }
  return classes;
}

struct Posting {
  std::uint32_t token;
  std::size_t text;
};

// The rarest tokens of each text in turn, less those that no other text has.
std::vector<Posting> rare_tokens(const SizeClass& members, std::size_t parts) {
  // Tokens that collide here only seem commoner than they are.
  std::vector<std::uint16_t> counts(std::bit_ceil(members.tokens.size()));
  const auto count_of = [&](std::uint32_t token) -> auto& {
    return counts[token & (counts.size() - 1)];
  };
  for (const std::uint32_t token : members.tokens) {
    if (count_of(token) < UINT16_MAX) ++count_of(token);
  }
  std::vector<Posting> postings;
  std::vector<std::uint64_t> ranked(parts);
  for (std::size_t member = 0; member < members.texts.size(); ++member) {
    std::ranges::transform(
        std::span(members.tokens).subspan(member * parts, parts), ranked.begin(),
        [&](auto token) { return std::uint64_t{count_of(token)} << 32U | token; });
    const auto prefix = std::span(ranked).first(members.prefix_lengths[member]);
    std::ranges::nth_element(ranked, ranked.begin() + std::ssize(prefix) - 1);
    for (const std::uint64_t rank : prefix) {
      if (rank >> 32U > 1)
        postings.push_back({static_cast<std::uint32_t>(rank), members.texts[member]});
    }
  }
  return postings;
}

// Tries each pair of texts that share a token, once at most.
template <class Symbol>
void link_sharers(std::span<const Posting> postings, std::size_t text_count,
                  CopyGroups<Symbol>& groups) {
  constexpr std::size_t none = SIZE_MAX;
  struct Chain {
    std::size_t previous;    // the posting before this one in its bucket
    std::size_t past_group;  // the same, skipping a run of texts in this one's group
  };
  std::vector<Chain> chains(postings.size());
  std::vector<std::size_t> buckets(std::bit_ceil(postings.size() * 4), none);
  std::vector<std::size_t> last_tried_with(text_count, none);
  for (std::size_t p = 0; p < postings.size(); ++p) {
    const auto [token, text] = postings[p];
    std::size_t& newest = buckets[mix(token) & (buckets.size() - 1)];
    chains[p] = {newest, newest};
    for (std::size_t at = std::exchange(newest, p); at != none;) {
      const std::size_t other = postings[at].text;
      if (postings[at].token == token && std::exchange(last_tried_with[other], text) != text) {
        groups.try_link(text, other);
      }
      const bool grouped = groups.root(text) == groups.root(other);
      if (grouped && chains[p].past_group == at) chains[p].past_group = chains[at].past_group;
      at = grouped ? chains[at].past_group : chains[at].previous;
    }
  }
}

template <class Symbol>
bool group_copies(std::span<const std::string_view> originals, std::span<std::int32_t> first_copy) {
  Symbols<Symbol> texts;
  if (!texts.assign(originals)) return false;
  CopyGroups groups(texts, first_copy);
  const std::size_t count = texts.count();
  if (count <= all_pairs_limit) {
    for (std::size_t a = 0; a < count; ++a) {
      for (std::size_t b = a + 1; b < count; ++b) groups.try_link(a, b);
    }
  } else {
    for (const auto& [parts, members] : size_classes(texts)) {
      link_sharers(rare_tokens(members, parts), count, groups);
    }
  }
  for (std::size_t text = 0; text < count; ++text) {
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
