#include "fit/groups.hpp"

#include <algorithm>

#include "base/normal.hpp"

namespace tact {
namespace {

double squared(double x) { return x * x; }

struct WeightedMean {
  double mean = 0;
  double weight = 0;
  double squared_weights = 0;
};

// Each group weighs 1 over its own variance plus that between groups.
WeightedMean mean_of(std::span<const Estimate> groups, double between) {
  WeightedMean total;
  for (const Estimate& group : groups) {
    const double weight = 1 / (squared(group.std_error) + between);
    total.mean += weight * group.d;
    total.weight += weight;
    total.squared_weights += weight * weight;
  }
  total.mean /= total.weight;
  return total;
}

// The variance between groups (DerSimonian and Laird 1986), or 0 if chance explains their spread.
// Cochran's Q would miss one odd group among many, so each is also tested alone.
double variance_between(std::span<const Estimate> groups) {
  if (groups.size() < 2) return 0;
  const auto count = static_cast<double>(groups.size());
  const WeightedMean fixed = mean_of(groups, 0);
  double q = 0;
  double oddest = 0;
  for (const Estimate& group : groups) {
    const double distance = squared(group.d - fixed.mean);
    q += distance / squared(group.std_error);
    oddest = std::max(oddest, distance / (squared(group.std_error) - 1 / fixed.weight));
  }
  constexpr double level = 0.025;
  if (q <= chi_squared_quantile(1 - level, count - 1) &&
      oddest <= squared(normal_quantile(level / 2 / count))) {
    return 0;
  }
  return std::max(q - (count - 1), 1.0) / (fixed.weight - fixed.squared_weights / fixed.weight);
}

}  // namespace

GroupEffects measure_groups(std::span<const Pairs> questions, std::size_t groups) {
  GroupEffects effects;
  effects.overall = effects.unseen = pool(questions);
  std::vector<std::vector<Pairs>> by_group(groups);
  for (const Pairs& pairs : questions) {
    if (pairs.group >= 0) by_group[pairs.group].push_back(pairs);
  }
  std::vector<Estimate> measured;
  for (const std::vector<Pairs>& group : by_group) {
    effects.own.push_back(pool(group));
    if (!group.empty()) measured.push_back(effects.own.back());
  }
  effects.shrunk.assign(groups, effects.overall);
  const double between = variance_between(measured);
  if (between == 0) return effects;

  effects.differ = true;
  const WeightedMean centre = mean_of(measured, between);
  effects.unseen.d = centre.mean;
  effects.unseen.std_error = std::sqrt(between + 1 / centre.weight);
  for (std::size_t group = 0; group < groups; ++group) {
    const Estimate& own = effects.own[group];
    Estimate& shrunk = effects.shrunk[group] = effects.unseen;
    if (own.informative == 0) continue;
    // No group is moved by more than its own error, or the many would overrule a sound exception
    // (limited translation, Efron and Morris 1972).
    const double kept = between / (between + squared(own.std_error));
    shrunk.d = std::clamp(std::lerp(centre.mean, own.d, kept), own.d - own.std_error,
                          own.d + own.std_error);
    shrunk.std_error = std::sqrt(kept * squared(own.std_error) + squared(1 - kept) / centre.weight);
    // A handful of questions may veto the others' sign, but not set their own.
    if (shrunk.d * centre.mean <= 0) shrunk.informative = own.informative;
  }
  return effects;
}

}  // namespace tact
