// How a reader learns which samples are right, and which group a question is in.

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "table/reader.hpp"

namespace tact {

// The one value that a question has in a column. In a table, rows may leave it blank.
std::int32_t Reader::question_value(const Column& column, std::int64_t index,
                                    const auto& number_of) {
  if (table_.is_batch()) return number_of(first_ + index);
  std::int32_t value = -1;
  std::int64_t value_row = 0;
  const auto whole = questions_.offsets().subspan(first_ + index, 2);
  for (std::int64_t i = whole[0]; i < whole[1]; ++i) {
    order_.read_ahead(column, i);
    const std::int64_t row = order_.row(i);
    if (value >= 0 && column.same(row, value_row)) continue;
    const std::int32_t number = number_of(row);
    if (number < 0 || number == value) continue;
    if (value >= 0) {
      throw Error(Fault::data, questions_.name(first_ + index) + " has both " +
                                   in_quotes(column.label(value_row)) + " and " +
                                   in_quotes(column.label(row)) + " in column " +
                                   in_quotes(column.name));
    }
    value = number;
    value_row = row;
  }
  return value;
}

// A question's gold, if it has one, overrules its marks.
void Reader::read_labels() {
  if (!wanted_.labels) return;
  if (table_.correct != nullptr) read_correct();
  if (table_.gold.present()) read_gold();
}

void Reader::read_gold() {
  const Column& column = table_.gold;
  std::int8_t* right = room(right_, batch_.samples());
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const std::int32_t gold = question_value(column, index, [&](std::int64_t row) {
      return classes_ ? classes_->class_of(spelling_of(column, column.at(row), index))
                      : column.codes[row];
    });
    const Question question = batch_[index];
    const auto mark = [&](const auto& is_right) {
      std::ranges::transform(question.answers(), question.of(right).begin(), is_right);
    };
    if (gold < 0) {
      if (table_.correct == nullptr) std::ranges::fill(question.of(right), -1);
    } else if (classes_) {
      mark([&](std::int32_t answer) { return answer >= 0 && classes_->matches(answer, gold); });
    } else {
      mark([gold](std::int32_t answer) { return answer == gold; });
    }
  }
  batch_.right = right;
  if (classes_) batch_.keys = classes_->keys().data();  // which gold may have added to
}

// Marks never split an answer: it is right if at least half of its marked samples say so. Beside a
// right answer, an unmarked one is wrong.
void Reader::read_correct() {
  struct Marks {
    std::int32_t right = 0;
    std::int32_t wrong = 0;
    [[nodiscard]] bool is_right() const { return right > 0 && right >= wrong; }
  };
  std::int8_t* right = room(right_, batch_.samples());
  const std::int8_t* given = gather(table_.correct, right);
  CodeIndex answers;
  Scratch<Marks> marks;
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const Question question = batch_[index];
    answers.build(question.answers());
    marks.assign(answers.size() + 1, {});  // the first is for samples with no answer
    for (std::size_t i = 0; i < question.size(); ++i) {
      Marks& mark = marks[answers.number_at(i) + 1];
      const std::int8_t correct = question.of(given)[i];
      if (correct >= 0) ++(correct > 0 && answers.number_at(i) >= 0 ? mark.right : mark.wrong);
    }
    const bool solved = std::ranges::any_of(marks, &Marks::is_right);
    conflicting_labels_ += std::ranges::count_if(
        marks, [](const Marks& mark) { return mark.right > 0 && mark.wrong > 0; });
    for (std::size_t i = 0; i < question.size(); ++i) {
      const Marks& mark = marks[answers.number_at(i) + 1];
      const bool known = solved || mark.wrong > 0;
      question.of(right)[i] = static_cast<std::int8_t>(known ? mark.is_right() : -1);
    }
  }
  batch_.right = right;
}

void Reader::read_groups() {
  std::int32_t* numbers = room(group_numbers_, batch_.size());
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    numbers[index] =
        question_value(table_.group, index, [&](std::int64_t row) { return groups_.number(row); });
  }
  batch_.groups = numbers;
}

}  // namespace tact
