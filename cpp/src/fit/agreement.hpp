#pragma once

#include <cstdint>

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

struct Agreements {
  Bulk<Agreement> questions;  // each that has an answer
  Bulk<Pairs> tails;          // the informative ones, with the top two answers' samples as right
};

Agreements measure_agreement(const Batch& batch);

using Selection = Bulk<const Agreement*>;

Selection selection_of(const Agreements& agreements, const auto& wanted) {
  Selection selection;
  selection.reserve(agreements.questions.size());
  for (const Agreement& question : agreements.questions) {
    if (wanted(question)) selection.push_back(&question);
  }
  return selection;
}

// Counts a question's answers, a group of copies weighing as one sample.
void count_plurality(Tally& tally, const Question& question);

// The contested questions with a clear leader and a margin in the top 60% of `questions`.
Selection gate(Selection questions);

// Those that are informative.
Bulk<Pairs> lead_pairs(const Selection& questions);

double quantile_of(const Selection& questions, double Agreement::*field, double p);

// Whether most questions' samples are so often copies that agreement means nothing.
bool mostly_copies(const Selection& questions);

inline constexpr std::int64_t fewest_gated = 50;

}  // namespace tact
