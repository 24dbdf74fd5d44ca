#include "fit/unlabelled.hpp"

#include <functional>
#include <tuple>
#include <utility>

#include "fit/groups.hpp"

namespace tact {
namespace {

// If the leader is often wrong, agreeing with it has the wrong sign. The top two answers together
// still hold the truth more often than the rest do, so the tail would then point the other way.
std::pair<double, Cause> confirmed_gamma(const Estimate& lead, const Estimate& tail,
                                         bool trust_majority) {
  constexpr double confirming_errors = 1.2816;
  const double gamma = GammaMap::without_labels()(lead);
  if (gamma == 0) return {0, Cause::dead_zone};
  if (!trust_majority) {
    if (tail.informative == 0) return {0, Cause::no_tail};
    if (tail.d * gamma <= 0 || !tail.beyond(confirming_errors)) return {0, Cause::unconfirmed};
  }
  // Confidence also tracks how typical an answer is, which looks like a weak signal.
  if (std::abs(gamma) < 0.5) return {std::copysign(tie_breaking_gamma, gamma), Cause::tie_break};
  return {gamma, Cause::signal};
}

}  // namespace

Judgement judge_by_agreement(const Agreements& agreements, std::size_t groups,
                             bool trust_majority) {
  Selection contested = selection_of(agreements, std::mem_fn(&Agreement::contested));
  const bool copied = mostly_copies(contested);
  const GroupEffects tail = measure_groups(agreements.tails, groups);
  const GroupEffects lead = measure_groups(lead_pairs(gate(std::move(contested))), groups);

  Judgement judgement;
  judgement.evidence = Evidence::agreement;
  judgement.estimate = lead.overall;
  judgement.group_estimates = lead.own;
  std::tie(judgement.gamma, judgement.cause) =
      confirmed_gamma(lead.unseen, tail.overall, trust_majority);
  for (std::size_t group = 0; group < groups; ++group) {
    const Estimate& own_tail = lead.differ ? tail.own[group] : tail.shrunk[group];
    judgement.group_gammas.push_back(
        confirmed_gamma(lead.shrunk[group], own_tail, trust_majority).first);
  }
  if (judgement.groups_differ()) judgement.cause = Cause::groups_differ;
  if (lead.overall.informative < fewest_gated) judgement.distrust(Cause::too_few);
  if (copied) judgement.distrust(Cause::copies);
  return judgement;
}

}  // namespace tact
