#include "vote/stopping.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/arithmetic.hpp"
#include "base/distributions.hpp"

namespace tact {
namespace {

// The least number from 0 to `most` that is `enough`, or `most`. Doubles its step, then bisects.
std::int64_t least(std::int64_t most, const auto& enough) {
  std::int64_t short_of = -1;
  std::int64_t reaches = 0;
  while (reaches < most && !enough(reaches)) {
    short_of = reaches;
    reaches = std::min(most, 2 * reaches + 1);
  }
  while (reaches - short_of > 1) {
    const std::int64_t middle = std::midpoint(short_of, reaches);
    (enough(middle) ? reaches : short_of) = middle;
  }
  return reaches;
}

// Adaptive-Consistency (Aggarwal et al. 2023) stops when P(Beta(n1 + 1, n2 + 1) > 1/2) >= 0.95,
// which is the chance of at most n1 heads in n1 + n2 + 1 tosses.
std::int64_t convincing_votes(std::int64_t rival) {
  const auto search = [](std::int64_t n2) {
    return n2 + least(INT32_MAX, [n2](std::int64_t margin) {
             return fair_coin_at_most(n2 + margin, 2 * n2 + margin + 1) >= 0.95;
           });
  };
  static const auto table = [&] {
    std::array<std::int64_t, 33> votes{};
    for (std::int64_t n2 = 0; n2 < std::ssize(votes); ++n2) votes[n2] = search(n2);
    return votes;
  }();
  return rival < std::ssize(table) ? table[rival] : search(rival);
}

// The most that one confident sample is likely to add to the log-odds, apart from its vote.
double best_step(const Rule& rule, std::int32_t group) {
  const Trust trust = rule.trust(group);
  double step = std::abs(rule.linear ? rule.rank_weight * trust.factor : 2 * trust.gamma);
  for (const WeightedScale& column : rule.confidences) step += std::abs(column.weight);
  return step + rule.source_range;
}

// The lead if `extra` more samples all agreed with the leader, as confidently as can be hoped.
Lead extended(Lead lead, std::int64_t extra, double votes_weight, double step) {
  const auto added = static_cast<double>(extra);
  lead.gap += added * step + votes_weight * (quick_log(2 * (lead.votes + added)) -
                                             quick_log(std::max(2 * lead.votes, 1)));
  lead.votes += static_cast<std::int32_t>(extra);
  lead.samples += static_cast<std::int32_t>(extra);
  return lead;
}

}  // namespace

Forecast::Features Forecast::features(const Lead& lead, Budget budget) {
  const auto total = static_cast<double>(budget.total);
  const auto left = static_cast<double>(budget.left());
  // A random walk that leads by z standard errors keeps its lead with chance Phi(z *
  // sqrt(total/left)).
  const double reach = std::sqrt(total / left);
  const double margin = lead.votes - lead.rival_votes;
  const double z = margin / std::sqrt(lead.votes + lead.rival_votes);
  const double few = 1 / std::sqrt(lead.samples);
  return {1,   z * reach,  lead.gap,         lead.gap * reach,  left / total,
          few, lead.level, few * lead.level, few * lead.support};
}

double Forecast::log_odds(const Features& features) const { return dot(features, coefficients); }

Lead StopRule::lead(Tally& tally, const Question& question, const Rule& rule) const {
  if (forecast != nullptr && tally.winner() >= 0) return tally.lead(question, rule);
  Lead lead;
  for (const Standing& standing : tally.standings()) {
    lead.rival_votes = std::max(lead.rival_votes, std::min(lead.votes, standing.votes));
    lead.votes = std::max(lead.votes, standing.votes);
  }
  return lead;
}

std::int64_t StopRule::more(const Lead& lead, const Rule& rule, std::int32_t group,
                            Budget budget) const {
  const std::int64_t wanted = fewest_to_settle(lead, rule, group, budget);
  // Small steps through a long, close question would take quadratic time.
  return wanted > 0 && budget.used > 64 ? std::min(std::max(wanted, budget.used / 8), budget.left())
                                        : wanted;
}

std::int64_t StopRule::fewest_to_settle(const Lead& lead, const Rule& rule, std::int32_t group,
                                        Budget budget) const {
  std::int64_t most = budget.left();
  if (most <= 0) return 0;
  if (rule.is_majority(group)) {
    // Under majority, a lead larger than the rest of the budget is final.
    const std::int64_t deficit = budget.left() - (lead.votes - lead.rival_votes);
    most = deficit < 0 ? 0 : std::min(most, deficit / 2 + 1);
  }
  if (forecast == nullptr) {
    return std::clamp<std::int64_t>(convincing_votes(lead.rival_votes) - lead.votes, 0, most);
  }

  const auto settles = [&](const Lead& hoped, std::int64_t extra) {
    return forecast->log_odds(Forecast::features(hoped, {budget.used + extra, budget.total})) >=
           threshold;
  };
  if (lead.votes > 0 && settles(lead, 0)) return 0;
  const double step = best_step(rule, group);
  return least(most, [&](std::int64_t extra) {
    if (extra == 0) return false;
    constexpr double extreme_level = 2;
    Lead hoped = extended(lead, extra, rule.linear ? rule.votes_weight : 2, step);
    hoped.level = extreme_level;
    if (settles(hoped, extra)) return true;
    hoped.level = -extreme_level;
    return settles(hoped, extra);
  });
}

}  // namespace tact
