#pragma once

#include <cstdint>
#include <span>

#include "table/batch.hpp"
#include "vote/rule.hpp"

// The numbers that a rule weighs, for each sample of one question. A fit and a vote both read them
// from here. `answered` is the number of samples that have an answer.
namespace tact {

void rank_scores(const Question& question, double* scores);

// 1 over the size of its group of copies; 0 if it has no answer.
void copy_shares(const Question& question, std::int32_t answered, double* shares);

struct Centre {
  double level = 0;        // the question's mean less the fit's, in ranges
  bool off_scale = false;  // all lie beyond the fit's on one side, so they count for nothing
  bool known = false;      // there are some, and they count
};

// Its confidence less the question's mean, in ranges of the scale; 0 if it has none. Sums are
// exact.
Centre centre_confidences(const Question& question, std::size_t column, const Scale& scale,
                          std::int32_t answered, Scratch<double>& centred);

// Its source's weight less the question's mean, which is returned. Sums are exact.
double centre_sources(const Question& question, const Rule& rule, std::int32_t answered,
                      double* centred);

}  // namespace tact
