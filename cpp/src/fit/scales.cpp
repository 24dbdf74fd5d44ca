#include "fit/scales.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "base/distributions.hpp"
#include "table/index.hpp"
#include "vote/terms.hpp"

namespace tact {
namespace {

void for_each_finite(const Batch& batch, std::size_t column, const auto& visit) {
  const double* values = batch.confidence(column);
  for (std::int64_t i = 0; values != nullptr && i < batch.samples(); ++i) {
    if (batch.answers[i] >= 0 && std::isfinite(values[i])) visit(values[i] + 0.0);  // never -0
  }
}

}  // namespace

Scale measure_scale(const Batch& whole, const Batch& drawn, std::size_t column) {
  std::vector<double> values;
  for_each_finite(drawn, column, [&](double value) { values.push_back(value); });
  if (values.empty()) return {};

  double min = values.front();
  double max = min;
  for_each_finite(whole, column, [&](double value) {
    // Rarely taken, so quicker than a chain of minima.
    if (value < min || value > max) [[unlikely]]
      (value < min ? min : max) = value;
  });
  Scale scale{min, max, std::clamp(sample_quantile(values, 0.005), min, max)};
  scale.high = std::clamp(sample_quantile(values, 0.995), scale.low, max);
  scale.mean = scale.low;

  const auto count = static_cast<double>(values.size());
  Scratch<double> centred;
  double levels = 0;
  double squares = 0;
  for (std::int64_t index = 0; index < drawn.size(); ++index) {
    const auto size = static_cast<std::int32_t>(drawn[index].size());
    levels += centre_confidences(drawn[index], column, scale, size, centred).level;
    squares += std::inner_product(centred.begin(), centred.end(), centred.begin(), 0.0);
  }
  scale.mean = std::lerp(scale.low, scale.high, std::clamp(levels / drawn.size(), 0.0, 1.0));
  const double spread = std::sqrt(squares / count);
  scale.sd = spread > 1e-9 ? 2 * spread * scale.half_range() : 0;
  return scale;
}

}  // namespace tact
