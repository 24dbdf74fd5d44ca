#include "fit/scales.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/distributions.hpp"
#include "vote/terms.hpp"

namespace tact {

Scale measure_scale(const Batch& whole, const Batch& drawn, std::size_t column) {
  Bulk<double> values;
  values.reserve(drawn.samples());
  const double* some = drawn.confidence(column);
  for (std::int64_t i = 0; some != nullptr && i < drawn.samples(); ++i) {
    // Adding 0 turns -0 into 0.
    if (drawn.answers[i] >= 0 && std::isfinite(some[i])) values.push_back(some[i] + 0.0);
  }
  if (values.empty()) return {};

  auto [min, max] = std::ranges::minmax(values);
  const double* all = whole.confidence(column);
  const auto beyond = [&](double value) { return value < min || value > max; };
  for (const double *end = all + whole.samples(), *next = all;
       (next = std::find_if(next, end, beyond)) != end; ++next) {
    if (whole.answers[next - all] >= 0 && std::isfinite(*next))
      (*next < min ? min : max) = *next + 0.0;
  }
  Scale scale{min, max, std::clamp(sample_quantile(values, 0.005), min, max)};
  scale.high = std::clamp(sample_quantile(values, 0.995), scale.low, max);
  scale.mean = scale.low;

  const auto count = static_cast<double>(values.size());
  Scratch<double> centred;
  double levels = 0;
  double known = 0;
  double squares = 0;
  for (std::int64_t index = 0; index < drawn.size(); ++index) {
    const auto size = static_cast<std::int32_t>(drawn[index].size());
    const Centre centre = centre_confidences(drawn[index], column, scale, size, centred);
    levels += centre.level;
    known += centre.known ? 1 : 0;
    squares += std::inner_product(centred.begin(), centred.end(), centred.begin(), 0.0);
  }
  scale.mean = std::lerp(scale.low, scale.high, std::clamp(levels / known, 0.0, 1.0));
  const double spread = std::sqrt(squares / count);
  scale.sd = spread > 1e-9 ? 2 * spread * scale.half_range() : 0;
  return scale;
}

}  // namespace tact
