#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "answers/key.hpp"
#include "base/scratch.hpp"
#include "base/work.hpp"
#include "table/batch.hpp"
#include "table/classes.hpp"
#include "table/index.hpp"
#include "table/questions.hpp"
#include "table/row_order.hpp"

namespace tact {

// What to read besides the answers, since each column costs time.
struct Wanted {
  answers::Matching matching = answers::Matching::merge;
  Scratch<const double*, 8> confidences;  // columns of the table, or null
  bool labels = false;
  bool groups = false;
  bool sources = false;
  bool copies = false;

  static Wanted everything(const Table& table, answers::Matching matching);
};

// The distinct values met in a column of groups or sources.
class Names {
 public:
  explicit Names(const Column& column) : column_(column) {}

  // -1 if the row has none.
  std::int32_t number(std::int64_t row);

  [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(rows_.size()); }
  [[nodiscard]] std::string operator[](std::int32_t number) const {
    return column_.label(rows_[number]);
  }

 private:
  const Column& column_;
  std::optional<TextIndex> index_;
  Scratch<std::int64_t> rows_;
};

// Turns a run of a table's questions into a batch, copying only what it must. The batch lasts until
// the next read. Groups and sources keep their numbers from one read to the next.
class Reader {
 public:
  Reader(const Questions& questions, const Wanted& wanted);

  const Batch& read(std::int64_t first, std::int64_t last);

  // One question's first samples, as if there were no others. Their labels wait for `read_labels`.
  const Batch& read_start(std::int64_t question, std::int64_t samples);
  void read_labels();

  // The table's row for a sample of one of the batch's questions.
  [[nodiscard]] std::int64_t row(std::int64_t index, std::int64_t sample) const {
    return order_.row(start_ + offsets_[index] + sample);
  }

  std::int64_t first_given_row(std::int64_t question) { return order_.first_given_row(question); }

  // A sample of that question which has the answer in its commonest spelling.
  [[nodiscard]] std::int64_t spokesman(std::int64_t index, std::int32_t answer) const;

  // The same for each of its distinct answers.
  void spokesmen(std::int64_t index, const CodeIndex& answers, std::span<std::int32_t> out) const;

  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] const std::optional<Classes>& classes() const { return classes_; }
  [[nodiscard]] const Names& groups() const { return groups_; }
  [[nodiscard]] const Names& sources() const { return sources_; }

  // Answers that `correct` has so far marked both right and wrong.
  [[nodiscard]] std::int64_t conflicting_labels() const { return conflicting_labels_; }

 private:
  void read_columns();
  // The batch's part of a column: where it lies if it can be, and otherwise a copy.
  template <class T>
  const T* gather(const T* column, T* room_for_copy) const;
  void read_text_answers();
  std::int32_t spelling_of(const Column& column, std::string_view text, std::int64_t index) {
    const std::int32_t spelling = classes_->spelling(text);
    if (spelling == Classes::not_utf8) refuse_text(column, text, index);
    return spelling;
  }
  [[noreturn]] void refuse_text(const Column& column, std::string_view text,
                                std::int64_t index) const;
  std::int32_t question_value(const Column& column, std::int64_t index, const auto& number_of);
  void read_gold();
  void read_correct();
  void read_groups();
  void read_sources();
  void read_copies();

  const Questions& questions_;
  const Table& table_;
  const Wanted& wanted_;
  RowOrder order_;
  std::optional<Classes> classes_;
  Names groups_;
  Names sources_;
  std::int64_t conflicting_labels_ = 0;

  std::int64_t first_ = -1;        // the batch's first question
  std::int64_t start_ = 0;         // and its first position
  std::int64_t samples_read_ = 0;  // by read_start, which reads ahead
  Batch batch_;
  Scratch<std::int64_t, 2> offsets_;
  Scratch<std::int32_t> answers_;
  Scratch<std::int32_t> spellings_;
  Scratch<std::int32_t> spelling_of_code_;
  Scratch<double> confidences_;
  Scratch<std::int8_t> right_;
  Scratch<std::int32_t, 1> group_numbers_;
  Scratch<std::int32_t> source_numbers_;
  Scratch<std::int32_t> copies_;
};

template <class T>
const T* Reader::gather(const T* column, T* room_for_copy) const {
  if (column == nullptr) return nullptr;
  if (questions_.in_order()) return column + start_;
  order_.gather(column, start_, {room_for_copy, static_cast<std::size_t>(batch_.samples())});
  return room_for_copy;
}

// For each row, the first row of its question that its text is a copy of.
void find_copied_rows(const Questions& questions, std::int32_t threads, const Progress& progress,
                      std::int64_t* first_copy);

}  // namespace tact
