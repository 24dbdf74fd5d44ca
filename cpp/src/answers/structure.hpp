#pragma once

#include <optional>

#include "answers/key.hpp"
#include "answers/lexer.hpp"

namespace tact::answers {

// Reads lists, sets, tuples, intervals, unions, matrices and relations, down to their quantities.
// Throws Incomputable past a limit.
std::optional<Key> structure_key(Tokens tokens, bool ordered);

}  // namespace tact::answers
