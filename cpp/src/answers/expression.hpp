#pragma once

#include <optional>

#include "answers/algebra.hpp"
#include "answers/lexer.hpp"

namespace tact::answers {

// Nothing, unless the tokens are one expression that can be read in only one way.
// `plus_or_minus` is the sign to give ±; if it is 0, a ± is refused.
std::optional<Sum> expression_of(Tokens tokens, Algebra& algebra, int plus_or_minus);

}  // namespace tact::answers
