#pragma once

#include <string>
#include <string_view>

#include "answers/lexer.hpp"
#include "answers/rational.hpp"

namespace tact::answers {

// The value of a number token, such as `1,200.5` or `6.02e23`.
Rational value_of_literal(std::string_view text);

struct Numeral {
  Rational value;
  std::size_t tokens = 0;  // 0 if it is ambiguous, as 2\frac{3}{2} is
};

// The literal, mixed number or repeating decimal that starts at the first token, a number.
Numeral leading_numeral(Tokens tokens);

// The factor that a word such as `million` stands for; 0 for any other. `k` and `M` count only
// after money.
std::int64_t scale_of(std::string_view word, bool money);

// Takes a word in lower case.
bool is_number_word(std::string_view word);

// `Twenty-one days` as `21 days`; empty if the text does not begin with a number in words.
std::string with_leading_digits(std::string_view text);

}  // namespace tact::answers
