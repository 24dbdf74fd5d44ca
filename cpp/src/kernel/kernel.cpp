#include "kernel/kernel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "base/normal.hpp"

namespace tact::kernel {

void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks) {
  for (std::size_t q = 0; q + 1 < batch.offsets.size(); ++q) {
    std::vector<std::pair<double, std::int64_t>> order;
    for (auto i = batch.offsets[q]; i < batch.offsets[q + 1]; ++i) {
      const auto out = i - batch.offsets[0];
      if (scores != nullptr) scores[out] = 0;
      if (doubled_ranks != nullptr) doubled_ranks[out] = 0;
      if (batch.answers[i] >= 0 && batch.confidences != nullptr &&
          !std::isnan(batch.confidences[i]))
        order.emplace_back(batch.confidences[i], out);
    }
    std::sort(order.begin(), order.end());
    const auto n = static_cast<int>(order.size());
    std::vector<double> v(n);
    for (int first = 0, last = 0; first < n; first = last) {
      while (last < n && order[last].first == order[first].first) ++last;
      const int doubled = first + last + 1;
      const double z = normal_quantile(std::min(doubled, 2 * n + 2 - doubled) / (2.0 * n + 2));
      for (int i = first; i < last; ++i) {
        v[i] = doubled > n ? 0.0 - z : z;
        if (doubled_ranks != nullptr) doubled_ranks[order[i].second] = doubled;
      }
    }
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < n / 2; ++i) mean += v[i] + v[n - 1 - i];
    mean = (mean + (n % 2 == 1 ? v[n / 2] : 0)) / n;
    for (const double x : v) squares += (x - mean) * (x - mean);
    if (scores == nullptr || squares == 0) continue;
    for (int i = 0; i < n; ++i) scores[order[i].second] = (v[i] - mean) / std::sqrt(squares / n);
  }
}

void temper(std::span<double> scores, const std::int32_t* answers, double gamma) {
  double largest = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = answers[i] < 0 ? 0 : std::exp(std::clamp(gamma * scores[i], -50.0, 50.0));
    largest = std::max(largest, scores[i]);
  }
  if (largest == 0) return;
  const double grid = std::ldexp(2.0, std::ilogb(largest) + std::bit_width(scores.size()));
  for (double& weight : scores) weight = (weight + grid) - grid;
}

void vote(const Batch& batch, double gamma, const Leaders& leaders) {
  for (std::size_t q = 0; q + 1 < batch.offsets.size(); ++q) {
    const auto* answers = batch.answers + batch.offsets[q];
    std::vector<double> weights(batch.offsets[q + 1] - batch.offsets[q]);
    rank({batch.offsets.subspan(q, 2), batch.answers, batch.confidences}, weights.data(), nullptr);
    temper(weights, answers, gamma);
    std::map<std::int32_t, std::pair<double, int>> totals;
    double total = 0;
    double best = 0;
    double second = -1;
    leaders.answer[q] = -1;
    leaders.votes[q] = leaders.samples[q] = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (answers[i] < 0) continue;
      totals[answers[i]].first += weights[i];
      ++totals[answers[i]].second;
      total += weights[i];
      ++leaders.samples[q];
    }
    for (const auto& [answer, sum] : totals) {
      if (sum.first > best) {
        second = std::exchange(best, sum.first);
        leaders.answer[q] = answer;
        leaders.votes[q] = sum.second;
      } else {
        second = std::max(second, sum.first);
      }
    }
    leaders.share[q] = totals.empty() ? std::numeric_limits<double>::quiet_NaN() : best / total;
    leaders.tied[q] = totals.size() > 1 && best - second <= tie_tolerance * std::max(best, 1.0);
  }
}

}  // namespace tact::kernel
