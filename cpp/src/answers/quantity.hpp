#pragma once

#include <optional>

#include "answers/algebra.hpp"
#include "answers/item.hpp"
#include "answers/lexer.hpp"

namespace tact::answers {

// An expression with any currency, scale, unit or base: `-$2.5 million`, `3\pi cm^2`, `101_2`.
std::optional<Item> quantity_of(Tokens tokens, Algebra& algebra, int plus_or_minus);

}  // namespace tact::answers
