#pragma once

#include <cstdint>
#include <optional>

#include "answers/key.hpp"
#include "base/distributions.hpp"
#include "base/work.hpp"
#include "model/packed.hpp"
#include "table/questions.hpp"

// From a table of samples to one decision a question. The C API describes each field.
namespace tact {

enum class Status : std::int8_t { decided, no_answer, abstained, off_scale };

struct VoteOptions {
  const PackedModel* model = nullptr;
  double gamma = 0;
  double min_probability = 0;
  std::int64_t budget = 0;
  double tolerance = not_a_number;
  std::optional<answers::Matching> matching;
  std::int32_t threads = 1;
  Progress progress;
};

// Each is null or has room for every question.
struct Decisions {
  std::int64_t* first_row = nullptr;
  std::int64_t* answer_row = nullptr;
  std::int32_t* answer = nullptr;
  double* probability = nullptr;
  double* share = nullptr;
  std::int32_t* votes = nullptr;
  std::int32_t* samples = nullptr;
  std::int8_t* tied = nullptr;
  std::int8_t* status = nullptr;
  std::int8_t* correct = nullptr;
};

// Counts every answer, and writes those that fit.
struct FullTally {
  std::int64_t capacity = 0;
  std::int64_t count = 0;
  std::int64_t* question = nullptr;
  std::int64_t* answer_row = nullptr;
  std::int32_t* votes = nullptr;
  double* score = nullptr;
  std::int64_t* sample_answer = nullptr;
  double* sample_weight = nullptr;
};

void check_min_probability(double floor);

// Throws unless these are one question's confidences, all finite.
void check_scorable(std::span<const double> confidences);

// Their rank scores.
void scores(std::span<const double> confidences, double* out);

void vote(const Questions& questions, const VoteOptions& options, const Decisions& decisions,
          FullTally* full_tally);

// The same for the questions from `first` up to `last` alone, with no check of the options. A floor
// on the probability makes a model that has none abstain.
void vote_on(const Questions& questions, std::int64_t first, std::int64_t last,
             const VoteOptions& options, const Decisions& decisions);

void stop(const Questions& questions, const VoteOptions& options, const Decisions& decisions,
          std::int32_t* more);

void replay(const Questions& questions, const VoteOptions& options, const Decisions& decisions);

}  // namespace tact
