#include "read/table.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "failure.hpp"
#include "tact.h"

namespace tact::cli {
namespace {

// Calls `visit` with the vector that has an entry a row, and the entry of a missing cell.
template <typename Visit>
void visit_rows(Column& column, const Visit& visit) {
  switch (column.role) {
    case Role::kConfidence:
      return visit(column.numbers, std::numeric_limits<double>::quiet_NaN(), 0);
    case Role::kUnusedConfidence:
      return;
    case Role::kCorrect:
      return visit(column.flags, std::int8_t{-1}, 0);
    case Role::kText:
    case Role::kTranscript:
      return visit(column.texts.offsets, std::int64_t{column.texts.offsets.back()}, 1);
    default:
      return visit(column.codes, std::int32_t{-1}, 0);
  }
}

// A JSON key may first appear late in a file, so columns are filled out as they are needed.
void pad(Column& column, std::size_t rows) {
  visit_rows(column, [&](auto& entries, auto missing, std::size_t extra) {
    entries.resize(rows + extra, missing);
  });
}

void check_rows(std::size_t rows) {
  if (rows > TACT_MAX_ROWS) throw Failure("more than " + counted(TACT_MAX_ROWS, "sample"));
}

}  // namespace

std::optional<std::size_t> Table::index_of(Role role) const {
  const auto found = std::ranges::find(columns, role, &Column::role);
  if (found == columns.end()) return std::nullopt;
  return static_cast<std::size_t>(found - columns.begin());
}

void Table::append(const Table& later) {
  check_rows(rows + later.rows);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    const Column& more = later.columns[i];
    column.present = column.present || more.present;
    if (!column.present) continue;
    pad(column, rows);
    const std::vector<std::int32_t> recoded = column.labels.encode(more.labels.strings());
    column.codes.resize(column.codes.size() + more.codes.size());
    std::transform(more.codes.rbegin(), more.codes.rend(), column.codes.rbegin(),
                   [&](std::int32_t code) {
                     return code < 0 ? code : recoded[static_cast<std::size_t>(code)];
                   });
    column.texts.append(more.texts);
    column.numbers.insert(column.numbers.end(), more.numbers.begin(), more.numbers.end());
    column.number_reader.merge(more.number_reader);
    column.flags.insert(column.flags.end(), more.flags.begin(), more.flags.end());
    pad(column, rows + later.rows);
  }
  rows += later.rows;
}

TableBuilder::TableBuilder(Table shape, std::string_view text,
                           std::function<void(const char*)> on_block)
    : table_(std::move(shape)),
      text_(text),
      on_block_(std::move(on_block)),
      cells_(table_.columns.size()) {}

void TableBuilder::convert(Column& column, std::span<const std::string_view> cells) {
  const std::size_t first = table_.rows;
  if (column.role == Role::kText || column.role == Role::kTranscript) {
    pad(column, first);
    for (const std::string_view cell : cells) column.texts.push_back(cell);
    return;
  }
  pad(column, first + cells.size());
  if (column.role == Role::kConfidence) {
    column.number_reader.read(cells, places_.data(), column.name, &column.numbers[first]);
  } else if (column.role == Role::kCorrect) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::optional<std::int8_t> flag = parse_flag(cells[i]);
      if (!flag) {
        throw LineError(places_[i], excerpt(cells[i]) + " in column " + excerpt(column.name) +
                                        " is not true, false, 1 or 0");
      }
      column.flags[first + i] = *flag;
    }
  } else {
    column.labels.encode(cells, &column.codes[first]);
  }
  if (column.role != Role::kQuestion) return;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty()) {
      throw LineError(places_[i], "column " + excerpt(column.name) +
                                      " is empty; every sample must name its question");
    }
  }
}

void TableBuilder::flush() {
  if (pending_ == 0) return;
  check_rows(table_.rows + pending_);
  const char* place = places_[pending_ - 1];
  // Guessing the size from the first block saves copying as the columns grow.
  std::size_t expected = 0;
  if (table_.rows == 0 && pending_ == kBlock && place > places_[0]) {
    const auto row_bytes = static_cast<std::size_t>(place - places_[0]) / kBlock;
    expected = text_.size() / std::max<std::size_t>(row_bytes, 8) * 9 / 8;
  }
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    Column& column = table_.columns[i];
    if (!column.present || column.role == Role::kUnusedConfidence) continue;
    visit_rows(column, [&](auto& entries, auto, std::size_t) { entries.reserve(expected); });
    convert(column, {cells_[i].data(), pending_});
    cells_[i].fill({});
  }
  table_.rows += std::exchange(pending_, 0);
  kept_.clear();
  if (on_block_) on_block_(place);
}

Table TableBuilder::finish() {
  flush();
  return std::move(table_);
}

}  // namespace tact::cli
