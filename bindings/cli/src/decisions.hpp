// Room for the library's results, and their columns in our output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "output.hpp"
#include "samples.hpp"
#include "tact.h"

namespace tact::cli {

class Decisions {
 public:
  explicit Decisions(const Samples& samples);

  tact_decisions* out() { return &out_; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(out_.count); }

  // They include `correct` if a flag names the labels.
  [[nodiscard]] std::vector<OutputColumn> columns(const Arguments& arguments) const;

  // Says how many were right, if any have labels.
  void note_accuracy(const Arguments& arguments) const;

 private:
  const Samples& samples_;
  std::vector<std::int32_t> answer_, votes_, used_;
  std::vector<double> probability_, share_;
  std::vector<std::int8_t> tied_, status_, correct_;
  tact_decisions out_{sizeof out_};
};

class Tally {
 public:
  explicit Tally(const Samples& samples);

  tact_tally* out() { return &out_; }

  // A row for each answer, for each sample, and for each spelling of an answer.
  void write_answers(const Arguments& arguments) const;
  void write_samples(const Arguments& arguments) const;
  void write_spellings(const Arguments& arguments) const;

 private:
  [[nodiscard]] std::string_view question_of(std::int64_t entry) const;
  [[nodiscard]] std::string_view answer_of(std::int64_t entry) const;

  const Samples& samples_;
  std::vector<std::int64_t> answer_row_, sample_answer_;
  std::vector<std::int32_t> votes_;
  std::vector<double> score_, sample_weight_;
  tact_tally out_{sizeof out_};
};

}  // namespace tact::cli
