#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "answers/rational.hpp"

namespace tact::answers {

// Either an atom to a whole power, or a root: an integer to a power strictly between 0 and 1.
// An atom is a variable, or the spelling of something that is not evaluated, such as `sin(x)`.
struct Factor {
  std::string atom;           // empty in a root
  std::int64_t radicand = 0;  // a prime, a number too large to factor, or -1 in `i`
  std::int64_t power = 1;
  std::int64_t degree = 1;  // the exponent is power / degree

  [[nodiscard]] bool is_root() const { return radicand != 0; }
  bool operator==(const Factor&) const = default;
};

struct Term {
  Rational coefficient;         // never zero
  std::vector<Factor> factors;  // roots by radicand, then atoms by spelling
};

// The canonical form of an expression: unlike terms in a fixed order, with any constant last.
// Expressions with the same form are equal. Equal expressions usually have the same form.
using Sum = std::vector<Term>;

Sum constant(const Rational& value);
Sum atom(std::string spelling);
Sum imaginary_unit();

bool is_rational(const Sum& sum);
Rational rational_of(const Sum& sum);  // if is_rational
bool has_variable(const Sum& sum);     // any atom but π and e

// Different sums have different spellings.
std::string spelling_of(const Sum& sum);
std::string spelling_of(const Rational& number);

}  // namespace tact::answers
