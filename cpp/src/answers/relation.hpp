#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "answers/algebra.hpp"
#include "answers/item.hpp"
#include "answers/stretches.hpp"

namespace tact::answers {

inline bool is_comma(const Token& token) { return token.is(","); }
inline bool is_or(const Token& token) { return token.is("or"); }
inline bool is_less(const Token& token) { return token.is("<") || token.is("≤"); }
inline bool is_greater(const Token& token) { return token.is(">") || token.is("≥"); }
inline bool is_equality(const Token& token) {
  return token.is("=") || token.is("≈") || token.is("∈");
}
inline bool is_relation(const Token& token) {
  return token.is(Token::Kind::mark) &&
         (is_less(token) || is_greater(token) || is_equality(token) || token.is("≠"));
}

// The `x`, `a_n`, `f'(x)`, `∠A`, `area` or `(x, y)` that a value may be given to; else empty.
std::string name_of(Tokens tokens);

// The difference of two sides, followed by `ending`.
std::optional<Item> equation(const Parts& sides, std::string_view ending, int sign,
                             Algebra& algebra);

// Read from least to greatest. One variable between constants is an interval.
std::optional<Item> inequality(Parts sides, bool descending, Algebra& algebra);

}  // namespace tact::answers
