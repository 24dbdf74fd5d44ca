// Finds the objects in JSON Lines, or in an array or an indented file of them.
#include <algorithm>
#include <atomic>
#include <string>

#include "failure.hpp"
#include "read/json.hpp"
#include "read/json_record.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

// The object that `text` starts with, found by its braces alone; all of it if they do not close.
std::string_view leading_object(std::string_view text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '{') {
      ++depth;
    } else if (text[i] == '}' && --depth == 0) {
      return text.substr(0, i + 1);
    }
  }
  return text;
}

std::string_view leading_line(std::string_view text) { return text.substr(0, text.find('\n')); }

class JsonFile {
 public:
  JsonFile(std::string_view text, std::size_t first_line, Table shape)
      : records_(text), first_line_(first_line), shape_(std::move(shape)) {
    const bool is_array = records_.starts_with('[');
    if (is_array) {
      if (!records_.ends_with(']')) {
        throw LineError(&records_.back(), "not valid JSON: the array of samples is never closed");
      }
      records_ = trimmed(records_.substr(1, records_.size() - 2));
    }
    const std::string_view first = leading_object(records_);
    one_a_line_ = !is_array && first == trimmed(leading_line(records_));
    JsonParser parser;
    for (const Json& member : parser.parse(first)) shape_.names_in_file.emplace_back(member.key);
  }

  Table read(ReadOptions options) {
    if (!one_a_line_) options.threads = 1;
    Table table = read_once(options);
    // Some servers give many completions one id, which must not make them one question.
    const std::optional<std::size_t> question = table.index_of(Role::kQuestion);
    if (question && table.columns[*question].labels.strings().size() < unnamed_records_) {
      use_ids_ = false;
      table = read_once(options);
    }
    return table;
  }

 private:
  // What one thread knows of its place in the file.
  struct Cursor {
    const char* counted_to = nullptr;
    std::size_t line = 1;
    std::size_t unnamed_records = 0;
  };

  [[nodiscard]] const char* end() const { return records_.data() + records_.size(); }

  Table read_once(const ReadOptions& options) {
    return read_in_parts(
        records_, shape_, options,
        [&](const char* place) {
          return std::min(end(), place + leading_line({place, end()}).size() + 1);
        },
        [&](const char* begin, const char* limit, TableBuilder& builder) {
          return read_part(begin, limit, builder);
        });
  }

  const char* read_part(const char* at, const char* limit, TableBuilder& builder) {
    RecordReader reader(shape_, builder);
    Cursor cursor{records_.data(), first_line_};
    while (at < limit) {
      if (const std::size_t length = reader.read_familiar_line({at, end()})) {
        at += length;
        continue;
      }
      if (*at == '\n' || *at == '\r' || *at == ' ' || *at == '\t' || *at == ',') {
        ++at;
        continue;
      }
      const std::string_view rest = without_byte_order_mark({at, end()});
      if (!rest.starts_with('{')) {
        throw LineError(at, excerpt(trimmed(leading_line(rest))) + " is not a JSON object");
      }
      const std::string_view record = one_a_line_ ? leading_line(rest) : leading_object(rest);
      const Json& line = reader.parse(record);
      if (reader.names_question()) {
        reader.add_rows({});
      } else {
        reader.add_rows(stand_in_name(line, reader, at, cursor));
      }
      at = record.data() + record.size();
    }
    unnamed_records_ += cursor.unnamed_records;
    return at;
  }

  // The name of a question whose record has no key for it.
  std::string stand_in_name(const Json& line, const RecordReader& reader, const char* at,
                            Cursor& cursor) const {
    const std::string& key = shape_.columns[shape_.index_of(Role::kQuestion).value_or(0)].name;
    const auto is_key = [&](const std::string& name) { return same_name(name, key); };
    const bool is_expected = key != "question" || std::ranges::any_of(shape_.names_in_file, is_key);
    if (!is_expected && !line["custom_id"].raw.empty()) return reader.text(line["custom_id"]);
    if (is_expected || !reader.is_whole_question()) {
      throw LineError(at, "there is no key " + excerpt(key) + "; name the one that says which " +
                              "question this is with --question");
    }
    ++cursor.unnamed_records;
    if (use_ids_ && !line["id"].raw.empty()) return reader.text(line["id"]);
    if (!one_a_line_) return std::to_string(cursor.unnamed_records);
    cursor.line += line_number({cursor.counted_to, at}, at) - 1;
    cursor.counted_to = at;
    return std::to_string(cursor.line);
  }

  std::string_view records_;
  std::size_t first_line_;
  Table shape_;
  bool one_a_line_ = false;
  bool use_ids_ = true;
  std::atomic<std::size_t> unnamed_records_ = 0;
};

}  // namespace

Table read_json_lines(std::string_view text, std::size_t first_line, Table shape,
                      const ReadOptions& options) {
  return JsonFile(text, first_line, std::move(shape)).read(options);
}

}  // namespace tact::cli
