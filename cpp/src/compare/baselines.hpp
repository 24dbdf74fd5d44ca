#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/work.hpp"
#include "compare/outcomes.hpp"
#include "table/batch.hpp"

namespace tact {

// The published rules that suit these confidences. A rule with a setting has it tuned, for each
// fold, on the others. `folds` gives each question's.
std::vector<Outcomes> score_baselines(const Batch& batch, std::span<const std::int32_t> folds);

}  // namespace tact
