#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "table/batch.hpp"
#include "vote/tally.hpp"

namespace tact {

// Questions replayed sample by sample under a rule. Its probability and its stopping are learnt
// from how the leads along the way turned out.
class Rehearsal {
 public:
  // Each question comes `orders` times running in `drawn`, its samples shuffled. A replay ends at
  // `budget` samples, unless that is 0.
  Rehearsal(const Batch& drawn, std::int64_t orders, const Rule& rule, bool labelled,
            std::int64_t budget);

  [[nodiscard]] bool empty() const { return steps_.empty(); }

  // Needs labels.
  [[nodiscard]] Calibration calibrate() const;

  [[nodiscard]] Stopping tune_stopping(double tolerance) const;

 private:
  struct Step {
    Lead lead;
    Budget budget;
    double regret;  // how much likelier the final winner is to be right, judged by the final vote
    bool final;     // its leader is the final winner
    bool right;
  };

  void add_replay(const Question& question, const Rule& rule);
  [[nodiscard]] Forecast fit_forecast() const;
  [[nodiscard]] std::span<const Step> replay_steps(std::size_t replay) const;

  std::int64_t orders_;
  bool labelled_;
  Tally tally_{TieBreak::by_position};
  std::vector<Step> steps_;
  std::vector<std::size_t> starts_{0};
};

// 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on.
bool is_landmark(std::int64_t samples);

}  // namespace tact
