#include "fit/somers.hpp"

#include <algorithm>

#include "base/exact.hpp"
#include "base/normal.hpp"

namespace tact {
namespace {

double jackknife_error(std::span<const Pairs> questions, double weight, double d) {
  if (questions.size() < 2) return 0;
  const auto count = static_cast<double>(questions.size());
  // How far D moves without each question, times their number so as to stay near 1 in size.
  ExactSum sum;
  ExactSum squares;
  for (const Pairs& pairs : questions) {
    const double move = count * (d * pairs.weight - pairs.balance) / (weight - pairs.weight);
    sum += move;
    squares += move * move;
  }
  const double spread = std::max(0.0, squares.value() - sum.value() * sum.value() / count);
  return std::sqrt(spread * (count - 1) / count) / count;
}

}  // namespace

Estimate pool(std::span<const Pairs> questions) {
  if (questions.empty()) return {};
  ExactSum weights;
  ExactSum balance;
  ExactSum variance;
  for (const Pairs& pairs : questions) {
    weights += pairs.weight;
    balance += pairs.balance;
    variance += pairs.variance;
  }
  const double weight = weights.value();
  const double d = balance.value() / weight;
  const double error = std::max({std::sqrt(variance.value()) / weight,
                                 jackknife_error(questions, weight, d), 0.5 / std::sqrt(weight)});
  return {d, error, std::ssize(questions)};
}

GammaMap GammaMap::with_labels(double share_right) {
  const double p = std::clamp(share_right, 0.05, 0.95);
  return {labelled_dead_zone, 4, 4 * p * (1 - p)};
}

double GammaMap::operator()(const Estimate& estimate) const {
  if (estimate.informative < fewest_informative || !estimate.beyond(dead_zone)) return 0;
  const double noise = dead_zone * estimate.std_error / estimate.d;
  return unshrunk(estimate.d * (1 - noise * noise));
}

double GammaMap::unshrunk(double d) const {
  if (std::isnan(d)) return d;
  constexpr double largest_d = 1 - 1e-9;
  const double z = normal_quantile((1 + std::clamp(d, -largest_d, largest_d)) / 2);
  return std::clamp(z * std::sqrt(2 + label_variance * z * z), -cap, cap);
}

}  // namespace tact
