// Reads samples from text in memory: CSV and its relatives, or JSON Lines.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "read/table.hpp"

namespace tact::cli {

// The readers load whole words, so this many bytes past the end of a text must be readable.
constexpr std::size_t kPadding = 64;

// A confidence column named this and then a measure is computed from log-probabilities.
constexpr std::string_view kLogprobPrefix = "logprob-";

struct ReadOptions {
  int threads = 1;
  std::size_t smallest_part = std::size_t{1} << 20U;  // bytes that are worth a thread
  std::function<void(double)> progress{};             // the fraction done, on the calling thread
};

// Fills those of the columns that the text has. A Failure names the line and the cause.
Table read_table(std::string_view text, std::vector<Column> columns, const ReadOptions& options);

// The rest is for the readers of each format.

Table read_csv(std::string_view text, Table shape, const ReadOptions& options);
Table read_json_lines(std::string_view text, std::size_t first_line, Table shape,
                      const ReadOptions& options);

std::string_view without_byte_order_mark(std::string_view text);

// Counts from 1. A line ends in LF, CRLF or CR.
std::size_t line_number(std::string_view text, const char* place);

// Where a record probably starts, at or after a place.
using GuessStart = std::function<const char*(const char* place)>;

// Reads the records that start from `begin` up to `limit`, and returns where the next one starts.
using ReadPart = std::function<const char*(const char* begin, const char* limit, TableBuilder&)>;

// Reads parts of the text at once. A part whose start was guessed wrongly is read again.
Table read_in_parts(std::string_view text, const Table& shape, const ReadOptions& options,
                    const GuessStart& guess_start, const ReadPart& read_part);

}  // namespace tact::cli
