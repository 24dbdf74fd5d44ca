#include "vote/tally.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/exact.hpp"
#include "base/random.hpp"

namespace tact {
namespace {

// Weights are most often small counts.
double log_of_weight(double weight) {
  static const auto logs = [] {
    std::array<double, 65> table{};
    for (std::size_t n = 0; n < table.size(); ++n) table[n] = std::log(static_cast<double>(n));
    return table;
  }();
  if (!(weight >= 0 && weight < logs.size())) return std::log(weight);
  const auto count = static_cast<std::int32_t>(weight);
  return count == weight ? logs[count] : std::log(weight);
}

double fair_draw(std::span<const Standing> standings, const Question& question, const auto& leads) {
  std::int32_t leaders = 0;
  std::int32_t right = 0;
  for (const Standing& standing : standings) {
    const auto counts = static_cast<std::int32_t>(leads(standing));
    leaders += counts;
    right += counts * static_cast<std::int32_t>(question.right()[standing.last] > 0);
  }
  return leaders == 0 ? 0 : static_cast<double>(right) / leaders;
}

}  // namespace

void Tally::count(const Question& question, const Rule& rule, std::span<const double> ranks) {
  const auto answers = question.answers();
  const std::size_t size = answers.size();
  answers_.build(answers);
  linear_ = rule.linear;
  has_first_centre_ = off_scale_ = false;
  shared_support_ = 0;
  if (ranks.empty() && rule.reads_ranks()) {
    rank_scores(question, room(ranks_, size));
    ranks = {ranks_.data(), size};
  }

  const std::span<double> weights(room(weights_, size), size);
  const double gamma = rule.linear ? 0 : rule.trust(question.group()).gamma;
  if (gamma != 0) {
    std::ranges::copy(ranks, weights.begin());
    kernel::temper(weights, answers.data(), gamma);
  } else {
    std::ranges::fill(weights, 1.0);
  }
  if (rule.linear) weigh_linear_part(question, rule, ranks);
  if (rule.copy_weights) {
    copy_shares(question, answers_.present(), room(spare_, size));
    for (std::size_t i = 0; i < size; ++i) weights[i] *= spare_[i];
    for (std::size_t i = 0; i < size && linear_; ++i) bonuses_[i] *= spare_[i];
    make_sums_exact(weights, answers_.present());
  }
  if (rule.linear) make_sums_exact({bonuses_.data(), size}, answers_.present());
  add_up(question, rule.votes_weight);
}

void Tally::count(const Question& question, std::span<const double> weights) {
  answers_.build(question.answers());
  linear_ = off_scale_ = false;
  weights_.assign(weights.begin(), weights.end());
  make_sums_exact({weights_.data(), weights_.size()}, answers_.present());
  add_up(question, 1);
}

void Tally::weigh_linear_part(const Question& question, const Rule& rule,
                              std::span<const double> ranks) {
  const std::size_t size = question.size();
  double* bonuses = room(bonuses_, size);
  std::fill_n(bonuses, size, 0.0);
  const auto add = [&](double weight, const double* values) {
    for (std::size_t i = 0; i < size; ++i) bonuses[i] += weight * values[i];
  };

  const double factor = rule.trust(question.group()).factor;
  if (rule.rank_weight != 0) add(rule.rank_weight * factor, ranks.data());
  for (std::size_t column = 0; column < rule.confidences.size(); ++column) {
    const auto& [scale, column_weight] = rule.confidences[column];
    const double weight = column_weight * scale.sds_a_range() * (column == 0 ? factor : 1);
    if (weight == 0) continue;
    double* centred = room(column == 0 ? first_centred_ : spare_, size);
    const Centre centre = centre_confidences(question, column, scale, answers_.present(), centred);
    add(weight, centred);
    off_scale_ |= centre.off_scale;
    if (column == 0) {
      first_centre_ = centre;
      has_first_centre_ = true;
    } else {
      shared_support_ += weight * centre.level;
    }
  }
  const auto sources = question.sources();
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (answers_.number_at(i) >= 0) bonuses[i] += rule.source_weight(sources[i]);
  }
}

