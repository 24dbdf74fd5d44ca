// R's vectors as the library's columns of categories.
#pragma once

#include <Rcpp.h>
#include <tact.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace bridge {

// The text lasts until the call returns to R. NA is empty, which the library takes as missing.
inline std::string_view utf8(SEXP string) {
  if (string == NA_STRING) return {};
  return Rf_getCharCE(string) == CE_BYTES ? CHAR(string) : Rf_translateCharUTF8(string);
}

// Whole numbers keep every digit. Others keep 15, as in as.character(), so 0.1 + 0.2 is 0.3.
inline std::string spell(double number) {
  if (std::isnan(number)) return {};
  if (std::isinf(number)) return number > 0 ? "Inf" : "-Inf";
  const bool whole = number == std::trunc(number);
  if (whole && std::abs(number) < 0x1p63) return std::to_string(static_cast<int64_t>(number));
  std::array<char, 32> room;
  char* const first = room.data();
  char* const last = first + room.size();
  return {first, whole ? std::to_chars(first, last, number).ptr
                       : std::to_chars(first, last, number, std::chars_format::general, 15).ptr};
}

// Numbers 64-bit keys as they first appear.
class Numbering {
 public:
  int32_t number(uint64_t key) {
    Slot& slot = find(key);
    if (slot.number >= 0) return slot.number;
    slot = {key, size_++};
    if (size_ > std::ssize(slots_) / 2) grow();
    return size_ - 1;
  }

  void prefetch(uint64_t key) const { __builtin_prefetch(&slots_[home(key)]); }

 private:
  struct Slot {
    uint64_t key = 0;
    int32_t number = -1;
  };

  [[nodiscard]] size_t home(uint64_t key) const {
    constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const uint64_t product = key * golden_ratio;
    return ((product ^ (product >> 32)) * golden_ratio >> 32) & (slots_.size() - 1);
  }

  Slot& find(uint64_t key) {
    size_t index = home(key);
    while (slots_[index].number >= 0 && slots_[index].key != key) {
      index = (index + 1) & (slots_.size() - 1);
    }
    return slots_[index];
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (slot.number >= 0) find(slot.key) = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  int32_t size_ = 0;
};

// A vector as codes into its distinct values, so that each is spelt only once.
class Column {
 public:
  explicit Column(SEXP values) : rows_(Rf_xlength(values)) {
    if (Rf_isFactor(values)) {
      offsets_.push_back(0);  // R counts levels from 1, and its NA is negative.
      const SEXP levels = Rf_getAttrib(values, R_LevelsSymbol);
      add_all(std::span(STRING_PTR_RO(levels), XLENGTH(levels)), utf8);
      codes_ = INTEGER_RO(values);
    } else if (Rf_isString(values)) {
      encode(STRING_PTR_RO(values), utf8);  // R keeps one copy of a string: its address is a key.
    } else if (Rf_isReal(values)) {
      encode(REAL_RO(values), spell);
    } else if (Rf_isLogical(values)) {
      encode(LOGICAL_RO(values), [](int x) { return x == NA_LOGICAL ? "" : x ? "TRUE" : "FALSE"; });
    } else {
      encode(INTEGER_RO(values), [](int x) { return x == NA_INTEGER ? "" : std::to_string(x); });
    }
  }

  [[nodiscard]] tact_column view(const char* name) const {
    return {name, codes_, bytes_.data(), offsets_.data(), std::ssize(offsets_) - 1};
  }

 private:
  static constexpr int64_t ahead = 16;  // In shuffled rows, most look-ups miss the cache.

  static uint64_t key_of(SEXP string) { return reinterpret_cast<uintptr_t>(string); }
  static uint64_t key_of(double number) { return std::bit_cast<uint64_t>(number); }
  static uint64_t key_of(int number) { return number; }

  template <class T>
  void add_all(std::span<const T> values, const auto& text_of) {
    for (int64_t i = 0; i < std::ssize(values); ++i) {
      if constexpr (std::is_pointer_v<T>) {
        if (i + ahead < std::ssize(values)) __builtin_prefetch(values[i + ahead]);
      }
      offsets_.push_back(std::ssize(bytes_ += text_of(values[i])));
    }
  }

  template <class T>
  void encode(const T* values, const auto& text_of) {
    own_codes_.reset(new int32_t[rows_]);
    codes_ = own_codes_.get();
    Numbering numbering;
    std::vector<T> distinct;
    for (int64_t row = 0; row < rows_; ++row) {
      if (row + ahead < rows_) numbering.prefetch(key_of(values[row + ahead]));
      own_codes_[row] = numbering.number(key_of(values[row]));
      if (own_codes_[row] == std::ssize(distinct)) distinct.push_back(values[row]);
    }
    add_all<T>(distinct, text_of);
  }

  int64_t rows_;
  const int32_t* codes_ = nullptr;
  std::unique_ptr<int32_t[]> own_codes_;
  std::string bytes_;
  std::vector<int64_t> offsets_{0};
};

}  // namespace bridge
