#pragma once

#include <optional>
#include <span>

#include "answers/algebra.hpp"
#include "answers/item.hpp"
#include "answers/lexer.hpp"

namespace tact::answers {

// One constant in several forms: `3/4 = 0.75`, `1/2 or 0.5`. In `√2 ≈ 1.41` the rounding may be
// what was asked for, so it becomes the unit. The forms are stretches of one run of tokens.
std::optional<Item> one_constant(std::span<const Tokens> forms, Algebra& algebra);

// The same with the second form in brackets: `3/4 (0.75)`.
std::optional<Item> with_aside(Tokens tokens, Algebra& algebra);

}  // namespace tact::answers
