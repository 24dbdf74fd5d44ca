#pragma once

#include "table/batch.hpp"
#include "vote/rule.hpp"

namespace tact {

// The range comes from the whole batch, and the rest from a draw of it.
Scale measure_scale(const Batch& whole, const Batch& drawn, std::size_t column);

}  // namespace tact
