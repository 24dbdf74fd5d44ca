#include "support/samples.hpp"

#include <algorithm>
#include <unordered_map>

namespace tact::test {
namespace {

template <class T>
std::vector<T> take_rows(const std::vector<T>& values, const Rows& rows) {
  std::vector<T> taken;
  if (values.empty()) return taken;
  taken.reserve(rows.size());
  for (const int64_t row : rows) taken.push_back(values.at(row));
  return taken;
}

// Appends the rows `start` to `end`. One value is repeated, and rows without a value are missing.
template <class T>
void append_rows(std::vector<T>& column, const std::vector<T>& added, int64_t start, int64_t end,
                 const T& missing) {
  if (column.empty() && added.empty()) return;
  column.resize(start, missing);
  column.insert(column.end(), added.begin(), added.end());
  column.resize(end, added.size() == 1 ? added[0] : missing);
}

}  // namespace

int64_t Column::rows() const { return codes.empty() ? std::ssize(strings) : std::ssize(codes); }

std::string Column::at(int64_t row) const {
  if (codes.empty()) return strings.at(row);
  const int32_t code = codes.at(row);
  if (code < 0) return "";
  return strings.empty() ? std::to_string(code) : strings.at(code);
}

Column Column::take(const Rows& rows) const {
  Column taken;
  taken.codes = take_rows(codes, rows);
  taken.strings = codes.empty() ? take_rows(strings, rows) : strings;
  taken.name = name;
  return taken;
}

Column Column::as_text() const {
  Column text;
  text.name = name;
  for (int64_t row = 0; row < rows(); ++row) text.strings.push_back(at(row));
  return text;
}

Column Column::as_factor() const {
  Column factor;
  factor.name = name;
  std::unordered_map<std::string, int32_t> levels;
  for (int64_t row = 0; row < rows(); ++row) {
    const auto [level, is_new] = levels.emplace(at(row), levels.size());
    if (is_new) factor.strings.push_back(level->first);
    factor.codes.push_back(level->first.empty() ? -1 : level->second);
  }
  return factor;
}

int64_t Samples::rows() const { return std::max(answer.rows(), text.rows()); }

Samples& Samples::add(const Question& added, int times) {
  if (confidences.empty() && !added.confidences.empty()) confidences.push_back({"confidence", {}});
  for (int i = 0; i < times; ++i) {
    const int64_t start = rows();
    const int64_t end = start + std::max(added.answers.rows(), added.texts.rows());
    const auto append = [&](Column& column, const Column& values) {
      append_rows(column.codes, values.codes, start, end, -1);
      append_rows(column.strings, values.strings, start, end, std::string());
    };
    append(question, {question.codes.empty() ? 0 : question.codes.back() + 1});
    append(answer, added.answers);
    append(gold, added.gold);
    append(group, added.group);
    append(source, added.sources);
    append(text, added.texts);
    append(copy, added.copies);
    if (!confidences.empty()) {
      append_rows(confidences[0].values, added.confidences, start, end, kNaN);
    }
  }
  return *this;
}

Samples Samples::take(const Rows& rows) const {
  Samples taken;
  for (const auto column : {&Samples::question, &Samples::answer, &Samples::gold, &Samples::group,
                            &Samples::source, &Samples::text, &Samples::copy}) {
    taken.*column = (this->*column).take(rows);
  }
  for (const auto& [name, values] : confidences) {
    taken.confidences.push_back({name, take_rows(values, rows)});
  }
  taken.correct = take_rows(correct, rows);
  return taken;
}

Samples Samples::as_batch() const {
  Rows order;
  Rows first_rows;
  Rows starts = {0};
  for (const Rows& members : rows_by_question()) {
    order.insert(order.end(), members.begin(), members.end());
    first_rows.push_back(members[0]);
    starts.push_back(std::ssize(order));
  }
  Samples batch = take(order);
  batch.offsets = starts;
  batch.question = question.take(first_rows);
  batch.gold = gold.take(first_rows);
  batch.group = group.take(first_rows);
  return batch;
}

std::vector<Rows> Samples::rows_by_question() const {
  std::vector<Rows> members;
  std::unordered_map<std::string, size_t> index;
  for (int64_t row = 0; row < rows(); ++row) {
    const auto [entry, is_new] =
        index.emplace(question.rows() > 0 ? question.at(row) : "", members.size());
    if (is_new) members.emplace_back();
    members[entry->second].push_back(row);
  }
  return members;
}

Samples questions(const Question& question, int times) { return Samples().add(question, times); }

View::View(const Samples& samples) {
  for (const auto& [name, values] : samples.confidences) {
    confidences_.push_back({name.empty() ? nullptr : name.c_str(), values.data()});
  }
  const bool is_batch = !samples.offsets.empty();
  samples_ = {.size = sizeof(tact_samples),
              .sample_count = samples.rows(),
              .question_count = is_batch ? std::ssize(samples.offsets) - 1 : 0,
              .offsets = is_batch ? samples.offsets.data() : nullptr,
              .question = column(samples.question),
              .answer = column(samples.answer),
              .confidences = confidences_.data(),
              .confidence_count = std::ssize(confidences_),
              .gold = column(samples.gold),
              .correct = samples.correct.empty() ? nullptr : samples.correct.data(),
              .group = column(samples.group),
              .source = column(samples.source),
              .text = column(samples.text),
              .copy = column(samples.copy)};
}

tact_column View::column(const Column& column) {
  tact_column view{.name = column.name.empty() ? nullptr : column.name.c_str(),
                   .codes = column.codes.empty() ? nullptr : column.codes.data()};
  if (column.strings.empty()) return view;
  std::string& bytes = bytes_.emplace_back();
  Rows& offsets = offsets_.emplace_back(1, 0);
  for (const std::string& string : column.strings) {
    bytes += string;
    offsets.push_back(std::ssize(bytes));
  }
  view.bytes = bytes.data();
  view.offsets = offsets.data();
  view.string_count = std::ssize(column.strings);
  return view;
}

}  // namespace tact::test
