#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "decide/decide.hpp"
#include "fit/fitter.hpp"
#include "model/model.hpp"

namespace tact {

// A question in the window. A column that it lacked is empty.
struct Remembered {
  std::string group;
  std::vector<std::int32_t> answers;
  std::vector<std::vector<double>> confidences;
  std::vector<std::int8_t> correct;
  std::vector<std::string> sources;
  std::vector<std::int32_t> copies;
};

// A fit that follows a stream of questions.
struct Online {
  static constexpr std::int64_t warm_up = 200;
  static constexpr std::int64_t refit_interval = 50;
  static constexpr std::int64_t samples_kept = 64;

  FitOptions options;
  std::int64_t window = 0;
  std::int64_t seen = 0;
  std::vector<std::string> confidences;
  std::optional<std::string> group_column;
  std::optional<std::string> source_column;
  Model model;
  std::vector<Remembered> questions;  // oldest first

  static Online start(const FitOptions& options, std::int64_t window);

  // Throws unless the fields agree with one another, as those read from outside may not.
  void check() const;

  // Decides each question by the current model, if `decisions` is not null, then learns from it.
  void update(const Questions& arrivals, VoteOptions vote_options, const Decisions* decisions);
};

}  // namespace tact
