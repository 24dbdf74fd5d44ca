#pragma once

#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "table/questions.hpp"

namespace tact {

// The row at each position, for one thread. In a presorted table these are worked out a pile at a
// time, so that they and their values are still in the cache when they are read.
class RowOrder {
 public:
  explicit RowOrder(const Questions& questions)
      : questions_(questions),
        rows_(view(questions.rows_)),
        last_(questions.presorted_ ? 0 : questions.count()) {}
  RowOrder(const RowOrder&) = delete;
  RowOrder& operator=(const RowOrder&) = delete;

  // Comes before any use of the positions of the questions from `first` up to `last`.
  void cover(std::int64_t first, std::int64_t last) {
    if (first < first_ || last > last_) list_piles(first, last);
  }

  [[nodiscard]] std::int64_t row(std::int64_t position) const {
    return rows_.empty() ? position : rows_[position - start_];
  }
  [[nodiscard]] std::int64_t given_row(std::int64_t position) const {
    return questions_.given_row(row(position));
  }
  std::int64_t first_given_row(std::int64_t question) {
    cover(question, question + 1);
    return given_row(questions_.offsets()[question]);
  }

  // A column's values from one position on. The rows must not be in order.
  template <class T>
  void gather(const T* column, std::int64_t position, std::span<T> values) const {
    constexpr std::size_t distance = 96;
    const std::int32_t* rows = rows_.data() + (position - start_);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i + distance < values.size()) __builtin_prefetch(column + rows[i + distance]);
      values[i] = column[rows[i]];
    }
  }

  // For a loop over positions. Rows that are out of order would each wait twice for memory.
  // GCC drops a call that only prefetches, unless it is inlined first.
  [[gnu::always_inline]] void read_ahead(const Column& column, std::int64_t position) const {
    constexpr std::int64_t distance = 16;
    const std::int64_t near = position - start_ + distance;
    if (near + distance >= std::ssize(rows_)) return;
    const std::int32_t far = rows_[near + distance];
    if (column.codes != nullptr) return __builtin_prefetch(column.codes + far);
    __builtin_prefetch(column.offsets + far);
    __builtin_prefetch(column.bytes + column.offsets[rows_[near]]);
  }

 private:
  void list_piles(std::int64_t first, std::int64_t last);

  const Questions& questions_;
  std::span<const std::int32_t> rows_;
  std::int64_t start_ = 0;  // the position of the first of them
  std::int64_t first_ = 0;  // and the questions that they cover
  std::int64_t last_;
  Scratch<std::int32_t, 1> listed_;
};

}  // namespace tact
