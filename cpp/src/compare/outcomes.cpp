#include "compare/outcomes.hpp"

#include <algorithm>
#include <cmath>

namespace tact {

RuleResult Outcomes::against(const Outcomes& majority) const {
  double total = 0;
  double gained = 0;
  double squares = 0;
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  for (std::size_t i = 0; i < credit.size(); ++i) {
    const double gain = credit[i] - majority.credit[i];
    total += credit[i];
    gained += gain;
    squares += gain * gain;
    wins += static_cast<int>(right[i] && !majority.right[i]);
    losses += static_cast<int>(!right[i] && majority.right[i]);
  }
  const auto count = static_cast<double>(credit.size());
  RuleResult result{rule, total / count, gained / count};
  if (this == &majority) return result;

  // One imagined win and one loss keep the interval honest when the rules rarely differ (Bonett and
  // Price 2012).
  const double padded = count + 2;
  const double centre = gained / padded;
  const double margin =
      interval_width * std::sqrt(((squares + 2) / padded - centre * centre) / padded);
  result.conf_low = std::max(-1.0, std::min(centre - margin, result.gain));
  result.conf_high = std::min(1.0, std::max(centre + margin, result.gain));
  if (wins != losses) {
    result.p_value = std::min(1.0, 2 * fair_coin_at_most(std::min(wins, losses), wins + losses));
  }
  return result;
}

}  // namespace tact