void Tally::add_up(const Question& question, double votes_weight) {
  Standing* standings = room(standings_, answers_.size());
  std::fill_n(standings, answers_.size(), Standing{});
  const double* weights = weights_.data();
  const double* bonuses = linear_ ? bonuses_.data() : nullptr;
  for (std::size_t i = 0; i < question.size(); ++i) {
    const std::int32_t number = answers_.number_at(i);
    if (number < 0) continue;
    Standing& standing = standings[number];
    standing.weight += weights[i];
    if (bonuses != nullptr) standing.bonus += bonuses[i];
    ++standing.votes;
    standing.last = static_cast<std::int32_t>(i);
  }
  double total = 0;
  double best = -HUGE_VAL;
  for (Standing& standing : standings_) {
    standing.score =
        linear_ ? votes_weight * log_of_weight(standing.weight) + standing.bonus : standing.weight;
    total += standing.weight;
    best = std::max(best, standing.score);
  }
  total_weight_ = total;
  tie_floor_ = lowest_tied_score(best);
  pick_winner(question);
}

void Tally::pick_winner(const Question& question) {
  std::int32_t winner = -1;
  std::int32_t leaders = 0;
  for (std::int32_t number = answers_.size(); number-- > 0;) {
    const bool leads = !(standings_[number].score < tie_floor_);
    winner = leads ? number : winner;
    leaders += static_cast<std::int32_t>(leads);
  }
  winner_ = winner;
  leaders_ = leaders;
  if (leaders < 2 || tie_break_ == TieBreak::by_position) return;

  const auto key = [&](std::int32_t number) { return question.key(answers_.code(number)); };
  std::uint64_t seed = 0;
  for (std::int32_t number = 0; number < answers_.size(); ++number) seed += mix(0, key(number));
  for (std::int32_t number = winner + 1; number < answers_.size(); ++number) {
    if (standings_[number].score >= tie_floor_ &&
        mix(seed, key(number)) < mix(seed, key(winner_))) {
      winner_ = number;
    }
  }
}

double Tally::sample_weight(std::size_t sample) const {
  if (answers_.number_at(sample) < 0) return 0;
  return linear_ ? weights_[sample] * std::exp(bonuses_[sample]) : weights_[sample];
}

double Tally::log_odds(const Standing& standing, const Rule& rule) const {
  return linear_ ? standing.score : rule.votes_weight * log_of_weight(standing.weight);
}

Lead Tally::lead(const Question& question, const Rule& rule) {
  const Standing& winner = standings_[winner_];
  Lead lead{.samples = answers_.present(), .votes = winner.votes};

  const double top = log_odds(winner, rule);
  double odds_against = 0;
  const Grid grid(2.0 * answers_.size());
  for (const Standing& other : standings_) {
    if (&other == &winner) continue;
    odds_against += grid.round(std::exp(log_odds(other, rule) - top));
    lead.rival_votes = std::max(lead.rival_votes, other.votes);
  }
  // An answer that nobody has given yet stands as half a vote.
  const double unseen = std::exp(std::min(0.0, -rule.votes_weight * std::numbers::ln2 - top));
  lead.gap = -std::log(odds_against + unseen + 1e-6);
  lead.log_chance = odds_against == 0 ? 0 : -std::log(1 + odds_against);
  lead.support = winner.bonus / winner.weight + shared_support_;
  if (rule.confidences.empty()) return lead;

  if (!has_first_centre_) {
    first_centre_ = centre_confidences(question, 0, rule.confidences[0].scale, answers_.present(),
                                       room(first_centred_, question.size()));
  }
  double sum = 0;
  for (std::size_t i = 0; i < question.size(); ++i) {
    sum += first_centred_[i] * static_cast<double>(answers_.number_at(i) == winner_);
  }
  constexpr double sds_a_typical_range = 4;
  lead.level = sds_a_typical_range * (first_centre_.level + sum / winner.votes) *
               rule.trust(question.group()).factor;
  return lead;
}

bool Tally::won_rightly(const Question& question) const {
  return winner_ >= 0 && question.right()[standings_[winner_].last] > 0;
}

double Tally::credit(const Question& question) const {
  return fair_draw(standings(), question, [&](const Standing& s) { return s.score >= tie_floor_; });
}

double Tally::majority_credit(const Question& question) const {
  std::int32_t most = 0;
  for (const Standing& standing : standings_) most = std::max(most, standing.votes);
  return fair_draw(standings(), question, [&](const Standing& s) { return s.votes == most; });
}

}  // namespace tact
