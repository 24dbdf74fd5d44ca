// The columns that a command wants from a file, and how readers fill them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/cells.hpp"
#include "read/dictionary.hpp"

namespace tact::cli {

enum class Role : std::uint8_t {
  kQuestion,    // a label that every row needs
  kAnswer,      // a label
  kLabel,       // any other category
  kFinish,      // a label that says why the response ended
  kText,        // a whole response
  kTranscript,  // a chat completion's reasoning and response together; it has no name
  kConfidence,
  kUnusedConfidence,  // only whether it is present
  kCorrect,
};

struct Column {
  std::string name;
  Role role = Role::kLabel;
  bool only_without_answer = false;  // a text that is not needed where there is an answer
  bool present = false;

  // The role decides which of these hold the rows.
  std::vector<std::int32_t> codes{};  // into labels; -1 if empty
  Dictionary labels{};
  Strings texts{};
  std::vector<double> numbers{};
  NumberReader number_reader{};
  std::vector<std::int8_t> flags{};

  [[nodiscard]] bool is_confidence() const {
    return role == Role::kConfidence || role == Role::kUnusedConfidence;
  }

  [[nodiscard]] std::string_view label(std::size_t row) const {
    return codes[row] < 0 ? "" : labels.strings()[static_cast<std::size_t>(codes[row])];
  }
};

struct Table {
  std::vector<Column> columns;
  std::size_t rows = 0;
  std::vector<std::string> names_in_file{};  // for messages

  [[nodiscard]] std::optional<std::size_t> index_of(Role role) const;

  // Adds the rows of a table with the same columns.
  void append(const Table& later);
};

// Takes cells row by row, and converts them a block at a time, column by column.
class TableBuilder {
 public:
  // `shape` has no rows. `text` is what this table may come to hold, to guess its size from.
  TableBuilder(Table shape, std::string_view text, std::function<void(const char*)> on_block);

  // The cell must outlive the block: it is part of the file, or came from keep().
  void set(std::size_t column, std::string_view cell) {
    cells_[column][pending_] = cell;
    table_.columns[column].present = true;
  }

  std::string_view keep(std::string cell) { return kept_.emplace_back(std::move(cell)); }

  void end_row(const char* place) {
    places_[pending_] = place;
    if (++pending_ == kBlock) flush();
  }

  Table finish();

 private:
  static constexpr std::size_t kBlock = Dictionary::kBatch;

  void flush();
  void convert(Column& column, std::span<const std::string_view> cells);

  Table table_;
  std::string_view text_;
  std::function<void(const char*)> on_block_;
  std::vector<std::array<std::string_view, kBlock>> cells_;
  std::array<const char*, kBlock> places_{};
  std::deque<std::string> kept_;
  std::size_t pending_ = 0;
};

}  // namespace tact::cli
