#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fit/somers.hpp"
#include "table/batch.hpp"
#include "vote/tally.hpp"

// With no labels, the leading answer stands in for the right one.
namespace tact {

struct Agreement {
  Pairs lead;  // with the leader's samples as right

  double margin;     // the leader's share less the runner-up's
  double diversity;  // the effective number of texts, over the number of samples
  std::int32_t question;
  std::int32_t group;
  bool contested;
  bool tied;
};

// One for each question that has an answer. If `tails` is not null, it gets the informative pairs
// with the top two answers' samples as right.
std::vector<Agreement> measure_agreement(const Batch& batch, std::vector<Pairs>* tails = nullptr);

// Counts a question's answers, a group of copies weighing as one sample.
void count_plurality(Tally& tally, const Question& question);

// The contested questions with a clear leader and a margin in the top 60% of `questions`.
std::vector<Agreement> gate(std::vector<Agreement> questions);

// Those that are informative.
std::vector<Pairs> lead_pairs(std::span<const Agreement> questions);

double quantile_of(std::span<const Agreement> questions, double Agreement::*field, double p);

// Whether most questions' samples are so often copies that agreement means nothing.
bool mostly_copies(std::span<const Agreement> questions);

inline constexpr std::int64_t fewest_gated = 50;

}  // namespace tact
