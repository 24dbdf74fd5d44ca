// Any bytes give a table or a message, and reading in parts gives the same as reading whole.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "failure.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

// Every cell of the table, or nothing if the text is refused.
std::optional<std::vector<std::string>> cells_of(std::string_view text, int threads) {
  Table table;
  try {
    table = read_table(text,
                       {{"question", Role::kQuestion},
                        {"answer", Role::kAnswer},
                        {"text", Role::kText},
                        {"", Role::kTranscript},
                        {"finish_reason", Role::kFinish},
                        {"gold", Role::kLabel},
                        {"correct", Role::kCorrect},
                        {"confidence", Role::kConfidence},
                        {"logprob-mean", Role::kConfidence},
                        {"logprob-top-mean", Role::kConfidence}},
                       {.threads = threads, .smallest_part = 16});
  } catch (const Failure&) {
    return std::nullopt;
  }
  std::vector<std::string> cells;
  for (const Column& column : table.columns) {
    const std::size_t before = cells.size();
    for (std::size_t row = 0; row < column.codes.size(); ++row)
      cells.emplace_back(column.label(row));
    for (std::size_t row = 0; row < column.texts.size(); ++row)
      cells.emplace_back(column.texts[row]);
    for (const double number : column.numbers) cells.push_back(std::to_string(number));
    for (const std::int8_t flag : column.flags) cells.push_back(std::to_string(flag));
    if (cells.size() - before != (column.present ? table.rows : 0)) std::abort();
  }
  return cells;
}

}  // namespace
}  // namespace tact::cli

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<char> padded(size + tact::cli::kPadding);
  std::copy_n(data, size, padded.begin());
  const std::string_view text(padded.data(), size);
  if (tact::cli::cells_of(text, 1) != tact::cli::cells_of(text, 3)) std::abort();
  return 0;
}
