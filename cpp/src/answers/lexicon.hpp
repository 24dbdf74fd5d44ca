#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tact::answers {

// A hash table of words, built at compile time. Spaces separate the words, and commas separate
// groups of synonyms: "cm centimetre centimeter, m metre meter".
template <std::size_t Slots>
class Lexicon {
 public:
  consteval explicit Lexicon(std::string_view words) : words_(words) {
    Extent head;
    std::size_t start = 0;
    std::size_t count = 0;
    for (std::size_t end = 0; end <= words.size(); ++end) {
      const char c = end < words.size() ? words[end] : ',';
      if (c != ' ' && c != ',') continue;
      if (end > start) {
        const Extent word{static_cast<std::uint16_t>(start),
                          static_cast<std::uint16_t>(end - start)};
        if (head.length == 0) head = word;
        slots_.at(++count <= Slots / 2 ? slot_of(text_of(word)) : Slots) = {word, head};
      }
      if (c == ',') head = {};
      start = end + 1;
    }
  }

  // The first word of this word's group; empty if it is in none.
  [[nodiscard]] constexpr std::string_view find(std::string_view word) const {
    return text_of(slots_[slot_of(word)].head);
  }

  [[nodiscard]] constexpr bool contains(std::string_view word) const { return !find(word).empty(); }

 private:
  struct Extent {
    std::uint16_t start = 0;
    std::uint16_t length = 0;
  };
  struct Slot {
    Extent word;
    Extent head;
  };

  [[nodiscard]] constexpr std::string_view text_of(Extent extent) const {
    return {words_.data() + extent.start, extent.length};
  }

  // The constructor leaves half of the slots empty, or does not compile, so a probe always ends.
  [[nodiscard]] constexpr std::size_t slot_of(std::string_view word) const {
    std::size_t slot = 0;
    for (const char c : word) slot = slot * 33 + static_cast<unsigned char>(c);
    slot %= Slots;
    while (slots_[slot].word.length != 0 && text_of(slots_[slot].word) != word) {
      slot = (slot + 1) % Slots;
    }
    return slot;
  }

  std::string_view words_;
  std::array<Slot, Slots> slots_{};
};

}  // namespace tact::answers
