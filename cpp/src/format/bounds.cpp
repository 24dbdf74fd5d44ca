#include "format/bounds.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "online/online.hpp"

namespace tact {
namespace {

constexpr std::int64_t fixed_part = 32768;
constexpr std::int64_t record_bytes = 320;  // a group, a term or a scale, less its name
constexpr std::int64_t escaped = 6;         // the most that JSON makes of one byte

struct NameSizes {
  std::int64_t count = 0;
  std::int64_t longest = 0;
};

NameSizes name_sizes(const Column& column, std::int64_t rows) {
  if (!column.present()) return {};
  // A name that differs from the one before may be new.
  NameSizes sizes;
  std::int32_t largest_code = 0;
  for (std::int64_t row = 0; row < rows; ++row) {
    sizes.count += row == 0 || column.at(row) != column.at(row - 1) ? 1 : 0;
    sizes.longest = std::max(sizes.longest, std::ssize(column.at(row)));
    if (column.codes != nullptr) largest_code = std::max(largest_code, column.codes[row]);
  }
  if (column.codes != nullptr)
    sizes.count = std::min<std::int64_t>(sizes.count, largest_code + 1LL);
  return {std::min(sizes.count, limits::names),
          std::clamp<std::int64_t>(sizes.longest, 10, limits::name_bytes)};
}

std::int64_t question_rows(const Table& table) {
  return table.is_batch() ? std::ssize(table.offsets) - 1 : table.rows;
}

}  // namespace

std::int64_t json_bound(const Table& table) {
  const NameSizes groups = name_sizes(table.group, question_rows(table));
  const NameSizes sources = name_sizes(table.source, table.rows);
  std::int64_t bound =
      fixed_part + escaped * std::ssize(table.group.name) + escaped * std::ssize(table.source.name);
  bound += groups.count * (record_bytes + escaped * groups.longest);
  bound +=
      std::min(sources.count, most_weighted_sources) * (record_bytes + escaped * sources.longest);
  for (const Confidence& column : table.confidences) {
    bound += 2 * (record_bytes + escaped * std::ssize(column.name));
  }
  return bound;
}

// The next model's names are all in the old window or in the table, and take less room as bytes
// than as JSON. A question in the window takes at least half the room of a group in the model.
std::int64_t state_bound(std::int64_t state_bytes, std::int64_t window, const Table& table) {
  const std::int64_t questions = std::min(std::max<std::int64_t>(question_rows(table), 1), window);
  const std::int64_t samples = std::min(table.rows, questions * Online::samples_kept);
  const std::int64_t question_bytes =
      32 + 4 * limits::confidences + name_sizes(table.group, question_rows(table)).longest;
  const std::int64_t sample_bytes =
      16 + 8 * std::ssize(table.confidences) + name_sizes(table.source, table.rows).longest;
  return 4 * state_bytes + 2 * json_bound(table) + questions * question_bytes +
         samples * sample_bytes;
}

}  // namespace tact
