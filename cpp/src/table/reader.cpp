#include "table/reader.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace tact {
namespace {

constexpr std::int32_t unseen_code = INT32_MIN;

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

void Reader::refuse_text(const Column& column, std::string_view text, std::int64_t index) const {
  throw Error(Fault::data, questions_.name(first_ + index) + ": " + in_quotes(text) +
                               " in column " + in_quotes(column.name) + " is not valid UTF-8");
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

void Reader::read_sources() {
  std::int32_t* numbers = room(source_numbers_, batch_.samples());
  for (std::int64_t i = 0; i < batch_.samples(); ++i) {
    numbers[i] = sources_.number(questions_.row(start_ + i));
  }
  batch_.sources = numbers;
}

}  // namespace tact
