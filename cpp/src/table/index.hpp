#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "base/hash.hpp"
#include "base/random.hpp"
#include "base/scratch.hpp"
#include "kernel/kernel.hpp"

// Numbering distinct values from 0, in the order in which they first appear.
namespace tact {

class TagIndex {
 public:
  TagIndex() { clear(); }

  [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(tags_.size()); }
  [[nodiscard]] std::span<const std::uint64_t> tags() const { return view(tags_); }

  void clear() {
    tags_.clear();
    resize(first_slots);
  }

  // `same(number)` tells apart values that share a tag. A new value gets the old size().
  std::int32_t number(std::uint64_t tag, const auto& same) {
    std::size_t slot = home(tag);
    for (; slots_[slot] >= 0; slot = after(slot)) {
      if (tags_[slots_[slot]] == tag && same(slots_[slot])) return slots_[slot];
    }
    slots_[slot] = size();
    tags_.push_back(tag);
    if (tags_.size() * 4 > slots_.size()) resize(slots_.size() * 4);
    return size() - 1;
  }

  std::int32_t number(std::uint64_t tag) {
    return number(tag, [](std::int32_t) { return true; });
  }

 private:
  static constexpr std::size_t first_slots = 64;

  [[nodiscard]] std::size_t home(std::uint64_t tag) const {
    return ((tag ^ (tag >> 29U)) * golden_ratio) >> shift_;
  }
  [[nodiscard]] std::size_t after(std::size_t slot) const {
    return (slot + 1) & (slots_.size() - 1);
  }

  void resize(std::size_t slots) {
    std::fill_n(room(slots_, slots), slots, -1);
    shift_ = std::countl_zero(std::uint64_t{slots}) + 1;
    for (std::int32_t number = 0; number < size(); ++number) {
      std::size_t slot = home(tags_[number]);
      while (slots_[slot] >= 0) slot = after(slot);
      slots_[slot] = number;
    }
  }

  Scratch<std::int32_t, 4 * first_slots> slots_;
  Scratch<std::uint64_t> tags_;
  unsigned shift_ = 0;
};

// Keeps views of its strings, none of which may be empty.
class TextIndex {
 public:
  [[nodiscard]] std::int32_t size() const { return index_.size(); }
  [[nodiscard]] std::string_view operator[](std::int32_t number) const { return texts_[number]; }

  void clear() {
    index_.clear();
    texts_.clear();
  }

  std::int32_t number(std::string_view text) {
    const std::int32_t number = text.size() < 8 ? index_.number(packed(text)) : number_long(text);
    if (number == std::ssize(texts_)) texts_.push_back(text);
    return number;
  }

 private:
  static constexpr std::uint64_t long_text = 1ULL << 63U;

  [[gnu::noinline]] std::int32_t number_long(std::string_view text) {
    if (text.size() > 16) {
      return index_.number(hash_bytes(text) | long_text,
                           [&](std::int32_t other) { return texts_[other] == text; });
    }
    const auto ends = ends_of(text);
    return index_.number((mix(ends.first) + ends.second) | long_text, [&](std::int32_t other) {
      return texts_[other].size() == text.size() && ends_of(texts_[other]) == ends;
    });
  }

  // The first eight bytes and the last.
  static std::pair<std::uint64_t, std::uint64_t> ends_of(std::string_view text) {
    std::pair<std::uint64_t, std::uint64_t> ends;
    std::memcpy(&ends.first, text.data(), 8);
    std::memcpy(&ends.second, text.data() + text.size() - 8, 8);
    return ends;
  }

  // Most answers are a few bytes, which can be their own tag.
  static std::uint64_t packed(std::string_view text) {
    const std::size_t size = text.size();
    const auto piece = [&]<class Piece>(Piece bytes, std::size_t at) {
      std::memcpy(&bytes, text.data() + at, sizeof bytes);
      return std::uint64_t{bytes} << (8 * at);
    };
    const std::uint64_t length = std::uint64_t{size} << 56U;
    if (size >= 4) return length | piece(std::uint32_t{}, 0) | piece(std::uint32_t{}, size - 4);
    return length | piece(std::uint8_t{}, 0) | piece(std::uint8_t{}, size / 2) |
           piece(std::uint8_t{}, size - 1);
  }

  TagIndex index_;
  Scratch<std::string_view> texts_;
};

// The same for one question's codes.
class CodeIndex {
 public:
  CodeIndex() {}  // NOLINT: leaves the scratch uninitialised

  // A negative code gets the number -1.
  void build(std::span<const std::int32_t> codes);

  [[nodiscard]] std::int32_t size() const { return size_; }
  [[nodiscard]] std::int32_t present() const { return present_; }
  [[nodiscard]] const kernel::Group& operator[](std::int32_t number) const {
    return groups_[number];
  }
  [[nodiscard]] std::int32_t number_at(std::size_t position) const { return numbers_[position]; }

  // For each number, the sum of the values at its positions. It must be exact in any order.
  void total(std::span<const double> values, Scratch<double>& totals) const {
    kernel::total(numbers_.data(), values, {room(totals, size_), static_cast<std::size_t>(size_)});
  }

  [[nodiscard]] double total_of(std::int32_t number, std::span<const double> values) const {
    return kernel::total_of(number, numbers_.data(), values);
  }

 private:
  std::int32_t build_by_hashing(std::span<const std::int32_t> codes);

  Scratch<kernel::Group> groups_;
  Scratch<std::int32_t> numbers_;
  std::int32_t size_ = 0;
  std::int32_t present_ = 0;
};

}  // namespace tact
