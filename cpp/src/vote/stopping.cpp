#include "vote/stopping.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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

Lead lead_in_votes(const Tally& tally) {
  Lead lead;
  for (const Standing& standing : tally.standings()) {
    lead.rival_votes = std::max(lead.rival_votes, std::min(lead.votes, standing.votes));
    lead.votes = std::max(lead.votes, standing.votes);
  }
  return lead;
}

// The lead if `extra` more samples all agreed with the leader, and were as good as its own.
Lead extended(Lead lead, std::int64_t extra, const Rule& rule) {
  if (extra == 0) return lead;
  const auto added = static_cast<double>(extra);
  lead.gap += rule.votes_weight * std::log(1 + added / lead.votes) + added * std::abs(lead.support);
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

double Forecast::log_odds(const Features& features) const {
  return std::inner_product(features.begin(), features.end(), coefficients.begin(), 0.0);
}

std::int64_t StopRule::more(Tally& tally, const Question& question, const Rule& rule,
                            std::int64_t budget) const {
  const Budget spent{static_cast<std::int64_t>(question.size()), budget};
  std::int64_t most = spent.left();
  if (most <= 0) return 0;

  const Lead votes = lead_in_votes(tally);
  if (rule.is_majority(question.group())) {
    // Under majority, a lead larger than the rest of the budget is final.
    const std::int64_t deficit = spent.left() - (votes.votes - votes.rival_votes);
    most = deficit < 0 ? 0 : std::min(most, deficit / 2 + 1);
  }
  if (forecast == nullptr) {
    return std::clamp<std::int64_t>(convincing_votes(votes.rival_votes) - votes.votes, 0, most);
  }

  // With no answer yet, imagine a first one.
  const bool empty = tally.winner() < 0;
  const Lead lead = empty ? Lead{.samples = 1, .votes = 1, .gap = rule.votes_weight * std::log(2)}
                          : tally.lead(question, rule);
  return least(most, [&](std::int64_t extra) {
    if (empty && extra == 0) return false;
    const Lead hoped = extended(lead, empty ? extra - 1 : extra, rule);
    return forecast->log_odds(Forecast::features(hoped, {spent.used + extra, budget})) >= threshold;
  });
}

}  // namespace tact
