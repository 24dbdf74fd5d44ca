// Comma-, semicolon- and tab-separated text: finding the header, and the rows below it.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "failure.hpp"
#include "read/csv_scanner.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

constexpr std::size_t kLinesToFindHeader = 100;
constexpr std::size_t kLookAhead = std::size_t{1} << 18U;  // bytes, for a header or a closing quote

std::string with_single_quotes(std::string_view text) {
  std::string single;
  single.reserve(text.size());
  for (std::size_t quote = 0; (quote = text.find('"')) != std::string_view::npos;) {
    single += text.substr(0, quote + 1);
    text.remove_prefix(std::min(text.size(), quote + 2));
  }
  return single += text;
}

struct Header {
  std::vector<Field> names;
  char separator = ',';
  const char* begin = nullptr;
  const char* end = nullptr;
};

bool is_named(const Column& column, const Field& name) {
  return !column.name.empty() && same_name(column.name, name.text);
}

// The early line and the separator that give the most wanted names, or failing that the most cells.
Header find_header(std::string_view text, const Table& shape) {
  Header best{{}, ',', text.data(), text.data()};
  std::pair<std::ptrdiff_t, std::size_t> best_score;
  for (std::size_t line = 0; line < kLinesToFindHeader && !text.empty(); ++line) {
    for (const char separator : {',', ';', '\t'}) {
      Scanner scanner(text.substr(0, kLookAhead), separator);
      try {
        std::vector<Field> names = scanner.read_whole_record();
        const auto known = std::ranges::count_if(shape.columns, [&](const Column& column) {
          return std::ranges::any_of(names, [&](const Field& n) { return is_named(column, n); });
        });
        const std::pair score(known, names.size());
        if (score <= best_score) continue;
        best_score = score;
        best = {std::move(names), separator, text.data(), scanner.place()};
      } catch (const LineError&) {
        continue;  // a title with a stray quote, or the wrong separator
      }
    }
    if (best_score.first > 2) break;
    const std::size_t line_end = text.find_first_of("\r\n");
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("\r\n", line_end)));
  }
  return best;
}

struct Binding {
  std::size_t field;
  std::size_t column;
};

// Marks the columns that the header has, and says which field each one reads.
std::vector<Binding> bind_columns(const Header& header, Table& shape) {
  std::vector<Binding> bindings;
  for (std::size_t i = 0; i < shape.columns.size(); ++i) {
    Column& column = shape.columns[i];
    const std::optional<std::size_t> answer = shape.index_of(Role::kAnswer);
    if (column.only_without_answer && answer && shape.columns[*answer].present) continue;
    for (std::size_t field = 0; field < header.names.size(); ++field) {
      if (!is_named(column, header.names[field])) continue;
      if (column.present) {
        throw LineError(header.begin, "two columns are named " + excerpt(column.name));
      }
      column.present = true;
      if (header.separator != ',') column.number_reader.doubt_points();
      bindings.push_back({field, i});
    }
  }
  for (const Field& name : header.names) shape.names_in_file.emplace_back(trimmed(name.text));
  return bindings;
}

bool is_blank(std::span<const Field> fields) {
  return std::ranges::all_of(fields, &std::string_view::empty, &Field::text);
}

// Files joined end to end repeat their header.
bool repeats_header(std::span<const Field> fields, const Header& header) {
  const std::string_view last = fields.back().text;
  const std::string_view name = header.names.back().text;
  if (last.size() != name.size() || (!last.empty() && last[0] != name[0])) return false;
  return std::ranges::equal(fields, header.names, [](const Field& field, const Field& name) {
    return without_byte_order_mark(field.text) == name.text;
  });
}

[[gnu::noinline]] void refuse_unless_blank(std::string_view record, const Header& header) {
  const std::size_t width = header.names.size();
  const std::vector<Field> fields = Scanner(record, header.separator).read_whole_record();
  if (is_blank(fields)) return;
  throw LineError(record.data(),
                  excerpt(trimmed(record)) + " has " + counted(fields.size(), "field") +
                      ", but the header has " + std::to_string(width) +
                      (fields.size() > width ? "; quote any that holds a separator" : ""));
}

[[gnu::flatten]] const char* read_records(std::string_view rest, const char* limit,
                                          const Header& header,
                                          const std::vector<Binding>& bindings,
                                          TableBuilder& builder) {
  Scanner scanner(rest, header.separator);
  std::vector<Field> fields(header.names.size());
  while (scanner.place() < limit) {
    const char* record = scanner.place();
    if (scanner.read_record(fields) != fields.size()) {
      refuse_unless_blank({record, scanner.place()}, header);
      continue;
    }
    if (is_blank(fields) || repeats_header(fields, header)) continue;
    for (const auto& [field, column] : bindings) {
      std::string_view cell = fields[field].text;
      if (fields[field].has_doubled_quotes) cell = builder.keep(with_single_quotes(cell));
      if (cell.starts_with('\'') && looks_like_formula(cell)) cell.remove_prefix(1);
      builder.set(column, cell);
    }
    builder.end_row(record);
  }
  return scanner.place();
}

// Leaves out a last row that a spreadsheet added: it begins with "Total" and has no answer.
std::string_view without_totals(std::string_view rows, const Header& header, const Table& shape) {
  const std::string_view filled = rows.substr(0, rows.find_last_not_of(" \r\n") + 1);
  const std::string_view last = filled.substr(filled.find_last_of("\r\n") + 1);
  const std::optional<std::size_t> answer = shape.index_of(Role::kAnswer);
  if (!answer || last.find('"') != std::string_view::npos) return rows;
  const std::vector<Field> fields = Scanner(last, header.separator).read_whole_record();
  if (fields.size() != header.names.size() || !same_name(fields[0].text, "total")) return rows;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (is_named(shape.columns[*answer], header.names[i]) && fields[i].text.empty()) {
      return {rows.data(), last.data()};
    }
  }
  return rows;
}

// A line break may be inside quotes, so this first looks for a quote that seems to close a field.
const char* guess_record_start(std::string_view rest, char separator) {
  const std::string_view near = rest.substr(0, kLookAhead);
  const Scanner syntax(rest, separator);
  std::size_t outside = std::min(rest.size(), rest.find_first_of("\r\n"));
  for (std::size_t at = near.find('"', 1); at < near.size() - 1; at = near.find('"', at + 1)) {
    if (near[at - 1] != '"' && !syntax.ends_field(near[at - 1]) &&
        syntax.ends_field(near[at + 1])) {
      outside = at + 1;
      break;
    }
  }
  Scanner scanner(rest.substr(outside), separator);
  try {
    scanner.read_record({});
    return scanner.place();
  } catch (const LineError&) {
    return rest.data();  // a bad guess costs only time
  }
}

}  // namespace

Table read_csv(std::string_view text, Table shape, const ReadOptions& options) {
  const Header header = find_header(text, shape);
  const std::vector<Binding> bindings = bind_columns(header, shape);
  const std::optional<std::size_t> question = shape.index_of(Role::kQuestion);
  if (bindings.empty() || (question && !shape.columns[*question].present)) return shape;
  const std::string_view rows =
      without_totals({header.end, text.data() + text.size()}, header, shape);
  const char* end = rows.data() + rows.size();
  return read_in_parts(
      rows, shape, options,
      [&](const char* place) {
        return guess_record_start({place, end}, header.separator);
      },
      [&](const char* begin, const char* limit, TableBuilder& builder) {
        return read_records({begin, end}, limit, header, bindings, builder);
      });
}

}  // namespace tact::cli
