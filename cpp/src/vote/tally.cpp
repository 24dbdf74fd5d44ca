#include "vote/tally.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "base/arithmetic.hpp"
#include "base/exact.hpp"
#include "base/random.hpp"

namespace tact {

inline void Tally::weigh(const Question& question, double gamma, std::span<const double> ranks) {
  if (gamma == 0 || (ranks.empty() && question.confidences(0).empty())) return weights_.clear();
  weights_.reserve(kernel::padded(question.size()));
  double* weights = room(weights_, question.size());
  if (ranks.empty()) {
    kernel::rank_and_temper(question.confidences(0), question.answers().data(), gamma, weights);
  } else {
    kernel::temper(ranks, question.answers().data(), gamma, weights);
  }
}

// Calls visit(weight, values) for each term, with values whose sums are exact. Each term is centred
// within the question, so that samples which are all alike vote as a plain majority.
void Tally::for_each_linear_term(const Question& question, const Rule& rule,
                                 std::span<const double> ranks, const auto& visit) {
  const std::size_t size = question.size();
  const double factor = rule.trust(question.group()).factor;
  if (rule.rank_weight != 0) {
    if (ranks.empty()) rank_scores(question, room(values_, size));
    const Grid grid(answers_.present());
    std::ranges::transform(ranks.empty() ? view(values_) : ranks, room(values_, size),
                           [grid](double rank) { return grid.round(rank); });
    visit(rule.rank_weight * factor, values_);
  }
  shared_support_ = 0;
  for (std::size_t column = 0; column < rule.confidences.size(); ++column) {
    const auto& [scale, column_weight] = rule.confidences[column];
    const double weight = column_weight * scale.sds_a_range() * (column == 0 ? factor : 1);
    if (weight == 0) continue;
    Scratch<double>& centred = column == 0 ? first_centred_ : values_;
    const Centre centre = centre_confidences(question, column, scale, answers_.present(), centred);
    visit(weight, centred);
    off_scale_ |= centre.off_scale;
    if (column == 0) {
      first_centre_ = centre;
    } else {
      shared_support_ += weight * centre.level;
    }
  }
  if (question.sources().empty() || rule.sources.empty()) return;
  shared_support_ += centre_sources(question, rule, answers_.present(), room(values_, size));
  visit(1.0, values_);
}

void Tally::count(const Question& question, const Rule& rule, std::span<const double> ranks) {
  const std::size_t size = question.size();
  weigh(question, rule.linear ? 0 : rule.trust(question.group()).gamma, ranks);
  answers_.build(
      question.answers());  // after the weights, so that the processor works on both at once
  off_scale_ = false;
  shared_support_ = 0;
  first_centre_.reset();
  lead_.reset();

  if (rule.copy_weights) {
    copy_shares(question, answers_.present(), room(values_, size));
    weights_.resize(size, 1.0);
    std::ranges::transform(weights_, values_, weights_.begin(), std::multiplies());
    make_sums_exact(view(weights_), answers_.present());
  }
  add_up_weights();

  linear_ = rule.linear;
  if (linear_) {
    for_each_linear_term(question, rule, ranks, [&](double weight, const Scratch<double>& values) {
      answers_.total(view(rule.copy_weights ? shared_among_copies(values) : values), totals_);
      for (std::size_t i = 0; i < totals_.size(); ++i) standings_[i].bonus += weight * totals_[i];
    });
    for (Standing& standing : standings_) {
      standing.score = rule.votes_weight * quick_log(standing.weight) + standing.bonus;
    }
  }
  pick_winner(question);
}

void Tally::reweigh(const Question& question, std::span<const double> weights) {
  std::ranges::copy(weights, room(weights_, weights.size()));
  make_sums_exact(view(weights_), answers_.present());
  add_up_weights();
  pick_winner(question);
}

// Under copy weights, a sample brings only its share of a term.
const Scratch<double>& Tally::shared_among_copies(const Scratch<double>& values) {
  std::ranges::transform(values, weights_, room(shared_, values.size()), std::multiplies());
  make_sums_exact(view(shared_), answers_.present());
  return shared_;
}

void Tally::add_up_weights() {
  const bool equal = weights_.empty();
  if (!equal) answers_.total(view(weights_), totals_);
  Standing* standings = room(standings_, answers_.size());
  double total = 0;
  for (std::int32_t number = 0; number < answers_.size(); ++number) {
    const kernel::Group& answer = answers_[number];
    const double weight = equal ? answer.size : totals_[number];
    standings[number] = {weight, 0, weight, answer.size, answer.first};
    total += weight;
  }
  total_weight_ = total;
}

void Tally::pick_winner(const Question& question) {
  double best = -HUGE_VAL;
  for (const Standing& standing : standings_) best = std::max(best, standing.score);
  tie_floor_ = lowest_tied_score(best);
  std::int32_t winner = -1;
  std::int32_t leaders = 0;
  for (std::int32_t number = answers_.size(); number-- > 0;) {
    // Arithmetic, since a branch here could not be predicted.
    const auto leads = static_cast<std::int32_t>(!(standings_[number].score < tie_floor_));
    winner += leads * (number - winner);
    leaders += leads;
  }
  winner_ = winner;
  leaders_ = leaders;
  if (leaders < 2 || tie_break_ == TieBreak::by_position) return;

  const auto key = [&](std::int32_t number) { return question.key(answers_[number].code); };
  std::uint64_t seed = 0;
  for (std::int32_t number = 0; number < answers_.size(); ++number) seed += mix(0, key(number));
  for (std::int32_t number = winner + 1; number < answers_.size(); ++number) {
    if (standings_[number].score >= tie_floor_ &&
        mix(seed, key(number)) < mix(seed, key(winner_))) {
      winner_ = number;
    }
  }
}

Scratch<double> Tally::sample_factors(const Question& question, const Rule& rule) {
  Scratch<double> factors(question.size());
  if (linear_) {
    for_each_linear_term(question, rule, {}, [&](double weight, const auto& values) {
      for (std::size_t i = 0; i < factors.size(); ++i) factors[i] += weight * values[i];
    });
  }
  for (std::size_t i = 0; i < factors.size(); ++i) {
    factors[i] = sample_weight(i) * (linear_ ? std::exp(sample_weight(i) * factors[i]) : 1);
  }
  return factors;
}

double Tally::log_odds(const Standing& standing, const Rule& rule) const {
  return linear_ ? standing.score : rule.votes_weight * quick_log(standing.weight);
}

double Tally::winner_level(const Question& question, const Rule& rule) {
  if (rule.confidences.empty()) return 0;
  if (!first_centre_) {
    first_centre_ = centre_confidences(question, 0, rule.confidences[0].scale, answers_.present(),
                                       first_centred_);
  }
  constexpr double sds_a_typical_range = 4;
  const double centred =
      answers_.total_of(winner_, view(first_centred_)) / standings_[winner_].votes;
  return sds_a_typical_range * (first_centre_->level + centred) *
         rule.trust(question.group()).factor;
}

const Lead& Tally::lead(const Question& question, const Rule& rule) {
  if (!lead_) lead_ = measure_lead(question, rule);
  return *lead_;
}

Lead Tally::measure_lead(const Question& question, const Rule& rule) {
  const Standing& winner = standings_[winner_];
  Lead lead{.samples = answers_.present(),
            .votes = winner.votes,
            .level = winner_level(question, rule),
            .support = winner.bonus / winner.weight + shared_support_};

  // An answer that nobody has given yet stands as half a vote.
  const double per_weight = 1 / winner.weight;
  const auto odds_of = [&](double weight, double score) {
    const double ratio = weight * per_weight;
    return linear_ ? std::exp(score - winner.score) : ratio * ratio;
  };
  const double unseen = std::min(1.0, odds_of(0.5, -rule.votes_weight * std::numbers::ln2));
  double odds_against = 0;
  const Grid grid(2.0 * answers_.size());
  for (std::int32_t rival = 0; rival + 1 < answers_.size(); ++rival) {
    const Standing& other = standings_[rival + static_cast<std::int32_t>(rival >= winner_)];
    odds_against += grid.round(odds_of(other.weight, other.score));
    lead.rival_votes = std::max(lead.rival_votes, other.votes);
  }
  lead.gap = -std::log(odds_against + unseen + 1e-6);
  lead.log_chance = linear_ ? -std::log(1 + odds_against) : -std::log(total_weight_ * per_weight);
  return lead;
}

bool Tally::won_rightly(const Question& question) const {
  return winner_ >= 0 && question.right()[standings_[winner_].first] > 0;
}

double Tally::credit(const Question& question) const {
  if (!tied()) return static_cast<double>(won_rightly(question));
  const auto right_leaders = std::ranges::count_if(standings_, [&](const Standing& standing) {
    return standing.score >= tie_floor_ && question.right()[standing.first] > 0;
  });
  return static_cast<double>(right_leaders) / leaders_;
}

double Tally::majority_credit(const Question& question) const {
  const auto right = question.right();
  std::int32_t most = 0;
  std::int32_t leaders = 1;
  std::int32_t right_leaders = 0;
  for (const Standing& standing : standings_) {
    const auto keeps = static_cast<std::int32_t>(standing.votes <= most);
    const auto joins = static_cast<std::int32_t>(standing.votes >= most);
    leaders = keeps * leaders + joins;
    right_leaders =
        keeps * right_leaders + (joins & static_cast<std::int32_t>(right[standing.first] > 0));
    most = std::max(most, standing.votes);
  }
  return static_cast<double>(right_leaders) / leaders;
}

}  // namespace tact
