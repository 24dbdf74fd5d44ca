#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/json.hpp"
#include "read/json_pattern.hpp"
#include "read/table.hpp"

namespace tact::cli {

// Turns one JSON object into rows: a sample, a question with arrays, or a chat completion.
class RecordReader {
 public:
  RecordReader(const Table& shape, TableBuilder& builder);

  // Reads a line that is laid out like an earlier one, and returns its length; otherwise 0.
  std::size_t read_familiar_line(std::string_view text) { return pattern_.read(text, builder_); }

  // Parses the next record, which the other calls then refer to.
  const Json& parse(std::string_view text);

  // Whether it holds all of a question's samples, and so can do without the question's name.
  [[nodiscard]] bool is_whole_question() const;
  [[nodiscard]] bool names_question() const;

  [[nodiscard]] std::string text(const Json& value) const { return parser_.text(value); }

  // `question` stands in where it names none.
  void add_rows(std::string_view question);

 private:
  using Values = std::vector<const Json*>;  // one for each column, or nullptr

  // Which columns a key feeds. Lines tend to repeat their keys, so each position remembers its
  // last.
  struct Key {
    std::string name;
    std::vector<std::size_t> columns;
    std::vector<std::size_t> plural_columns;  // "answers" for "answer", if it is an array
  };

  [[nodiscard]] Key look_up(std::string_view name) const;
  void gather(const Json& object, std::vector<Key>& keys, Values& values) const;
  [[nodiscard]] const Json* responses() const;

  void set(const Values& values);
  void end_row();
  void add_arrays();
  void add_nested_samples();
  void add_choices();
  void set_from_choice(const Json& choice);

  const std::vector<Column>& columns_;
  TableBuilder& builder_;
  std::optional<std::size_t> question_, answer_, text_, finish_;
  JsonParser parser_;
  LinePattern pattern_;
  std::vector<Key> line_keys_, completion_keys_, sample_keys_;

  const char* place_ = nullptr;
  Values line_values_, sample_values_;
  const Json* completion_ = nullptr;
  const Json* nested_samples_ = nullptr;
  bool failed_ = false;
  std::string_view stand_in_;
};

}  // namespace tact::cli
