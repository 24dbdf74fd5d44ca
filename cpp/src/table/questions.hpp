#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/scratch.hpp"
#include "table/presorted.hpp"
#include "table/table.hpp"

namespace tact {

// A table's rows, question by question. A position counts rows in that order.
class Questions {
 public:
  explicit Questions(const Table& table);
  Questions(const Questions&) = delete;
  Questions& operator=(const Questions&) = delete;

  // The table to read rows from. It may be a copy in another order, so the caller must be told of a
  // row by its `given_row`.
  [[nodiscard]] const Table& table() const { return presorted_ ? presorted_->table() : table_; }
  [[nodiscard]] std::int64_t given_row(std::int64_t row) const {
    return presorted_ && row >= 0 ? presorted_->given_row(row) : row;
  }

  [[nodiscard]] std::int64_t count() const { return std::ssize(offsets_) - 1; }
  [[nodiscard]] std::span<const std::int64_t> offsets() const { return offsets_; }

  // Whether every position is its own row, so that columns can be read where they lie.
  [[nodiscard]] bool in_place() const { return rows_.empty(); }
  [[nodiscard]] std::int64_t row(std::int64_t position) const {
    return in_place() ? position : rows_[position];
  }
  [[nodiscard]] std::int64_t first_given_row(std::int64_t question) const {
    return given_row(row(offsets_[question]));
  }

  // A column's values from one position on. The rows must not be in place.
  template <class T>
  void gather(const T* column, std::int64_t position, std::span<T> values) const {
    constexpr std::size_t distance = 96;
    const std::int32_t* rows = rows_.data() + position;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i + distance < values.size()) __builtin_prefetch(column + rows[i + distance]);
      values[i] = column[rows[i]];
    }
  }

  // For a loop over positions. Rows that are out of order would each wait twice for memory.
  // GCC drops a call that only prefetches, unless it is inlined first.
  [[gnu::always_inline]] void read_ahead(const Column& column, std::int64_t position) const {
    constexpr std::int64_t distance = 16;
    if (position + 2 * distance >= std::ssize(rows_)) return;
    const std::int32_t far = rows_[position + 2 * distance];
    if (column.codes != nullptr) return __builtin_prefetch(column.codes + far);
    __builtin_prefetch(column.offsets + far);
    __builtin_prefetch(column.bytes + column.offsets[rows_[position + distance]]);
  }

  // For messages.
  [[nodiscard]] std::string name(std::int64_t question) const;

  // The questions at which to cut, first to last, so that each piece fits the processor's cache.
  [[nodiscard]] std::vector<std::int64_t> cuts() const;

 private:
  bool group_if_rising();
  void group_rows();
  void place_rows(std::span<const std::int32_t> questions, std::int64_t first, std::int64_t last,
                  const auto& for_each_row);

  const Table& table_;
  std::span<const std::int64_t> offsets_;
  Scratch<std::int64_t, 2> own_offsets_;
  Scratch<std::int32_t, 1> rows_;
  std::optional<Presorted> presorted_;
};

}  // namespace tact
