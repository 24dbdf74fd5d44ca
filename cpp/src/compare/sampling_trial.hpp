#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compare/comparison.hpp"
#include "fit/fitter.hpp"

namespace tact {

// Replays held-out questions in random orders, to see what fewer samples would have done: a fixed
// number of them, or as many as each way of stopping asks for.
class SamplingTrial {
 public:
  SamplingTrial(const Batch& all, const FitOptions& options);

  void add_fold(const Batch& held_out, const Fitted& fitted, std::uint64_t seed);

  void report(Comparison& comparison) const;

 private:
  struct Prefix {
    Lead lead;
    double credit;
  };

  void add_curve(const Question& question, const Rule& rule);
  void add_stops(const Question& question, const Fitted& fitted);

  const Batch& all_;
  std::int64_t budget_;
  double sampled_share_;  // replays for each question; below 1 in a large table
  Tally tally_;
  Rule majority_;
  std::vector<std::optional<Prefix>> prefixes_;  // of the question in hand, by length
  std::vector<CurvePoint> curve_;                // totals, with `questions` counting replays
  std::vector<StoppingResult> stopping_;         // totals
  std::int64_t replays_ = 0;
};

}  // namespace tact
