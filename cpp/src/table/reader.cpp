#include "table/reader.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace tact {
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
      order_(questions),
      groups_(table_.group),
      sources_(table_.source) {
  if (table_.answer.is_text()) classes_.emplace(wanted.matching);
}

const Batch& Reader::read(std::int64_t first, std::int64_t last) {
  const auto offsets = questions_.offsets().subspan(first, last - first + 1);
  const std::int64_t start = offsets.front();
  first_ = first;
  start_ = start;
  std::ranges::transform(offsets, room(offsets_, offsets.size()),
                         [start](std::int64_t offset) { return offset - start; });
  read_columns();
  read_labels();
  read_copies();
  return batch_;
}

const Batch& Reader::read_start(std::int64_t question, std::int64_t samples) {
  if (question != first_ || samples > samples_read_) {
    first_ = question;
    start_ = questions_.offsets()[question];
    samples_read_ = std::min(questions_.offsets()[question + 1] - start_, 2 * samples + 16);
    offsets_.assign({0, samples_read_});
    read_columns();
  }
  // Which answers merge and which texts are copies can turn on the later samples.
  offsets_[1] = samples;
  if (classes_ && classes_->any_unit()) {
    for (std::int64_t i = 0; i < samples; ++i) answers_[i] = classes_->class_of(spellings_[i]);
    classes_->join_units(batch_[0].of(answers_.data()));
  }
  read_copies();
  return batch_;
}

void Reader::read_columns() {
  batch_.offsets = view(offsets_);
  order_.cover(first_, first_ + batch_.size());
  const std::size_t copied = questions_.in_order() ? 0 : batch_.samples();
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
  if (wanted_.groups && table_.group.present()) read_groups();
  if (wanted_.sources && table_.source.present()) read_sources();
  if (classes_) batch_.keys = classes_->keys().data();
}

void Reader::refuse_text(const Column& column, std::string_view text, std::int64_t index) const {
  throw Error(Fault::data, questions_.name(first_ + index) + ": " + in_quotes(text) +
                               " in column " + in_quotes(column.name) + " is not valid UTF-8");
}

void Reader::read_text_answers() {
  if (classes_->clear_if_large()) spelling_of_code_.clear();
  std::int32_t* answers = room(answers_, batch_.samples());
  std::int32_t* spellings = room(spellings_, batch_.samples());
  const Column column = table_.answer;
  const std::int32_t* codes = gather(column.codes, answers);
  // A factor's strings need looking up only once, unless most of them go unused.
  const bool by_code = codes != nullptr && column.strings <= 4 * batch_.samples();
  if (by_code) spelling_of_code_.resize(column.strings + 1, -1);
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const std::int64_t end = offsets_[index + 1];
    for (std::int64_t i = offsets_[index]; i < end; ++i) {
      if (by_code) {
        std::int32_t& known = spelling_of_code_[std::max(codes[i], -1) + 1];
        if (known < 0) known = spelling_of(column, column.string(codes[i]), index);
        spellings[i] = known;
      } else if (codes != nullptr) {
        spellings[i] = spelling_of(column, column.string(codes[i]), index);
      } else {
        order_.read_ahead(column, start_ + i);
        spellings[i] = spelling_of(column, column.string(order_.row(start_ + i)), index);
      }
      answers[i] = classes_->class_of(spellings[i]);
    }
    classes_->join_units(batch_[index].of(answers));
  }
  batch_.answers = answers;
}

void Reader::read_sources() {
  std::int32_t* numbers = room(source_numbers_, batch_.samples());
  for (std::int64_t i = 0; i < batch_.samples(); ++i) {
    order_.read_ahead(table_.source, start_ + i);
    numbers[i] = sources_.number(order_.row(start_ + i));
  }
  batch_.sources = numbers;
}

}  // namespace tact
