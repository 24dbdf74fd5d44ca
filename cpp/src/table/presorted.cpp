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
  constexpr std::int64_t step = 8;
  constexpr std::int64_t near = 512;
  static_assert(block_rows % step == 0);
  const std::int64_t rows = table_.rows;
  const std::uint32_t* tags = tags_;
  T* copied = allocate<T>(rows);
  std::int64_t row = 0;
  // A block is read out of order, so it is fetched during the one before.
  for (; row + block_rows < rows; row += step) {
    __builtin_prefetch(column + row + block_rows, 0, 2);
    __builtin_prefetch(tags + row + near);
    __builtin_prefetch(copied + row + near, 1);
    const T* block = column + row / block_rows * block_rows;
    for (std::int64_t i = 0; i < step; ++i) copied[row + i] = block[tags[row + i] & place_mask];
  }
  for (; row < rows; ++row) copied[row] = column[given_row(row)];
  arrays_.push_back({copied, sizeof(T)});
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
  arrays_.push_back({offsets, sizeof *offsets});
  return {column.name, nullptr, bytes, offsets, column.strings};
}

Presorted::Presorted(const Table& given, std::span<std::uint32_t> questions, std::int32_t count)
    : table_(given), tags_(questions.data()) {
  constexpr std::size_t rows_a_pile = 1 << 14;
  constexpr std::size_t most_piles = 1024;
  shift_ = std::bit_width(count / std::min(questions.size() / rows_a_pile, most_piles));
  shift_ = std::min<std::size_t>(shift_, 32 - place_bits);
  piles_ = ((count - 1) >> shift_) + 1;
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

void Presorted::sort_block(std::span<std::uint32_t> questions, std::int32_t first_row) {
  const std::vector<std::uint32_t> given(questions.begin(), questions.end());
  const std::size_t shift = shift_;
  std::vector<std::int32_t> next(piles_);
  for (const std::uint32_t question : given) ++next[question >> shift];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
  for (const std::int32_t start : next) runs_.push_back(first_row + start);
  const std::uint32_t within_pile = (1U << shift) - 1;
  for (std::uint32_t place = 0; const std::uint32_t question : given) {
    questions[next[question >> shift]++] = (question & within_pile) << place_bits | place++;
  }
}

// GCC drops a call that only prefetches, unless it is inlined first.
[[gnu::always_inline]] inline void Presorted::fetch(Array array, std::size_t run) const {
  constexpr std::size_t line = 64;
  if (run + 1 >= runs_.size()) return;
  const auto* bytes = static_cast<const char*>(array.start);
  const std::size_t end = runs_[run + 1] * array.width;
  for (std::size_t at = runs_[run] * array.width; at < end; at += line) {
    __builtin_prefetch(bytes + at, 0, 2);
  }
  __builtin_prefetch(bytes + end, 0, 2);
}

void Presorted::count_rows(std::int64_t* sizes) const {
  for (std::size_t pile = 0; pile < piles_; ++pile) {
    std::int64_t* own = sizes + (pile << shift_);
    for (std::size_t run = pile; run + 1 < runs_.size(); run += piles_) {
      fetch({tags_, sizeof *tags_}, run + runs_ahead * piles_);
      for (const std::uint32_t tag : std::span(tags_ + runs_[run], tags_ + runs_[run + 1])) {
        ++own[tag >> place_bits];
      }
    }
  }
}

void Presorted::list_rows(std::size_t pile, std::int32_t* next, std::int32_t* rows) const {
  for (std::size_t run = pile; run + 1 < runs_.size(); run += piles_) {
    fetch({tags_, sizeof *tags_}, run + runs_ahead * piles_);
    for (const Array array : arrays_) fetch(array, run);
    for (std::int32_t row = runs_[run], end = runs_[run + 1]; row < end; ++row) {
      rows[next[tags_[row] >> place_bits]++] = row;
    }
  }
}

}  // namespace tact
