#pragma once

#include <cstdint>

#include "base/scratch.hpp"

namespace tact {

// What a fit saw of one confidence column.
struct Scale {
  double min = 0;
  double max = 0;
  double low = 0;  // values are held within low and high, so that one wild value cannot rule
  double high = 0;
  double mean = 0;
  double sd = 0;  // within questions

  // Halves, here and below, cannot overflow.
  [[nodiscard]] double half_range() const { return high / 2 - low / 2; }

  // What turns a length in `half_range()` into one in ranges; 0 if there is no range.
  [[nodiscard]] double per_half_range() const {
    return half_range() > 1e-300 ? 1 / half_range() : 0;
  }

  // What turns a length in ranges into one in standard deviations.
  [[nodiscard]] double sds_a_range() const { return sd > 1e-300 ? 2 * (half_range() / sd) : 0; }
};

struct WeightedScale {
  Scale scale;
  double weight = 0;
};

// How far the first confidence column is trusted, in one group of questions.
struct Trust {
  double gamma = 0;
  double factor = 1;  // on its weight in a linear rule
};

// Every way to vote is one formula. Answer A, given by the samples i, scores
//
//     votes_weight * log sum(c_i * exp(gamma * rank_i))
//         + sum(c_i * (rank_weight * rank_i + sum(weight_j * confidence_ij) + source_weight_i))
//
// where c_i is 1, or 1 over the number of its copies, and confidences and source weights are
// centred within the question. The second line is the linear part, which majority and TACT lack.
struct Rule {
  double votes_weight = 1;
  double rank_weight = 0;
  double source_range = 0;  // of all the weights of sources, and 0
  bool linear = false;
  bool copy_weights = false;
  Trust unseen;              // for a question with no group in `groups`
  Scratch<Trust, 8> groups;  // by the batch's numbers
  Scratch<double> sources;   // likewise
  Scratch<WeightedScale, 8> confidences;

  [[nodiscard]] Trust trust(std::int32_t group) const {
    return group >= 0 && group < std::ssize(groups) ? groups[group] : unseen;
  }
  [[nodiscard]] double source_weight(std::int32_t source) const {
    return source >= 0 && source < std::ssize(sources) ? sources[source] : 0;
  }
  [[nodiscard]] bool reads_ranks() const {
    return linear ? rank_weight != 0 : unseen.gamma != 0 || !groups.empty();
  }
  [[nodiscard]] bool is_majority(std::int32_t group) const {
    return !linear && !copy_weights && trust(group).gamma == 0;
  }
};

}  // namespace tact
