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
#include "table/row_order.hpp"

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
    // Codes are usually small, and an array is quicker than a hash table.
    if (code >= std::ssize(by_code_)) by_code_.resize(2 * code + 1, -1);
    if (by_code_[code] < 0) by_code_[code] = column_.is_text() ? look_up(row) : size_++;
    return by_code_[code];
  }

  // The same for each row from one on, with a tight loop over codes that have been met.
  void number_from(std::size_t row, std::span<std::uint32_t> numbers) {
    constexpr std::size_t near = 32;
    constexpr std::size_t far = 1024;
    const std::int32_t* codes = column_.codes;
    for (; row < numbers.size(); ++row) {
      const std::span<const std::int32_t> known = by_code_;
      for (; codes != nullptr && row + far < numbers.size(); ++row) {
        const auto code = static_cast<std::size_t>(codes[row]);
        const auto later = static_cast<std::size_t>(codes[row + near]);
        __builtin_prefetch(codes + row + far);
        if (later < known.size()) __builtin_prefetch(&known[later]);
        if (code >= known.size() || known[code] < 0) break;
        numbers[row] = known[code];
      }
      numbers[row] = at(static_cast<std::int64_t>(row));
    }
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
      if (!group_if_rising() && !group_if_together()) sort_rows();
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

// Most tables keep a question's rows together, and then only the breaks matter. For any other, this
// numbers each row's question and makes room for the offsets.
bool Questions::group_if_together() {
  const std::int64_t rows = table_.rows;
  QuestionNumbers numbers(table_.question, rows);
  std::int64_t row = 0;
  while (row < rows && numbers.at(row) == std::ssize(own_offsets_)) {
    own_offsets_.push_back(row);
    row = end_of_run(table_.question, row, rows);
  }
  own_offsets_.push_back(row);
  if (row == rows) return true;

  const std::span questions(room(numbered_, rows), rows);
  for (std::int32_t question = 0; question + 1 < std::ssize(own_offsets_); ++question) {
    std::fill(&questions[own_offsets_[question]], &questions[own_offsets_[question + 1]], question);
  }
  numbers.number_from(row, questions);
  own_offsets_.assign(numbers.size() + 1, 0);
  return false;
}

void Questions::sort_rows() {
  const std::int64_t rows = table_.rows;
  const std::span questions = view(numbered_);
  const std::span ends = view(own_offsets_).subspan(1);
  if (rows >= Presorted::fewest_rows(table_)) {
    presorted_.emplace(table_, questions, static_cast<std::int32_t>(ends.size()))
        .count_rows(ends.data());
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    return;
  }
  for (const std::uint32_t question : questions) ++ends[question];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::int64_t{0});
  std::int32_t* sorted = room(rows_, rows);
  for (std::int32_t next = 0; next < rows; ++next) sorted[ends[questions[next]]++] = next;
}

std::string Questions::name(std::int64_t question) const {
  if (!table_.question.present()) return "question " + std::to_string(question + 1);
  const std::int64_t row = table_.is_batch() ? question : RowOrder(*this).first_given_row(question);
  return "question " + in_quotes(table_.question.label(row));
}

std::vector<std::int64_t> Questions::cuts() const {
  std::vector<std::int64_t> cuts{0};
  for (auto start = offsets_.begin(); start + 1 < offsets_.end();) {
    start = std::partition_point(start + 1, offsets_.end() - 1, [start](const std::int64_t& end) {
      return !kernel::fills_a_piece(&end - &*start, end - *start);
    });
    if (presorted_) {
      const std::int64_t end_of_pile = (cuts.back() | (presorted_->questions_a_pile() - 1)) + 1;
      start = offsets_.begin() + std::min(start - offsets_.begin(), end_of_pile);
    }
    cuts.push_back(start - offsets_.begin());
  }
  return cuts;
}

}  // namespace tact
