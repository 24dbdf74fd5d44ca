#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/distributions.hpp"

// Pooled Somers' D, and TACT's map from it to gamma (Ko 2026).
namespace tact {

// In standard errors: the normal quantile of 0.9.
inline constexpr double labelled_dead_zone = 1.2816;

// One question's pairs of a right and a wrong sample.
struct Pairs {
  double weight = 0;    // W: their number, unless copies weigh less; 0 if there is none
  double balance = 0;   // W * S / N, where S is the pairs in order less those out of order
  double variance = 0;  // of the balance, if confidence told nothing
  std::int32_t group = -1;
};

// `is_right(i)` labels sample i and `weight_of(i)` weighs it. A rank of 0 leaves it out.
Pairs count_pairs(std::span<const std::int32_t> doubled_ranks, const auto& is_right,
                  const auto& weight_of) {
  // Narrow, unsigned types let the compiler vectorise this.
  std::uint32_t all_count = 0;
  std::uint32_t right_count = 0;
  std::uint64_t right_ranks = 0;
  std::uint64_t squares = 0;
  decltype(weight_of(0)) all_weight = 0;
  decltype(weight_of(0)) right_weight = 0;
  for (std::size_t i = 0; i < doubled_ranks.size(); ++i) {
    const auto rank = static_cast<std::uint32_t>(doubled_ranks[i]);
    const int counts = rank > 0;
    const int counts_right = counts & static_cast<int>(is_right(i));
    all_count += counts;
    right_count += counts_right;
    right_ranks += rank & -static_cast<std::uint32_t>(counts_right);
    squares += std::uint64_t{rank} * rank;
    all_weight += counts * weight_of(i);
    right_weight += counts_right * weight_of(i);
  }
  const std::int64_t ranked = all_count;
  const std::int64_t right = right_count;
  const auto pairs = static_cast<double>(right * (ranked - right));
  if (pairs == 0) return {};
  // The spread of the midranks carries the correction for ties.
  const auto spread = static_cast<double>(squares - ranked * (ranked + 1) * (ranked + 1));
  const double variance = pairs * spread / static_cast<double>(ranked * (ranked - 1));
  const double weight = static_cast<double>(right_weight) * (all_weight - right_weight);
  const double scale = weight / pairs;
  return {
      weight,
      scale * static_cast<double>(static_cast<std::int64_t>(right_ranks) - right * (ranked + 1)),
      scale * scale * variance};
}

struct Estimate {
  double d = not_a_number;
  double std_error = not_a_number;
  std::int64_t informative = 0;

  [[nodiscard]] bool beyond(double std_errors) const {
    return std::abs(d) > std_errors * std_error;
  }
};

// Of informative questions only. The error is the largest of the null, the jackknife and a floor.
Estimate pool(std::span<const Pairs> questions);

inline constexpr std::int64_t fewest_informative = 10;

struct GammaMap {
  double dead_zone;  // in standard errors
  double cap;
  double label_variance = 0;  // 4p(1 - p), where p is the share of right samples

  static GammaMap with_labels(double share_right);
  static constexpr GammaMap without_labels() { return {2.326, 2}; }

  // 0 within the dead zone, and shrunk towards it beyond.
  [[nodiscard]] double operator()(const Estimate& estimate) const;
  [[nodiscard]] double unshrunk(double d) const;
};

}  // namespace tact
