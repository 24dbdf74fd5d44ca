// Samples as plain values that a test can write down and change.
#pragma once

#include <tact.h>

#include <concepts>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <limits>
#include <string>
#include <vector>

namespace tact::test {

inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInf = std::numeric_limits<double>::infinity();

using Rows = std::vector<int64_t>;

// Codes, text, or both for a factor. With neither, there is no column.
struct Column {
  std::vector<int32_t> codes;
  std::vector<std::string> strings;
  std::string name;

  Column() = default;
  Column(std::initializer_list<int32_t> values) : codes(values) {}
  template <std::same_as<const char*> Text>  // As a template, it leaves `column = {}` unambiguous.
  Column(std::initializer_list<Text> values) : strings(values.begin(), values.end()) {}
  Column(std::vector<int32_t> values) : codes(std::move(values)) {}
  Column(std::vector<std::string> values) : strings(std::move(values)) {}

  int64_t rows() const;
  // A row as text: a code is written in decimal, and a missing value is empty.
  std::string at(int64_t row) const;
  Column take(const Rows& rows) const;
  Column as_text() const;
  Column as_factor() const;
};

struct Confidence {
  std::string name;
  std::vector<double> values;
};

// For Samples::add. Leave out what the question does not have; `gold` and `group` have one row.
struct Question {
  Column answers;
  std::vector<double> confidences;
  Column gold;
  Column group;
  Column sources;
  Column texts;
  Column copies;
};

// The fields of tact_samples: a table, unless `offsets` is set.
struct Samples {
  Rows offsets;
  Column question;
  Column answer;
  std::vector<Confidence> confidences;
  Column gold;
  std::vector<int8_t> correct;
  Column group;
  Column source;
  Column text;
  Column copy;

  int64_t rows() const;

  // These three are for tables. `add` appends `times` questions, each under a new code.
  Samples& add(const Question& added, int times = 1);
  Samples take(const Rows& rows) const;
  Samples as_batch() const;

  // Each question's rows, with questions in the order of the decisions.
  std::vector<Rows> rows_by_question() const;
};

Samples questions(const Question& question, int times = 1);

// The C form of samples, or of one column. It points into them, so it must not outlive them.
class View {
 public:
  View() = default;
  explicit View(const Samples& samples);
  View(const View&) = delete;

  tact_column column(const Column& column);
  tact_samples& operator*() { return samples_; }
  tact_samples* operator->() { return &samples_; }
  operator const tact_samples*() const { return &samples_; }

 private:
  tact_samples samples_{};
  std::vector<tact_confidence> confidences_;
  std::deque<std::string> bytes_;
  std::deque<Rows> offsets_;
};

}  // namespace tact::test
