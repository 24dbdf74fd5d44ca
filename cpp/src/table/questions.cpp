#include "table/questions.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"
#include "kernel/kernel.hpp"
#include "table/index.hpp"

namespace tact {
namespace {

// Numbers a column's questions as they first appear.
class QuestionNumbers {
 public:
  QuestionNumbers(const Column& column, std::int64_t rows) : column_(column), rows_(rows) {}

  [[nodiscard]] std::int32_t size() const { return size_; }

  std::int32_t at(std::int64_t row) {
    const std::int64_t code = column_.codes != nullptr ? column_.codes[row] : -1;
    if (code < 0 || code > rows_) return look_up(row);
    constexpr std::int64_t ahead = 32;
    const auto later = static_cast<std::size_t>(column_.codes[std::min(row + ahead, rows_ - 1)]);
    if (later < by_code_.size()) __builtin_prefetch(&by_code_[later]);
    // Codes are usually small, and an array is quicker than a hash table.
    if (code >= std::ssize(by_code_)) by_code_.resize(2 * code + 1, -1);
    if (by_code_[code] < 0) by_code_[code] = column_.is_text() ? look_up(row) : size_++;
    return by_code_[code];
  }

 private:
  std::int32_t look_up(std::int64_t row) {
    const std::string_view name = column_.at(row);
    if (name.empty()) {
      throw Error(Fault::data, "sample " + std::to_string(row + 1) + " has no question");
    }
    const std::int32_t index = place_of(name);
    if (index == std::ssize(by_name_)) by_name_.push_back(size_++);
    return by_name_[index];
  }

  // Names are often serial, and need no hash table for as long as each comes after the last.
  std::int32_t place_of(std::string_view name) {
    if (names_.size() == 0) {
      const std::string_view last = serial_.empty() ? "" : serial_.back();
      if (std::pair(last.size(), last) < std::pair(name.size(), name)) {
        serial_.push_back(name);
        return static_cast<std::int32_t>(serial_.size()) - 1;
      }
      for (const std::string_view earlier : serial_) names_.number(earlier);
    }
    return names_.number(name);
  }

  const Column& column_;
  std::int64_t rows_;
  std::int32_t size_ = 0;
  Scratch<std::string_view, 8> serial_;
  TextIndex names_;
  Bulk<std::int32_t> by_name_;
  Bulk<std::int32_t> by_code_;
};

// The end of the run of rows that plainly have the same question as `row`.
std::int64_t end_of_run(const Column& column, std::int64_t row, std::int64_t rows) {
  std::int64_t end = row + 1;
  while (end < rows && column.same(end, row)) ++end;
  return end;
}

}  // namespace

Questions::Questions(const Table& table) : table_(table), offsets_(table.offsets) {
  if (!table.is_batch()) {
    if (table.question.present()) {
      if (!group_if_rising()) group_rows();
    } else {
      own_offsets_.push_back(0);
      if (table.rows > 0) own_offsets_.push_back(table.rows);
    }
    offsets_ = view(own_offsets_);
  }
  if (table.rows <= limits::question_samples) return;
  for (std::int64_t question = 0; question < count(); ++question) {
    const std::int64_t size = offsets_[question + 1] - offsets_[question];
    if (size > limits::question_samples) {
      limits::refuse(size, limits::question_samples, "samples in " + name(question));
    }
  }
}

// Questions that are numbered in rising order need no look-up.
bool Questions::group_if_rising() {
  if (table_.question.is_text() || table_.rows == 0) return false;
  const std::span codes(table_.question.codes, table_.rows);
  if (codes[0] < 0 || !std::ranges::is_sorted(codes)) return false;
  const std::size_t count = std::transform_reduce(codes.begin() + 1, codes.end(), codes.begin(),
                                                  std::size_t{1}, std::plus(), std::not_equal_to());
  std::int64_t* offsets = room(own_offsets_, count + 1);
  offsets[0] = 0;
  for (std::size_t row = 1, next = 1; row < codes.size(); ++row) {
    offsets[next] = static_cast<std::int64_t>(row);
    next += static_cast<std::size_t>(codes[row] != codes[row - 1]);
  }
  offsets[count] = table_.rows;
  return true;
}

// Sorts the rows of the questions from `first` up to `last`, once the earlier ones are in place.
void Questions::place_rows(std::span<const std::int32_t> questions, std::int64_t first,
                           std::int64_t last, const auto& for_each_row) {
  std::int64_t* ends = own_offsets_.data() + 1;
  std::int32_t* rows = rows_.data();
  for_each_row([&](std::int32_t row) { ++ends[questions[row]]; });
  std::exclusive_scan(ends + first, ends + last, ends + first, ends[first - 1]);
  for_each_row([&](std::int32_t row) { rows[ends[questions[row]]++] = row; });
}

void Questions::group_rows() {
  const std::int64_t rows = table_.rows;
  QuestionNumbers numbers(table_.question, rows);

  // Most tables keep a question's rows together, and then only the breaks matter.
  std::int64_t row = 0;
  while (row < rows && numbers.at(row) == std::ssize(own_offsets_)) {
    own_offsets_.push_back(row);
    row = end_of_run(table_.question, row, rows);
  }
  own_offsets_.push_back(row);
  if (row == rows) return;

  Scratch<std::int32_t, 1> numbered;
  const std::span questions(room(numbered, rows), rows);
  for (std::int32_t question = 0; question + 1 < std::ssize(own_offsets_); ++question) {
    std::fill(&questions[own_offsets_[question]], &questions[own_offsets_[question + 1]], question);
  }
  for (; row < rows; ++row) questions[row] = numbers.at(row);

  const std::int32_t count = numbers.size();
  own_offsets_.assign(count + 1, 0);
  room(rows_, rows);
  if (rows < Presorted::fewest_rows) {
    return place_rows(questions, 0, count, [rows](const auto& visit) {
      for (std::int32_t next = 0; next < rows; ++next) visit(next);
    });
  }
  const std::int64_t step = presorted_.emplace(table_, questions, count).questions_a_pile();
  for (std::int64_t first = 0; first < count; first += step) {
    place_rows(questions, first, std::min<std::int64_t>(first + step, count),
               [&](const auto& visit) { presorted_->for_each_row(first / step, visit); });
  }
}

std::string Questions::name(std::int64_t question) const {
  if (!table_.question.present()) return "question " + std::to_string(question + 1);
  const std::int64_t row = table_.is_batch() ? question : first_given_row(question);
  return "question " + in_quotes(table_.question.label(row));
}

std::vector<std::int64_t> Questions::cuts() const {
  std::vector<std::int64_t> cuts{0};
  for (auto start = offsets_.begin(); start + 1 < offsets_.end();) {
    start = std::partition_point(start + 1, offsets_.end() - 1, [start](const std::int64_t& end) {
      return !kernel::fills_a_piece(&end - &*start, end - *start);
    });
    cuts.push_back(start - offsets_.begin());
  }
  return cuts;
}

}  // namespace tact
