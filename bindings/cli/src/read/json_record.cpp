#include "read/json_record.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "failure.hpp"
#include "read/completion.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

std::string spelled(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

std::size_t length_of(const Json& array) {
  std::size_t length = 0;
  for ([[maybe_unused]] const Json& element : array) ++length;
  return length;
}

}  // namespace

RecordReader::RecordReader(const Table& shape, TableBuilder& builder)
    : columns_(shape.columns),
      builder_(builder),
      question_(shape.index_of(Role::kQuestion)),
      answer_(shape.index_of(Role::kAnswer)),
      text_(shape.index_of(Role::kText)),
      finish_(shape.index_of(Role::kFinish)) {}

RecordReader::Key RecordReader::look_up(std::string_view name) const {
  Key key{std::string(name), {}, {}};
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Column& column = columns_[i];
    if (column.name.empty()) continue;
    if (same_name(name, column.name)) key.columns.push_back(i);
    const bool has_plural = i == answer_ || i == text_ || column.is_confidence();
    if (has_plural && same_name(name, column.name + "s")) key.plural_columns.push_back(i);
  }
  return key;
}

void RecordReader::gather(const Json& object, std::vector<Key>& keys, Values& values) const {
  values.assign(columns_.size(), nullptr);
  std::size_t position = 0;
  for (const Json& member : object) {
    if (position == keys.size()) keys.emplace_back();
    Key& key = keys[position++];
    if (key.name != member.key) key = look_up(member.key);
    const auto take = [&](std::size_t column) {
      if (values[column] != nullptr) {
        throw LineError(place_, "the keys " + excerpt(values[column]->key) + " and " +
                                    excerpt(member.key) + " name the same column");
      }
      values[column] = &member;
    };
    std::ranges::for_each(key.columns, take);
    if (member.is_array()) std::ranges::for_each(key.plural_columns, take);
  }
}

// The line's answer or, failing that, its text.
const Json* RecordReader::responses() const {
  if (answer_ && line_values_[*answer_] != nullptr) return line_values_[*answer_];
  return text_ ? line_values_[*text_] : nullptr;
}

const Json& RecordReader::parse(std::string_view text) {
  place_ = text.data();
  const Json& line = parser_.parse(text);
  gather(line, line_keys_, line_values_);
  completion_ = nested_samples_ = nullptr;
  failed_ = false;
  const bool is_flat = line.descendants == length_of(line);
  if (question_) {
    const Json& samples = line["samples"];
    const bool is_empty = samples.is_array() && samples.descendants == 0;
    if (is_empty || samples.front().is_object()) nested_samples_ = &samples;
    if (!is_flat) completion_ = find_completion(line);
  }
  const bool has_samples = completion_ != nullptr || nested_samples_ != nullptr;
  // Beside a list of samples, or in place of one, an answer or a text is the question's.
  if (has_samples || (question_ && is_failed_batch_line(line))) {
    failed_ = !has_samples;
    if (answer_) line_values_[*answer_] = nullptr;
    if (text_) line_values_[*text_] = nullptr;
  } else {
    const auto is_list = [&](std::size_t column) {
      return line_values_[column] != nullptr && line_values_[column]->is_array();
    };
    if (answer_ && text_ && is_list(*text_) && !is_list(*answer_)) line_values_[*answer_] = nullptr;
    failed_ = responses() == nullptr && is_failed_request(line);
  }
  if (answer_ && text_ && line_values_[*answer_] != nullptr &&
      columns_[*text_].only_without_answer) {
    line_values_[*text_] = nullptr;
  }
  if (responses() != nullptr && names_question()) pattern_.learn(text, line, line_values_);
  return line;
}

bool RecordReader::is_whole_question() const {
  return completion_ != nullptr || nested_samples_ != nullptr || failed_ ||
         (responses() != nullptr && responses()->is_array());
}

bool RecordReader::names_question() const {
  return !question_ || line_values_[*question_] != nullptr ||
         (completion_ != nullptr && !(*completion_)[columns_[*question_].name].is_null());
}

void RecordReader::set(const Values& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Json* value = values[i];
    if (value == nullptr) continue;
    if (value->is_array() || value->is_object()) {
      throw LineError(place_, excerpt(columns_[i].name) + " holds " +
                                  (value->is_array() ? "an array" : "an object") +
                                  " where one string or number is needed");
    }
    builder_.set(i, value->has_escapes() ? builder_.keep(parser_.text(*value)) : value->raw);
  }
}

void RecordReader::end_row() {
  if (question_ && !stand_in_.empty()) {
    builder_.set(*question_, builder_.keep(std::string(stand_in_)));
  }
  builder_.end_row(place_);
}

void RecordReader::add_arrays() {
  const Json& leader = *responses();
  const std::size_t length = length_of(leader);
  std::vector<std::size_t> arrays;
  sample_values_ = line_values_;
  for (std::size_t i = 0; i < line_values_.size(); ++i) {
    const Json* value = line_values_[i];
    if (value == nullptr || !value->is_array()) continue;
    if (length_of(*value) != length) {
      throw LineError(place_, excerpt(value->key) + " has " + counted(length_of(*value), "value") +
                                  ", but " + excerpt(leader.key) + " has " +
                                  std::to_string(length));
    }
    arrays.push_back(i);
    sample_values_[i] = &value->front();
  }
  // A question with no samples still gets a row, and so a decision.
  for (std::size_t sample = 0; sample < std::max<std::size_t>(length, 1); ++sample) {
    set(sample_values_);
    end_row();
    for (const std::size_t i : arrays) sample_values_[i] += 1 + sample_values_[i]->descendants;
  }
}

void RecordReader::add_nested_samples() {
  if (nested_samples_->descendants == 0) {  // it still gets a row, and so a decision
    set(line_values_);
    end_row();
  }
  for (const Json& sample : *nested_samples_) {
    gather(sample, sample_keys_, sample_values_);
    set(line_values_);
    set(sample_values_);
    end_row();
  }
}

void RecordReader::set_from_choice(const Json& choice) {
  const std::string_view response = builder_.keep(response_of(choice, parser_));
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Column& column = columns_[i];
    if (column.role == Role::kText) {
      if (column.name == "text" || sample_values_[i] == nullptr) builder_.set(i, response);
    } else if (column.role == Role::kFinish) {
      builder_.set(i, ending_of(choice));
    } else if (column.role == Role::kTranscript) {
      builder_.set(i, builder_.keep(reasoning_of(choice, parser_).append(response)));
    } else if (column.is_confidence() && column.name.starts_with(kLogprobPrefix)) {
      const auto confidence = logprob_confidence(choice, column.name.substr(kLogprobPrefix.size()));
      if (confidence) builder_.set(i, builder_.keep(spelled(*confidence)));
    }
  }
}

void RecordReader::add_choices() {
  Values completion_values;
  gather(*completion_, completion_keys_, completion_values);
  if (answer_) completion_values[*answer_] = nullptr;
  for (const Json& choice : (*completion_)["choices"]) {
    gather(choice, sample_keys_, sample_values_);
    set(completion_values);
    set(line_values_);
    set(sample_values_);
    set_from_choice(choice);
    end_row();
  }
}

void RecordReader::add_rows(std::string_view question) {
  stand_in_ = question;
  if (completion_ != nullptr) return add_choices();
  if (nested_samples_ != nullptr) return add_nested_samples();
  if (responses() != nullptr && responses()->is_array()) return add_arrays();
  set(line_values_);
  if (failed_ && text_) builder_.set(*text_, {});
  if (failed_ && finish_) builder_.set(*finish_, "error");
  end_row();
}

}  // namespace tact::cli
