#include "text/logprobs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>
#include <vector>

#include "base/names.hpp"

namespace tact::text {
namespace {

constexpr std::size_t window_tokens = 2048;
constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();

// APIs mark a gap with -9999, an infinity or NaN.
bool is_logprob(double value) { return std::abs(value) < 9999; }

double mean_logprob(std::span<const double> values) {
  double sum = 0;
  std::size_t count = 0;
  for (const double value : values) {
    if (!is_logprob(value)) continue;
    sum += value;
    ++count;
  }
  return count == 0 ? unmeasured : sum / static_cast<double>(count);
}

double min_logprob(std::span<const double> values) {
  double lowest = std::numeric_limits<double>::infinity();
  for (const double value : values) {
    if (is_logprob(value)) lowest = std::min(lowest, value);
  }
  return std::isinf(lowest) ? unmeasured : lowest;
}

// One for each token that lists anything.
std::vector<double> token_confidences(const Tokens& tokens) {
  std::vector<double> confidences;
  confidences.reserve(tokens.top_offsets.size());
  for (std::size_t t = 1; t < tokens.top_offsets.size(); ++t) {
    const double mean =
        mean_logprob({tokens.top + tokens.top_offsets[t - 1], tokens.top + tokens.top_offsets[t]});
    if (!std::isnan(mean)) confidences.push_back(-mean);
  }
  return confidences;
}

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::vector<double> window_means(std::span<const double> values, std::size_t width) {
  std::vector<double> means(values.size() - width + 1);
  const auto first = values.first(width);
  double sum = std::accumulate(first.begin(), first.end(), 0.0);
  for (std::size_t start = 0; start < means.size(); ++start) {
    if (start > 0) sum += values[start + width - 1] - values[start - 1];
    means[start] = sum / static_cast<double>(width);
  }
  return means;
}

double mean_of_lowest_tenth(std::span<const double> values) {
  const std::size_t count = std::max<std::size_t>(values.size() / 10, 1);
  std::vector<double> ranked(values.begin(), values.end());
  const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(count - 1);
  std::nth_element(ranked.begin(), last, ranked.end());
  // Summed in the given order, since nth_element's differs between standard libraries.
  double shortfall = 0;
  for (const double value : values) shortfall += std::min(value - *last, 0.0);
  return *last + shortfall / static_cast<double>(count);
}

}  // namespace

Measure measure_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> names{"mean",     "min",        "top-mean",
                                                  "top-tail", "top-lowest", "top-bottom"};
  return static_cast<Measure>(index_of_name(name, names, "measure"));
}

double logprob_confidence(const Tokens& tokens, Measure measure) {
  if (measure == Measure::mean) return mean_logprob(tokens.sampled);
  if (measure == Measure::min) return min_logprob(tokens.sampled);

  const std::vector<double> confidences = token_confidences(tokens);
  if (confidences.empty()) return unmeasured;
  if (measure == Measure::top_mean) return mean_of(confidences);

  const std::size_t width = std::min(confidences.size(), window_tokens);
  if (measure == Measure::top_tail) return mean_of(std::span(confidences).last(width));

  const std::vector<double> windows = window_means(confidences, width);
  return measure == Measure::top_lowest ? std::ranges::min(windows) : mean_of_lowest_tenth(windows);
}

}  // namespace tact::text
