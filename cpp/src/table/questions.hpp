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

// A table's rows, question by question. A position counts rows in that order, and a RowOrder finds
// the row at one.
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

  // Whether each question's rows are together, so that columns can be read where they lie.
  [[nodiscard]] bool in_order() const { return numbered_.empty(); }

  // For messages.
  [[nodiscard]] std::string name(std::int64_t question) const;

  // The questions at which to cut, first to last, so that each piece fits the processor's cache.
  [[nodiscard]] std::vector<std::int64_t> cuts() const;

 private:
  friend class RowOrder;

  bool group_if_rising();
  bool group_if_together();
  void sort_rows();

  const Table& table_;
  std::span<const std::int64_t> offsets_;
  Scratch<std::int64_t, 2> own_offsets_;
  Scratch<std::uint32_t, 1> numbered_;  // each row's question, if they are out of order
  Scratch<std::int32_t, 1> rows_;       // at each position, unless they are in order or presorted
  std::optional<Presorted> presorted_;
};

}  // namespace tact
