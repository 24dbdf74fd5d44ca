// The arrays of one call, turned into the structs of tact.h. See tact.i for the layout.
#ifndef TACT_SWIG_REQUEST_HPP
#define TACT_SWIG_REQUEST_HPP

#include <tact.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace tact::flat {

using Words = std::span<const std::int64_t>;
using Codes = std::span<const std::int32_t>;
using Values = std::span<const double>;
using Bytes = std::span<const char>;

struct Progress {
  tact_progress report;
  void* context;
};

// Refers to the arrays that it was made from. Throws std::invalid_argument.
class Request {
 public:
  Request(Words plan, Codes codes, Values values, Bytes text)
      : codes_(codes), values_(values), text_(text) {
    tact_options_init(&options, sizeof options);
    while (!plan.empty()) {
      const Words head = slice(plan, 0, 2);
      const Words field = slice(plan, 2, head[1]);
      slice(field, 0, 1);
      read(static_cast<Field>(head[0]), field);
      plan = plan.subspan(2 + field.size());
    }
    check_rows();
  }
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;

  // The most decisions that the samples can give.
  [[nodiscard]] std::int64_t most_questions() const {
    if (samples.offsets != nullptr) return samples.question_count;
    return rows_[FIELD_QUESTION] > 0 ? samples.sample_count : 1;
  }

  [[nodiscard]] tact_logprobs logprobs() const {
    const bool has_top = !top_offsets_.empty();
    const std::int64_t tokens =
        samples.offsets != nullptr ? samples.offsets[samples.question_count] : 0;
    const Values read = slice(values_, 0, has_top ? slice(top_offsets_, tokens, 1)[0] : tokens);
    return {sizeof(tact_logprobs),           samples.question_count, samples.offsets,
            has_top ? nullptr : read.data(), top_offsets_.data(),    read.data()};
  }

  [[nodiscard]] tact_simulation simulation() const {
    tact_simulation result;
    tact_simulation_init(&result, sizeof result);
    result.cell = options.rule;
    result.seed = options.seed;
    if (kappa_ != nullptr) result.kappa = std::bit_cast<double>(*kappa_);
    if (questions_ != nullptr) result.questions = *questions_;
    if (samples_each_ != nullptr) result.samples = *samples_each_;
    return result;
  }

  tact_samples samples{};
  tact_options options;

 private:
  template <class T>
  static std::span<T> slice(std::span<T> array, std::int64_t start, std::int64_t count) {
    if (start < 0 || count < 0 || count > std::ssize(array) - start) {
      throw std::invalid_argument("a column reaches outside its array");
    }
    return array.subspan(start, count);
  }

  void read(Field key, Words field) {
    const std::int64_t word = field[0];
    // clang-format off
    switch (key) {
      case FIELD_QUESTION: samples.question = column(key, field); break;
      case FIELD_GOLD: samples.gold = column(key, field); break;
      case FIELD_GROUP: samples.group = column(key, field); break;
      case FIELD_ANSWER: samples.answer = column(key, field); break;
      case FIELD_SOURCE: samples.source = column(key, field); break;
      case FIELD_TEXT: samples.text = column(key, field); break;
      case FIELD_COPY: samples.copy = column(key, field); break;
      case FIELD_CONFIDENCE: add_confidence(slice(field, 0, 3)); break;
      case FIELD_CORRECT: set_correct(slice(field, 0, 3)); break;
      case FIELD_OFFSETS: set_offsets(field); break;
      case FIELD_TOP_OFFSETS: top_offsets_ = field; break;
      case FIELD_NAME: options.rule = name(word); break;
      case FIELD_GAMMA: options.gamma = std::bit_cast<double>(word); break;
      case FIELD_MIN_PROBABILITY: options.min_probability = std::bit_cast<double>(word); break;
      case FIELD_TOLERANCE: options.tolerance = std::bit_cast<double>(word); break;
      case FIELD_BUDGET: options.budget = word; break;
      case FIELD_WINDOW: options.window = word; break;
      case FIELD_MAX_SAMPLES: options.max_samples = word; break;
      case FIELD_SEED: options.seed = word; break;
      case FIELD_TRUST_MAJORITY: options.trust_majority = word != 0 ? 1 : 0; break;
      case FIELD_MATCHING: options.matching = static_cast<std::int32_t>(word); break;
      case FIELD_THREADS: options.threads = static_cast<std::int32_t>(word); break;
      case FIELD_KAPPA: kappa_ = field.data(); break;
      case FIELD_QUESTIONS: questions_ = field.data(); break;
      case FIELD_SAMPLES: samples_each_ = field.data(); break;
    }
    // clang-format on
  }

