#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compare/comparison.hpp"
#include "vote/tally.hpp"

namespace tact {

// How one rule did on each question.
struct Outcomes {
  std::string rule;
  Bulk<double> credit;      // a tie being a fair draw
  std::vector<bool> right;  // the tie being broken

  Outcomes(std::string name, std::size_t questions)
      : rule(std::move(name)), credit(questions), right(questions) {}

  void record(const Question& question, const Tally& tally) {
    credit[question.index()] = tally.credit(question);
    right[question.index()] = tally.won_rightly(question);
  }

  [[nodiscard]] RuleResult against(const Outcomes& majority) const;
};

}  // namespace tact
