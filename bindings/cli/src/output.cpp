#include "output.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "files.hpp"
#include "parallel.hpp"
#include "read/cells.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

using Columns = std::vector<OutputColumn>;

constexpr std::size_t kRowsAPiece = 4096;
constexpr std::size_t kWidestPadding = 48;  // a longer cell pushes out its own row alone

template <typename... Parts>
void append_number(std::string& out, Parts... number_and_style) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), number_and_style...).ptr;
  out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

// A number in full precision, or a truth value. Nothing for NaN.
void append_scalar(std::string& out, const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) {
    if (!std::isnan(*number)) append_number(out, *number + 0.0);  // the sum turns -0 into 0
  } else if (const auto* count = std::get_if<std::int64_t>(&value)) {
    append_number(out, *count);
  } else {
    out += std::get<bool>(value) ? "true" : "false";
  }
}

void append_csv(std::string& out, const Value& value) {
  const auto* text = std::get_if<std::string_view>(&value);
  if (text == nullptr) return append_scalar(out, value);
  // Semicolons and tabs separate cells in some spreadsheets, and readers trim bare spaces.
  const auto is_special = [](unsigned char c) {
    return c == ',' || c == '"' || c == ';' || c < ' ';
  };
  const bool quoted =
      text->starts_with(' ') || text->ends_with(' ') || std::ranges::any_of(*text, is_special);
  if (quoted) out += '"';
  if (looks_like_formula(*text)) out += '\'';
  if (!quoted) {
    out += *text;
    return;
  }
  for (const char c : *text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

void append_csv_row(std::string& out, const Columns& columns, std::size_t row) {
  for (const OutputColumn& column : columns) {
    append_csv(out, column.value(row));
    out += ',';
  }
  out.back() = '\n';
}

void append_json_row(std::string& out, const Columns& columns, std::size_t row) {
  out += row == 0 ? "\n{" : ",\n{";
  for (const OutputColumn& column : columns) {
    append_json(out, column.name);
    out += ':';
    append_json(out, column.value(row));
    out += ',';
  }
  out.back() = '}';
}

// The head, the rows in pieces, and the tail.
std::vector<std::string> in_pieces(std::string head, const Columns& columns, std::size_t rows,
                                   decltype(append_csv_row)* append_row, std::string tail,
                                   int threads) {
  const std::size_t count = (rows + kRowsAPiece - 1) / kRowsAPiece;
  std::vector<std::string> pieces(count + 2);
  pieces.front() = std::move(head);
  pieces.back() = std::move(tail);
  const std::size_t parts = part_count(count, 1, threads);
  run_parts(parts, [&](std::size_t part) {
    std::string text;
    for (std::size_t piece = part; piece < count; piece += parts) {
      text.clear();
      const std::size_t end = std::min(rows, (piece + 1) * kRowsAPiece);
      for (std::size_t row = piece * kRowsAPiece; row < end; ++row) append_row(text, columns, row);
      pieces[piece + 1] = text;
    }
  });
  return pieces;
}

std::string table_cell(const Value& value) {
  if (const auto* text = std::get_if<std::string_view>(&value)) return printable(*text);
  std::string cell;
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr || !std::isfinite(*number)) {
    append_scalar(cell, value);
  } else if (*number == 0 || (std::abs(*number) >= 1e-4 && std::abs(*number) < 1e9)) {
    append_number(cell, *number + 0.0, std::chars_format::fixed, 4);
  } else {
    append_number(cell, *number, std::chars_format::scientific, 1);
  }
  return cell;
}

std::string aligned_table(const Columns& columns, std::size_t rows) {
  std::vector<std::string> lines(rows + 1);
  std::vector<std::string> cells(rows + 1);
  for (const OutputColumn& column : columns) {
    cells[0] = printable(column.name);
    for (std::size_t row = 0; row < rows; ++row) cells[row + 1] = table_cell(column.value(row));
    std::size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, display_width(cell));
    width = std::min(width, kWidestPadding);
    const bool is_number = rows > 0 && !std::holds_alternative<std::string_view>(column.value(0)) &&
                           !std::holds_alternative<bool>(column.value(0));
    for (std::size_t row = 0; row <= rows; ++row) {
      const std::string padding(width - std::min(width, display_width(cells[row])), ' ');
      lines[row] += (is_number ? padding + cells[row] : cells[row] + padding) + "  ";
    }
  }
  std::string table;
  for (const std::string& line : lines) {
    table.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return table;
}

}  // namespace

void append_json(std::string& out, const Value& value) {
  const auto* text = std::get_if<std::string_view>(&value);
  const auto* number = std::get_if<double>(&value);
  if ((text != nullptr && text->empty()) || (number != nullptr && std::isnan(*number))) {
    out += "null";
  } else if (number != nullptr && std::isinf(*number)) {
    out += *number > 0 ? "1e999" : "-1e999";
  } else if (text == nullptr) {
    append_scalar(out, value);
  } else {
    out += '"';
    for (const char c : *text) {
      if (static_cast<unsigned char>(c) < ' ') {
        out += c < 16 ? "\\u000" : "\\u00";
        append_number(out, int{c}, 16);
      } else {
        if (c == '"' || c == '\\') out += '\\';
        out += c;
      }
    }
    out += '"';
  }
}

Format format_of(const Arguments& arguments) {
  if (arguments.format == "table") return Format::kTable;
  if (arguments.format == "csv") return Format::kCsv;
  if (arguments.format == "json" || arguments.output.ends_with(".json")) return Format::kJson;
  return arguments.output.empty() && isatty(STDOUT_FILENO) != 0 ? Format::kTable : Format::kCsv;
}

void write_rows(const Arguments& arguments, const Columns& columns, std::size_t rows) {
  const Format format = format_of(arguments);
  const int threads = arguments.options.threads;
  if (format == Format::kTable) return write_file(arguments.output, aligned_table(columns, rows));
  if (format == Format::kJson) {
    return write_file(arguments.output,
                      in_pieces("[", columns, rows, append_json_row, "\n]\n", threads));
  }
  std::string header;
  for (const OutputColumn& column : columns) {
    append_csv(header, column.name);
    header += &column == &columns.back() ? '\n' : ',';
  }
  write_file(arguments.output, in_pieces(header, columns, rows, append_csv_row, "", threads));
}

}  // namespace tact::cli
