#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "table/table.hpp"

namespace tact {

// A copy of a large table whose rows are out of order, with each cacheful of rows sorted into piles
// of neighbouring questions. A pile is then a few runs of rows, where in the table as it was given
// each of its rows would be a wait for memory. A question's rows keep their order.
class Presorted {
 public:
  // With fewer rows, the copy costs more than it saves.
  static constexpr std::int64_t fewest_rows = 1 << 20;

  // `questions` has each row's question, as a number below `count`. It is sorted likewise.
  Presorted(const Table& given, std::span<std::int32_t> questions, std::int32_t count);

  // It has no column of questions.
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] std::int64_t given_row(std::int64_t row) const {
    return row / block_rows * block_rows + order_[row];
  }

  [[nodiscard]] std::int32_t questions_a_pile() const { return 1 << shift_; }

  // Calls visit(row) on each row of a pile, in order.
  void for_each_row(std::size_t pile, const auto& visit) const {
    for (std::size_t run = pile; run + 1 < runs_.size(); run += piles_) {
      for (std::int32_t row = runs_[run], end = runs_[run + 1]; row < end; ++row) visit(row);
    }
  }

 private:
  // With a power of two, the runs of a pile would all compete for the same lines of the cache.
  static constexpr std::int64_t block_rows = 40'000;

  void sort_block(std::span<std::int32_t> questions, std::int32_t first_row);
  template <class T>
  T* allocate(std::size_t size);
  template <class T>
  const T* copy(const T* column);
  Column copy(Column column);

  Table table_;
  std::size_t shift_;
  std::size_t piles_;
  std::uint16_t* order_;            // each row's given place in its block
  std::vector<std::int32_t> runs_;  // where each pile starts, block by block
  std::vector<std::shared_ptr<void>> memory_;
};

}  // namespace tact
