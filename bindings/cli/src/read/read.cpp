#include "read/read.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <string>
#include <utility>

#include "failure.hpp"
#include "parallel.hpp"
#include "read/json.hpp"

namespace tact::cli {
namespace {

void refuse_other_formats(std::string_view text) {
  constexpr std::string_view kUtf16 = "UTF-16, not UTF-8; save it as UTF-8";
  constexpr std::string_view kWorkbook = "a workbook or an archive; save it as CSV in UTF-8";
  constexpr std::string_view kCompressed = "compressed; unpack it, or pipe it in and name it -";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSignatures{{
      {"\xFF\xFE", kUtf16},
      {"\xFE\xFF", kUtf16},
      {"PK\x03\x04", kWorkbook},
      {"\xD0\xCF\x11\xE0", kWorkbook},
      {"\x1F\x8B", kCompressed},
      {"\x28\xB5\x2F\xFD", kCompressed},
      {"PAR1\x15", "Parquet; save it as CSV or JSON Lines"},
  }};
  for (const auto& [signature, what] : kSignatures) {
    if (text.starts_with(signature)) {
      throw LineError(text.data(), "the file is " + std::string(what));
    }
  }
}

void require_utf8(std::string_view text) {
  if (is_utf8(text)) return;
  for (;;) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (!is_utf8(line)) throw LineError(line.data(), "the text is not UTF-8; save it as UTF-8");
    text.remove_prefix(line.size() + 1);
  }
}

// Text copied from a chat or a README comes inside ``` lines.
std::string_view without_code_fence(std::string_view text) {
  const std::string_view fenced = trimmed(text);
  if (!fenced.starts_with("```") || !fenced.ends_with("\n```")) return text;
  const std::size_t body = fenced.find('\n');
  return fenced.substr(body, fenced.size() - body - 3);
}

std::string_view without_leading_comments(std::string_view text) {
  for (text = trimmed(text); text.starts_with("//") || text.starts_with('#');) {
    text = trimmed(text.substr(std::min(text.size(), text.find('\n'))));
  }
  return text;
}

bool looks_like_json(std::string_view text) {
  if (text.starts_with('[')) text = trimmed(text.substr(1));
  return text.starts_with('{');
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::size_t line_number(std::string_view text, const char* place) {
  std::size_t line = 1;
  for (const char* at = text.data(); at < place; ++at) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) ++line;
  }
  return line;
}

Table read_in_parts(std::string_view text, const Table& shape, const ReadOptions& options,
                    const GuessStart& guess_start, const ReadPart& read_part) {
  struct Part {
    const char* begin = nullptr;
    const char* limit = nullptr;
    const char* end = nullptr;
    Table table;
    std::exception_ptr error;
  };
  std::vector<Part> parts(part_count(text.size(), options.smallest_part, options.threads));
  parts.front().begin = text.data();
  parts.back().limit = text.data() + text.size();
  for (std::size_t i = 1; i < parts.size(); ++i) {
    parts[i - 1].limit = parts[i].begin = guess_start(text.data() + text.size() / parts.size() * i);
  }

  const auto read = [&](std::size_t index) {
    Part& part = parts[index];
    const std::string_view own(part.begin, std::max(part.begin, part.limit));
    const auto report = [&](const char* place) {
      if (index != 0 || !options.progress) return;
      options.progress(static_cast<double>(place - own.data()) / static_cast<double>(own.size()));
    };
    try {
      TableBuilder builder(shape, index == 0 ? text : own, report);
      part.end = read_part(part.begin, part.limit, builder);
      part.table = builder.finish();
      part.error = nullptr;
    } catch (const Failure&) {
      part.error = std::current_exception();  // it counts only if the part began at a record
    }
  };
  run_parts(parts.size(), read);

  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0 && parts[i].begin != parts[i - 1].end) {
      parts[i].begin = parts[i - 1].end;
      read(i);
    }
    if (parts[i].error) std::rethrow_exception(parts[i].error);
    if (i > 0) parts.front().table.append(std::exchange(parts[i].table, {}));
  }
  return std::move(parts.front().table);
}

Table read_table(std::string_view text, std::vector<Column> columns, const ReadOptions& options) {
  try {
    refuse_other_formats(text);
    require_utf8(text);
    const std::string_view body = without_code_fence(without_byte_order_mark(text));
    if (trimmed(body).empty()) throw Failure("the file is empty");
    const std::string_view json = without_leading_comments(body);
    Table table = looks_like_json(json) ? read_json_lines(json, line_number(text, json.data()),
                                                          {std::move(columns)}, options)
                                        : read_csv(body, {std::move(columns)}, options);
    for (const Column& column : table.columns) column.number_reader.check(column.name);
    return table;
  } catch (const LineError& error) {
    throw Failure("line " + std::to_string(line_number(text, error.at)) + ": " + error.what());
  }
}

}  // namespace tact::cli
