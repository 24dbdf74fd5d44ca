#pragma once

#include <array>
#include <cstdint>

#include "vote/tally.hpp"

namespace tact {

struct Budget {
  std::int64_t used = 0;
  std::int64_t total = 0;
  [[nodiscard]] std::int64_t left() const { return total - used; }
};

// A logistic regression of "the leader now is the leader at the full budget" on its lead.
struct Forecast {
  using Features = std::array<double, 9>;

  Features coefficients;

  // Some of the budget must be left.
  static Features features(const Lead& lead, Budget budget);
  [[nodiscard]] double log_odds(const Features& features) const;
};

// Stops once the forecast reaches a threshold or, with no forecast, by Adaptive-Consistency.
struct StopRule {
  const Forecast* forecast = nullptr;
  double threshold = 0;

  // As much as this rule reads of what `tally` has just counted.
  [[nodiscard]] Lead lead(Tally& tally, const Question& question, const Rule& rule) const;

  // 0 for enough, or the fewest further samples that could settle the question. Past 64 samples, it
  // is at least an eighth more.
  [[nodiscard]] std::int64_t more(const Lead& lead, const Rule& rule, std::int32_t group,
                                  Budget budget) const;

 private:
  [[nodiscard]] std::int64_t fewest_to_settle(const Lead& lead, const Rule& rule,
                                              std::int32_t group, Budget budget) const;
};

// Asks `more(used)` for samples until it wants none or `available` run out, and returns those used.
// The last call is for that number.
std::int64_t replay(std::int64_t available, const auto& more) {
  std::int64_t used = 0;
  for (std::int64_t wanted = more(used); wanted > 0 && used < available; wanted = more(used)) {
    used = std::min(used + wanted, available);
  }
  return used;
}

}  // namespace tact
