#include "table/reader.hpp"

#include <algorithm>
#include <tuple>

#include "base/error.hpp"
#include "base/words.hpp"
#include "text/copies.hpp"

namespace tact {
namespace {

constexpr std::int32_t unseen_code = INT32_MIN;

[[noreturn]] void refuse_text(const std::string& question, const Column& column,
                              std::string_view text) {
  throw Error(Fault::data, question + ": " + in_quotes(text) + " in column " +
                               in_quotes(column.name) + " is not valid UTF-8");
}

void find_copies_from(const Questions& questions, std::int64_t position,
                      std::span<std::int32_t> first_copy) {
  Scratch<std::string_view> texts;
  for (std::int64_t i = 0; i < std::ssize(first_copy); ++i) {
    texts.push_back(questions.table().text.at(questions.row(position + i)));
  }
  text::find_copies(view(texts), first_copy);
}

}  // namespace

Wanted Wanted::everything(const Table& table, answers::Matching matching) {
  Wanted wanted{matching, {}, true, true, true, true};
  for (const Confidence& column : table.confidences) wanted.confidences.push_back(column.values);
  return wanted;
}

std::int32_t Names::number(std::int64_t row) {
  const std::string_view name = column_.at(row);
  if (name.empty()) return -1;
  if (!index_) index_.emplace();
  const std::int32_t number = index_->number(name);
  if (number == size()) rows_.push_back(row);
  return number;
}

Reader::Reader(const Questions& questions, const Wanted& wanted)
    : questions_(questions),
      table_(questions.table()),
      wanted_(wanted),
      groups_(table_.group),
      sources_(table_.source) {
  if (table_.answer.is_text()) classes_.emplace(wanted.matching);
}

const Batch& Reader::read(std::int64_t first, std::int64_t last, const Progress& progress) {
  const auto offsets = questions_.offsets().subspan(first, last - first + 1);
  const std::int64_t start = offsets.front();
  first_ = first;
  start_ = start;
  std::ranges::transform(offsets, room(offsets_, offsets.size()),
                         [start](std::int64_t offset) { return offset - start; });
  return read_columns(progress);
}

const Batch& Reader::read_start(std::int64_t question, std::int64_t samples) {
  first_ = question;
  start_ = questions_.offsets()[question];
  offsets_.assign({0, samples});
  return read_columns({});
}

template <class T>
const T* Reader::gather(const T* column, T* room_for_copy) const {
  if (column == nullptr) return nullptr;
  if (questions_.in_place()) return column + start_;
  const std::int64_t samples = batch_.samples();
  for (std::int64_t i = 0; i < samples; ++i) room_for_copy[i] = column[questions_.row(start_ + i)];
  return room_for_copy;
}

const Batch& Reader::read_columns(const Progress& progress) {
  batch_.offsets = view(offsets_);
  const std::size_t copied = questions_.in_place() ? 0 : batch_.samples();
  if (classes_) {
    read_text_answers();
  } else {
    batch_.answers = gather(table_.answer.codes, room(answers_, copied));
  }
  double* next = room(confidences_, copied * wanted_.confidences.size());
  batch_.confidences.clear();
  for (const double* column : wanted_.confidences) {
    batch_.confidences.push_back(gather(column, next));
    next += copied;
  }
  if (wanted_.labels && table_.gold.present()) {
    read_gold();
  } else if (wanted_.labels && table_.correct != nullptr) {
    read_correct();
  }
  if (wanted_.groups && table_.group.present()) read_groups();
  if (wanted_.sources && table_.source.present()) read_sources();
  if (wanted_.copies && (table_.copy.present() || table_.text.present())) read_copies(progress);
  if (classes_) batch_.keys = classes_->keys();
  return batch_;
}

inline std::int32_t Reader::spelling_of(const Column& column, std::string_view text,
                                        std::int64_t index) {
  const std::int32_t spelling = classes_->spelling(text);
  if (spelling == Classes::not_utf8) [[unlikely]]
    refuse_text(questions_.name(first_ + index), column, text);
  return spelling;
}

void Reader::read_text_answers() {
  classes_->forget_if_large();
  std::int32_t* answers = room(answers_, batch_.samples());
  std::int32_t* spellings = room(spellings_, batch_.samples());
  const Column column = table_.answer;
  const std::int32_t* codes = gather(column.codes, answers);
  // A factor's strings need looking up only once, unless most of them go unused.
  const bool by_code = codes != nullptr && column.strings <= 4 * batch_.samples();
  if (by_code) spelling_of_code_.assign(column.strings + 1, unseen_code);
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const std::int64_t end = offsets_[index + 1];
    for (std::int64_t i = offsets_[index]; i < end; ++i) {
      if (by_code) {
        std::int32_t& known = spelling_of_code_[std::max(codes[i], -1) + 1];
        if (known == unseen_code) known = spelling_of(column, column.string(codes[i]), index);
        spellings[i] = known;
      } else {
        const std::int64_t string = codes != nullptr ? codes[i] : questions_.row(start_ + i);
        spellings[i] = spelling_of(column, column.string(string), index);
      }
      answers[i] = classes_->class_of(spellings[i]);
    }
    classes_->join_units(batch_[index].of(answers));
  }
  batch_.answers = answers;
}

