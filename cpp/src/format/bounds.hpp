#pragma once

#include <cstdint>

#include "table/table.hpp"

// Sizes that a costly call's output cannot pass, found without making it.
namespace tact {

// Of a model or a comparison.
std::int64_t json_bound(const Table& table);

// Of an online state of this size, once it has learnt from the table.
std::int64_t state_bound(std::int64_t state_bytes, std::int64_t window, const Table& table);

}  // namespace tact
