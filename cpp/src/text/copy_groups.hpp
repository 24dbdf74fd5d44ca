#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "text/grams.hpp"
#include "text/symbols.hpp"

namespace tact::text {

// Groups of copies, as a union-find forest whose roots are each group's first text.
template <class Symbol>
class CopyGroups {
 public:
  CopyGroups(const Symbols<Symbol>& texts, std::span<std::int32_t> parent)
      : texts_(texts), parent_(parent) {}

  std::size_t root(std::size_t text) {
    while (static_cast<std::size_t>(parent_[text]) != text) {
      parent_[text] = parent_[static_cast<std::size_t>(parent_[text])];
      text = static_cast<std::size_t>(parent_[text]);
    }
    return text;
  }

  // Joins the groups of two texts if they are copies, and says whether they now have one group.
  // Neither is blank, and calls in a row should share `a`.
  bool try_link(std::size_t a, std::size_t b) {
    const std::size_t root_a = root(a);
    const std::size_t root_b = root(b);
    if (root_a != root_b && !are_copies(a, b)) return false;
    parent_[std::max(root_a, root_b)] = static_cast<std::int32_t>(std::min(root_a, root_b));
    return true;
  }

 private:
  bool are_copies(std::size_t a, std::size_t b) {
    if (std::ranges::equal(texts_[a], texts_[b])) return true;
    grams_.assign(texts_[a]);
    return grams_.resembles(texts_[b]);
  }

  const Symbols<Symbol>& texts_;
  std::span<std::int32_t> parent_;
  GramSet<Symbol> grams_;
};

}  // namespace tact::text
