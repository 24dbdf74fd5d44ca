// Cuts CSV into fields. Debian's CSV libraries copy every field and cannot start in mid-file, which
// threads need; this hands out views, and finds the ends of fields 64 bytes at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "failure.hpp"
#include "read/read.hpp"

namespace tact::cli {

struct Field {
  std::string_view text;
  bool has_doubled_quotes = false;
};

class Scanner {
 public:
  Scanner(std::string_view text, char separator)
      : at_(text.data()), end_(at_ + text.size()), separator_(separator) {
    load_block(at_);
  }

  [[nodiscard]] const char* place() const { return at_; }

  // Reads a record into as many fields as there is room for, and returns how many it has.
  std::size_t read_record(std::span<Field> fields) {
    Field surplus;
    for (std::size_t count = 0;;) {
      read_field(count < fields.size() ? fields[count] : surplus);
      ++count;
      if (at_ == end_) return count;
      const char stop = *at_++;
      if (stop == separator_) continue;
      if (stop == '\r' && at_ != end_ && *at_ == '\n') at_ = take_mark() + 1;
      return count;
    }
  }

  std::vector<Field> read_whole_record() {
    std::vector<Field> fields(Scanner(*this).read_record({}));
    read_record(fields);
    return fields;
  }

  [[nodiscard]] bool ends_field(char c) const {
    return (int{c == separator_} | int{c == '\n'} | int{c == '\r'}) != 0;
  }

 private:
  [[nodiscard]] bool is_padding(char c) const { return c == ' ' || (c == '\t' && c != separator_); }

  void skip_padding() {
    while (at_ != end_ && is_padding(*at_)) ++at_;
  }

  void read_field(Field& field) {
    field.has_doubled_quotes = false;
    if (static_cast<unsigned char>(*at_) <= '"') {
      skip_padding();
      if (at_ != end_ && *at_ == '"') return read_quoted(field);
    }
    const char* begin = at_;
    const char* last = at_ = take_mark();
    while (last != begin && is_padding(last[-1])) --last;
    field.text = {begin, last};
  }

  // Marks the bytes that could end a field. Compilers turn the first loop into vector code.
  void load_block(const char* block) {
    std::array<std::uint8_t, kBlock> ends{};
    for (std::size_t i = 0; i < kBlock; ++i) ends[i] = ends_field(block[i]) ? 1 : 0;
    constexpr std::uint64_t kGatherBits = 0x0102040810204080;
    block_ = block;
    marks_ = 0;
    for (std::size_t i = 0; i < kBlock; i += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &ends[i], sizeof word);
      marks_ |= (word * kGatherBits >> 56U) << i;
    }
  }

  // Drops the marks that a jump has passed.
  void catch_up() {
    const auto passed = static_cast<std::size_t>(at_ - block_);
    if (passed >= kBlock) return load_block(at_);
    marks_ &= ~std::uint64_t{0} << passed;
  }

  const char* take_mark() {
    while (marks_ == 0) {
      if (block_ + kBlock >= end_) return end_;
      load_block(block_ + kBlock);
    }
    const char* mark = block_ + std::countr_zero(marks_);
    marks_ &= marks_ - 1;
    return std::min(mark, end_);
  }

  void read_quoted(Field& field) {
    const char* opening = at_++;
    for (;; ++at_) {
      const std::size_t quote = std::string_view(at_, end_).find('"');
      if (quote == std::string_view::npos) throw LineError(opening, "a quote is never closed");
      at_ += quote + 1;
      if (at_ == end_ || *at_ != '"') break;
      field.has_doubled_quotes = true;
    }
    field.text = {opening + 1, at_ - 1};
    skip_padding();
    if (at_ != end_ && !ends_field(*at_)) {
      throw LineError(opening, "text follows the closing quote of " + excerpt(field.text) +
                                   "; inside quotes, write a quote as \"\"");
    }
    catch_up();
    take_mark();
  }

  static constexpr std::size_t kBlock = 64;
  static_assert(kBlock <= kPadding && std::endian::native == std::endian::little);

  const char* block_ = nullptr;
  std::uint64_t marks_ = 0;  // a bit for each byte of the block, from at_ on, that ends_field
  const char* at_;
  const char* end_;
  char separator_;
};

}  // namespace tact::cli
