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
  // With fewer rows, the copy costs more than it saves. Strings outgrow the cache sooner.
  static std::int64_t fewest_rows(const Table& table) {
    return table.answer.codes != nullptr ? 1 << 20 : 1 << 19;
  }

  // `questions` has each row's question, as a number below `count`. The copy takes it over.
  Presorted(const Table& given, std::span<std::uint32_t> questions, std::int32_t count);

  // It has no column of questions.
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] std::int64_t given_row(std::int64_t row) const {
    return row / block_rows * block_rows + (tags_[row] & place_mask);
  }

  [[nodiscard]] std::int64_t questions_a_pile() const { return std::int64_t{1} << shift_; }

  // Adds to each question its number of rows.
  void count_rows(std::int64_t* sizes) const;

  // Lists a pile's rows question by question, and fetches them into the cache. `next` says where in
  // `rows` each of its questions starts, and is used up.
  void list_rows(std::size_t pile, std::int32_t* next, std::int32_t* rows) const;

 private:
  // With a power of two, the runs of a pile would all compete for the same lines of the cache.
  static constexpr std::int64_t block_rows = 40'000;
  static constexpr std::size_t runs_ahead = 4;
  static constexpr std::uint32_t place_bits = 16;
  static constexpr std::uint32_t place_mask = (1U << place_bits) - 1;

  struct Array {
    const void* start;
    std::size_t width;
  };

  void sort_block(std::span<std::uint32_t> questions, std::int32_t first_row);
  void fetch(Array array, std::size_t run) const;
  template <class T>
  T* allocate(std::size_t size);
  template <class T>
  const T* copy(const T* column);
  Column copy(Column column);

  Table table_;
  std::size_t shift_;
  std::size_t piles_;
  const std::uint32_t* tags_;       // a row's question in its pile; its given place in its block
  std::vector<std::int32_t> runs_;  // where each pile starts, block by block
  std::vector<Array> arrays_;       // those with an element for each row
  std::vector<std::shared_ptr<void>> memory_;
};

}  // namespace tact