  [[nodiscard]] const char* name(std::int64_t start) const {
    if (start < 0) return nullptr;
    const Bytes rest = slice(text_, start, std::ssize(text_) - start);
    if (std::char_traits<char>::find(rest.data(), rest.size(), '\0') == nullptr) {
      throw std::invalid_argument("a name does not end in NUL");
    }
    return rest.data();
  }

  tact_column column(Field key, Words field) {
    const Words head = slice(field, 0, 3);
    rows_[key] = head[0];
    tact_column result{name(head[1]), nullptr, nullptr, nullptr, 0};
    if (head[2] >= 0) result.codes = slice(codes_, head[2], head[0]).data();
    if (const Words offsets = field.subspan(3); !offsets.empty()) {
      result.bytes = slice(text_, 0, offsets.back()).data();
      result.offsets = offsets.data();
      result.string_count = std::ssize(offsets) - 1;
    }
    return result;
  }

  void add_confidence(Words field) {
    if (samples.confidence_count > 0) check_length("confidence", field[0], rows_[FIELD_CONFIDENCE]);
    rows_[FIELD_CONFIDENCE] = field[0];
    const tact_confidence added{name(field[1]), slice(values_, field[2], field[0]).data()};
    if (++samples.confidence_count == 1) {
      first_confidence_ = added;  // the usual case allocates nothing
      samples.confidences = &first_confidence_;
      return;
    }
    if (confidences_.empty()) confidences_.push_back(first_confidence_);
    confidences_.push_back(added);
    samples.confidences = confidences_.data();
  }

  void set_correct(Words field) {
    rows_[FIELD_CORRECT] = field[0];
    samples.correct = reinterpret_cast<const std::int8_t*>(slice(text_, field[2], field[0]).data());
  }

  void set_offsets(Words field) {
    samples.offsets = field.data();
    samples.question_count = std::ssize(field) - 1;
  }

  static void check_length(const char* column, std::int64_t rows, std::int64_t expected) {
    if (rows == absent || rows == expected) return;
    throw std::invalid_argument(std::string(column) + " has length " + std::to_string(rows) +
                                ", and should have length " + std::to_string(expected));
  }

  // tact.h takes bare pointers, so the lengths of the columns are checked here.
  void check_rows() {
    static constexpr std::array names{"answer",  "text",     "confidence", "source", "copy",
                                      "correct", "question", "gold",       "group"};
    samples.size = sizeof samples;
    std::int64_t expected = absent;
    for (int key = 0; key < std::ssize(names); ++key) {
      if (key == FIELD_QUESTION && samples.offsets != nullptr) expected = samples.question_count;
      if (expected == absent && rows_[key] != absent) expected = samples.sample_count = rows_[key];
      check_length(names[key], rows_[key], expected);
    }
  }

  static constexpr std::int64_t absent = -1;

  Codes codes_;
  Values values_;
  Bytes text_;
  Words top_offsets_;
  std::array<std::int64_t, FIELD_GROUP + 1> rows_{absent, absent, absent, absent, absent,
                                                  absent, absent, absent, absent};
  tact_confidence first_confidence_{};
  std::vector<tact_confidence> confidences_;
  const std::int64_t* kappa_ = nullptr;
  const std::int64_t* questions_ = nullptr;
  const std::int64_t* samples_each_ = nullptr;
};

}  // namespace tact::flat

#endif