// The one value that a question has in a column. In a table, rows may leave it blank.
std::int32_t Reader::question_value(const Column& column, std::int64_t index,
                                    const auto& number_of) {
  if (table_.is_batch()) return number_of(first_ + index);
  std::int32_t value = -1;
  std::int64_t value_row = 0;
  for (std::int64_t i = offsets_[index]; i < offsets_[index + 1]; ++i) {
    const std::int64_t row = questions_.row(start_ + i);
    if (value >= 0 && column.codes != nullptr && column.codes[row] == column.codes[value_row]) {
      continue;
    }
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
      std::ranges::fill(question.of(right), -1);
    } else if (classes_) {
      mark([&](std::int32_t answer) { return answer >= 0 && classes_->matches(answer, gold); });
    } else {
      mark([gold](std::int32_t answer) { return answer == gold; });
    }
  }
  batch_.right = right;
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

void Reader::read_sources() {
  std::int32_t* numbers = room(source_numbers_, batch_.samples());
  for (std::int64_t i = 0; i < batch_.samples(); ++i) {
    numbers[i] = sources_.number(questions_.row(start_ + i));
  }
  batch_.sources = numbers;
}

void Reader::read_copies(const Progress& progress) {
  constexpr std::int64_t questions_a_report = 1024;
  std::int32_t* numbers = room(copies_, batch_.samples());
  TextIndex ids;
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const std::span<std::int32_t> copies = batch_[index].of(numbers);
    if (table_.copy.present()) {
      ids.clear();
      for (std::int64_t i = 0; i < std::ssize(copies); ++i) {
        const std::string_view id = table_.copy.at(row(index, i));
        copies[i] = id.empty() ? -1 : ids.number(id);
      }
    } else {
      if ((index + 1) % questions_a_report == 0) progress.report(index, 2 * batch_.size());
      find_copies_from(questions_, start_ + offsets_[index], copies);
    }
  }
  batch_.copies = numbers;
}

std::int64_t Reader::spokesman(std::int64_t index, std::int32_t answer) const {
  const Question question = batch_[index];
  const auto answers = question.answers();
  const std::int64_t first = std::ranges::find(answers, answer) - answers.begin();
  if (!classes_) return first;

  const auto spellings = question.of(spellings_.data());
  std::int32_t lead = 0;
  for (std::size_t i = first; i < answers.size(); ++i) {
    lead += 2 * static_cast<std::int32_t>(spellings[i] == spellings[first]) -
            static_cast<std::int32_t>(answers[i] == answer);
  }
  if (lead > 0) return first;  // its spelling has an outright majority

  CodeIndex distinct;
  distinct.build(answers);
  Scratch<std::int32_t> all(distinct.size());
  spokesmen(index, distinct, view(all));
  return all[distinct.number_at(first)];
}

void Reader::spokesmen(std::int64_t index, const CodeIndex& answers,
                       std::span<std::int32_t> out) const {
  const Question question = batch_[index];
  const auto size = static_cast<std::int32_t>(question.size());
  for (std::int32_t i = size; i-- > 0;) {
    if (answers.number_at(i) >= 0) out[answers.number_at(i)] = i;
  }
  if (!classes_) return;

  CodeIndex spellings;
  spellings.build(question.of(spellings_.data()));
  Scratch<std::int32_t> uses(spellings.size());
  for (std::int32_t i = 0; i < size; ++i) {
    if (answers.number_at(i) >= 0) ++uses[spellings.number_at(i)];
  }
  const auto preference = [&](std::int32_t sample) {
    const std::int32_t spelling = spellings.number_at(sample);
    const std::string_view text = classes_->text(spellings[spelling].code);
    return std::tuple(-uses[spelling], text.size(), text);
  };
  for (std::int32_t i = 0; i < size; ++i) {
    if (answers.number_at(i) < 0) continue;
    std::int32_t& best = out[answers.number_at(i)];
    if (preference(i) < preference(best)) best = i;
  }
}

void find_copied_rows(const Questions& questions, std::int32_t threads, const Progress& progress,
                      std::int64_t* first_copy) {
  constexpr std::int64_t piece = 64;
  const auto offsets = questions.offsets();
  const Worker worker = [&](std::int64_t task) {
    Scratch<std::int32_t> copies;
    for (auto q = task * piece; q < std::min((task + 1) * piece, questions.count()); ++q) {
      const std::size_t size = offsets[q + 1] - offsets[q];
      find_copies_from(questions, offsets[q], {room(copies, size), size});
      for (std::int64_t i = 0; i < std::ssize(copies); ++i) {
        first_copy[questions.row(offsets[q] + i)] = questions.row(offsets[q] + copies[i]);
      }
    }
  };
  share_tasks((questions.count() + piece - 1) / piece, threads, progress, [&] { return worker; });
}

}  // namespace tact
