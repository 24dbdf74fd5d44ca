#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "base/scratch.hpp"
#include "table/batch.hpp"
#include "table/index.hpp"
#include "vote/rule.hpp"
#include "vote/terms.hpp"

namespace tact {

// One answer's totals.
struct Standing {
  double weight;
  double bonus;  // a rule's linear part
  double score;  // what decides: the weight, or under a linear rule the whole formula
  std::int32_t votes;
  std::int32_t first;  // its first sample
};

// How well the winner stands: what its probability and the choice to stop are judged from. With no
// linear part, the chance is its share and the gap compares squared weights: that needs no
// logarithm for each answer, and the regressions supply the scale.
struct Lead {
  std::int32_t samples = 0;
  std::int32_t votes = 0;
  std::int32_t rival_votes = 0;  // the most that any other answer has
  double gap = 0;                // log-odds over all other answers, seen or not; at most about 14
  double log_chance = 0;         // that it is the right one, if one of them is
  double level = 0;              // its samples' mean confidence against the fit's, about in sds
  double support = 0;            // its samples' mean linear part
};

// A fit must not depend on how answers are numbered, so it shuffles samples and takes the first.
enum class TieBreak : std::uint8_t { by_hash, by_position };

// The votes on one question. One tally can count many in turn without allocating.
class Tally {
 public:
  explicit Tally(TieBreak tie_break = TieBreak::by_hash) : tie_break_(tie_break) {}

  // `ranks` are the question's rank scores, if the caller has them.
  void count(const Question& question, const Rule& rule, std::span<const double> ranks = {});

  // Counts again, after majority, with weights of the caller's own. None is negative.
  void reweigh(const Question& question, std::span<const double> weights);

  // An index of standings(), or -1 if there is no answer.
  [[nodiscard]] std::int32_t winner() const { return winner_; }
  [[nodiscard]] std::int32_t winning_answer() const {
    return winner_ < 0 ? -1 : answers_[winner_].code;
  }
  [[nodiscard]] bool tied() const { return leaders_ > 1; }
  [[nodiscard]] bool off_scale() const { return off_scale_; }
  [[nodiscard]] double share() const { return standings_[winner_].weight / total_weight_; }

  [[nodiscard]] const CodeIndex& answers() const { return answers_; }
  [[nodiscard]] std::span<const Standing> standings() const { return view(standings_); }

  // A sample's weight, less any linear part.
  [[nodiscard]] double sample_weight(std::size_t sample) const {
    if (answers_.number_at(sample) < 0) return 0;
    return weights_.empty() ? 1 : weights_[sample];
  }

  // The whole factor that each sample brings to its answer, under the rule last counted.
  [[nodiscard]] Scratch<double> sample_factors(const Question& question, const Rule& rule);

  // Of the question and rule last counted, which must have a winner.
  [[nodiscard]] const Lead& lead(const Question& question, const Rule& rule);

  // Each answer's log-odds by the fitted weight of votes, up to a constant. A lead's gap is
  // coarser.
  [[nodiscard]] double log_odds(const Standing& standing, const Rule& rule) const;

  // Whether the winner is right; and the same with a tie counted as a fair draw, by the rule or by
  // votes alone.
  [[nodiscard]] bool won_rightly(const Question& question) const;
  [[nodiscard]] double credit(const Question& question) const;
  [[nodiscard]] double majority_credit(const Question& question) const;

 private:
  void weigh(const Question& question, double gamma, std::span<const double> ranks);
  void for_each_linear_term(const Question& question, const Rule& rule,
                            std::span<const double> ranks, const auto& visit);
  void add_up_weights();
  const Scratch<double>& shared_among_copies(const Scratch<double>& values);
  [[nodiscard]] Lead measure_lead(const Question& question, const Rule& rule);
  [[nodiscard]] double winner_level(const Question& question, const Rule& rule);
  void pick_winner(const Question& question);

  TieBreak tie_break_;
  CodeIndex answers_;
  Scratch<Standing> standings_;
  Scratch<double> weights_;  // empty if all are 1
  Scratch<double> first_centred_;
  Scratch<double> shared_;
  Scratch<double> values_;
  Scratch<double> totals_;
  std::optional<Centre> first_centre_;
  std::optional<Lead> lead_;
  double shared_support_ = 0;
  double total_weight_ = 0;
  double tie_floor_ = 0;
  std::int32_t winner_ = -1;
  std::int32_t leaders_ = 0;
  bool linear_ = false;
  bool off_scale_ = false;
};

// The lowest score that ties with `best`.
inline double lowest_tied_score(double best) {
  return best - kernel::tie_tolerance * std::max(1.0, std::abs(best));
}

}  // namespace tact
