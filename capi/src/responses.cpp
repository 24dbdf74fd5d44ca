#include <cstddef>
#include <cstring>
#include <vector>

#include "arguments.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"
#include "table/index.hpp"
#include "text/extract.hpp"
#include "text/logprobs.hpp"

using namespace tact;
using namespace tact::capi;

namespace {

// Where each string that has been met lately was first converted.
class Conversions {
 public:
  struct First {
    int64_t row = -1;
    int64_t start = 0;
    int64_t length = 0;
  };

  explicit Conversions(const Column& column) : column_(column) {
    if (column.codes != nullptr) firsts_.resize(column.strings);
  }

  First& of(int64_t row) {
    constexpr std::int32_t most_remembered = 1 << 14;
    if (column_.at(row).empty()) return empty_;
    if (column_.codes != nullptr) return firsts_[column_.codes[row]];
    if (index_.size() == most_remembered) {
      index_.clear();
      firsts_.clear();
    }
    const std::int32_t number = index_.number(column_.at(row));
    return number < std::ssize(firsts_) ? firsts_[number] : firsts_.emplace_back();
  }

 private:
  const Column& column_;
  TextIndex index_;
  Scratch<First, 16> firsts_;
  First empty_;
};

// Writes convert(row, text) for each row of a column of text, as another such column. A row that
// repeats an earlier one may get repeat(row, first_row) instead.
void map_texts(const tact_column* texts, int64_t count, tact_buffer* bytes, int64_t* offsets,
               int64_t capacity, const auto& convert, const auto& repeat) {
  require_pointer(texts, "the column");
  require(count >= 0, "count", "is negative");
  limits::check(count, limits::rows, "rows");
  const Column column = read_column(*texts, count, "text");
  require(column.is_text() || count == 0, "the column", "is not text");
  check_buffer(bytes, "the output");
  require(offsets != nullptr || capacity == 0, "offsets", "is NULL");
  const bool has_rows = capacity >= count && offsets != nullptr;

  char* const output = static_cast<char*>(bytes->data);
  int64_t length = 0;
  // Past the end of the buffer, this only measures.
  const auto append = [&](const char* from, int64_t start, int64_t size) {
    if (size > 0 && length + size <= bytes->capacity)
      std::memcpy(output + length, from + start, size);
    length += size;
  };
  Conversions conversions(column);
  if (has_rows) offsets[0] = 0;
  for (int64_t row = 0; row < count; ++row) {
    Conversions::First& first = conversions.of(row);
    if (first.row >= 0) {
      append(output, first.start, first.length);
      repeat(row, first.row);
    } else if (is_utf8(column.at(row))) {
      const std::string converted = convert(row, column.at(row));
      first = {row, length, std::ssize(converted)};
      append(converted.data(), 0, first.length);
    } else {
      throw Error(Fault::data, "row " + std::to_string(row + 1) + " of column " +
                                   in_quotes(column.name) + " is not valid UTF-8");
    }
    if (has_rows) offsets[row + 1] = length;
  }
  bytes->length = length;
  require_room(bytes->capacity, length, "the output");
  require_room(capacity, count, "offsets");
}

}  // namespace

int32_t tact_answer_keys(const tact_column* answers, int64_t count, int32_t matching,
                         tact_buffer* keys, int64_t* offsets, int64_t capacity, tact_error* error) {
  return guarded(error, [&] {
    const auto how = read_matching(matching).value_or(answers::Matching::merge);
    const auto key_text = [&](int64_t, std::string_view answer) {
      answers::Key key = answers::key_of(answer, how);
      return key.unit.empty() ? std::move(key.value) : key.value + '\t' + key.unit;
    };
    map_texts(answers, count, keys, offsets, capacity, key_text, [](int64_t, int64_t) {});
  });
}

int32_t tact_extract(const tact_column* texts, int64_t count, tact_buffer* answers,
                     int64_t* offsets, double* confidences, int64_t capacity, tact_error* error) {
  return guarded(error, [&] {
    const int64_t wanted = confidences != nullptr ? capacity : 0;
    const auto answer = [&](int64_t row, std::string_view response) {
      text::Extracted found = text::extract(response, row < wanted);
      if (row < wanted) confidences[row] = found.confidence;
      return std::move(found.answer);
    };
    map_texts(texts, count, answers, offsets, capacity, answer, [&](int64_t row, int64_t first) {
      if (row < wanted) confidences[row] = confidences[first];
    });
  });
}

int32_t tact_logprob_confidence(const tact_logprobs* logprobs, const char* measure,
                                double* confidences, int64_t capacity, tact_error* error) {
  return guarded(error, [&] {
    const tact_logprobs given = *Given(logprobs, "logprobs", offsetof(tact_logprobs, top_offsets));
    const bool only_top = given.sampled == nullptr && given.top_offsets != nullptr;
    const text::Measure usual = only_top ? text::Measure::top_mean : text::Measure::mean;
    const text::Measure chosen = measure != nullptr ? text::measure_named(measure) : usual;
    const bool top = text::reads_top_lists(chosen);
    if (given.sample_count == 0) return;
    const int64_t tokens = check_offsets(given.offsets, given.sample_count, "logprobs");
    if (tokens > 0 && top) {
      require(given.top_offsets != nullptr, "this measure", "needs each token's top list");
      if (check_offsets(given.top_offsets, tokens, "top") > 0) require_pointer(given.top, "top");
    } else if (tokens > 0) {
      require(given.sampled != nullptr, "this measure",
              "needs the sampled tokens' log-probabilities");
    }
    require_room(capacity, given.sample_count, "confidences");
    require_pointer(confidences, "confidences");

    for (int64_t sample = 0; sample < given.sample_count; ++sample) {
      const int64_t first = given.offsets[sample];
      const int64_t length = given.offsets[sample + 1] - first;
      text::Tokens own{.sampled = {}, .top_offsets = {}, .top = given.top};
      if (length > 0 && top) own.top_offsets = std::span(given.top_offsets + first, length + 1);
      if (length > 0 && !top) own.sampled = std::span(given.sampled + first, length);
      confidences[sample] = text::logprob_confidence(own, chosen);
    }
  });
}

int32_t tact_copies(const tact_samples* samples, const tact_options* options, int64_t* first_copy,
                    int64_t capacity, tact_error* error) {
  return guarded(error, [&] {
    const Options given(options);
    const Table table = read_samples(samples, false);
    if (table.rows == 0) return;
    require(table.text.is_text(), "samples", "has no text");
    require_room(capacity, table.rows, "first_copy");
    require_pointer(first_copy, "first_copy");
    find_copied_rows(Questions(table), given->threads, given.progress(), first_copy);
  });
}
