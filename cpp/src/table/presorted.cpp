#include "table/presorted.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace tact {

template <class T>
T* Presorted::allocate(std::size_t size) {
  const auto block = std::make_shared<Scratch<T>>();
  memory_.push_back(block);
  return room(*block, size);
}

template <class T>
const T* Presorted::copy(const T* column) {
  if (column == nullptr) return nullptr;
  T* copied = allocate<T>(table_.rows);
  for (std::int64_t first = 0; first < table_.rows; first += block_rows) {
    const std::int64_t end = std::min(first + block_rows, table_.rows);
    for (std::int64_t row = first; row < end; ++row) {
      __builtin_prefetch(column + std::min(row + block_rows, table_.rows), 0, 2);
      copied[row] = column[first + order_[row]];
    }
  }
  return copied;
}

Column Presorted::copy(Column column) {
  if (column.codes != nullptr || !column.is_text()) {
    column.codes = copy(column.codes);
    return column;
  }
  // Copying a fixed length is quicker, and later strings overwrite the excess.
  constexpr std::int64_t usual = 16;
  const std::int64_t end = column.offsets[table_.rows];
  char* bytes = allocate<char>(end + usual);
  auto* offsets = allocate<std::int64_t>(table_.rows + 1);
  std::int64_t length = offsets[0] = 0;
  for (std::int64_t row = 0; row < table_.rows; ++row) {
    __builtin_prefetch(column.bytes + column.offsets[std::min(row + block_rows, table_.rows)], 0,
                       2);
    const std::int64_t* from = column.offsets + given_row(row);
    const std::int64_t size = from[1] - from[0];
    if (size <= usual && from[0] + usual <= end) {
      std::memcpy(bytes + length, column.bytes + from[0], usual);
    } else {
      std::copy_n(column.bytes + from[0], size, bytes + length);
    }
    offsets[row + 1] = length += size;
  }
  return {column.name, nullptr, bytes, offsets, column.strings};
}

Presorted::Presorted(const Table& given, std::span<std::int32_t> questions, std::int32_t count)
    : table_(given) {
  constexpr std::size_t rows_a_pile = 1 << 14;
  constexpr std::size_t most_piles = 1024;
  shift_ = std::bit_width(count / std::min(questions.size() / rows_a_pile, most_piles));
  piles_ = ((count - 1) >> shift_) + 1;
  order_ = allocate<std::uint16_t>(given.rows);
  for (std::int64_t first = 0; first < given.rows; first += block_rows) {
    sort_block(questions.subspan(first, std::min(block_rows, given.rows - first)),
               static_cast<std::int32_t>(first));
  }
  runs_.push_back(static_cast<std::int32_t>(given.rows));

  table_.question = {};
  table_.correct = copy(given.correct);
  for (Confidence& column : table_.confidences) column.values = copy(column.values);
  for (Column* column :
       {&table_.answer, &table_.gold, &table_.group, &table_.source, &table_.copy}) {
    *column = copy(*column);
  }
  if (given.text.codes != nullptr || !given.text.is_text()) {
    table_.text = copy(given.text);
    return;
  }
  // Whole responses stay where they are, since reading one costs far more than finding it.
  auto* rows = allocate<std::int32_t>(given.rows);
  for (std::int64_t row = 0; row < given.rows; ++row) {
    rows[row] = static_cast<std::int32_t>(given_row(row));
  }
  table_.text.codes = rows;
}

void Presorted::sort_block(std::span<std::int32_t> questions, std::int32_t first_row) {
  const std::vector<std::int32_t> given(questions.begin(), questions.end());
  const std::size_t shift = shift_;
  std::vector<std::int32_t> next(piles_);
  for (const std::int32_t question : given) ++next[question >> shift];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
  for (const std::int32_t start : next) runs_.push_back(first_row + start);
  std::uint16_t* order = order_ + first_row;
  for (std::size_t i = 0; i < given.size(); ++i) {
    order[next[given[i] >> shift]++] = static_cast<std::uint16_t>(i);
  }
  for (std::size_t i = 0; i < given.size(); ++i) questions[i] = given[order[i]];
}

}  // namespace tact
