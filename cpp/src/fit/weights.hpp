#pragma once

#include <span>
#include <string>
#include <vector>

#include "fit/corpus.hpp"
#include "model/model.hpp"
#include "table/batch.hpp"
#include "vote/rule.hpp"

namespace tact {

// A rule, with its name and its weights as a report shows them.
struct WeightedRule {
  Method method = Method::majority;
  Rule rule;
  std::vector<Term> terms;
};

// The commonest sources get weights of their own. Any others stay neutral.
inline constexpr std::int64_t most_weighted_sources = 128;

// The questions that are worth drawing to fit this many weights.
std::int64_t questions_to_weigh(const ColumnNames& names);

// Fits the weights of `method` on questions that have both right and wrong samples. `tempered` is
// TACT's rule for them. Method::automatic tries each rule that the first confidence deserves, with
// and without copy weights, then the further confidences and the sources, and keeps the best.
WeightedRule fit_weights(const Batch& mixed, const ColumnNames& names, const Rule& tempered,
                         Method method);

}  // namespace tact
