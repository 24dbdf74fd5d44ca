#include "model/model.hpp"

#include <algorithm>

namespace tact {

double source_range(std::span<const Term> terms) {
  double least = 0;
  double greatest = 0;
  for (const Term& term : terms) {
    if (term.kind != TermKind::source) continue;
    least = std::min(least, term.estimate);
    greatest = std::max(greatest, term.estimate);
  }
  return greatest - least;
}

}  // namespace tact
