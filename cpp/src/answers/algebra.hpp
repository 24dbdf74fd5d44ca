#pragma once

#include <string_view>

#include "answers/sum.hpp"

namespace tact::answers {

// Exact arithmetic on sums, within a budget of work. What cannot be evaluated becomes an atom.
// Throws Incomputable when the budget is spent.
class Algebra {
 public:
  explicit Algebra(int budget) : budget_(budget) {}

  Sum add(Sum a, Sum b);
  Sum scale(Sum sum, const Rational& by);
  Sum multiply(Sum a, Sum b);
  Sum divide(Sum a, Sum b);
  Sum power(Sum base, Sum exponent);
  Sum factorial(const Sum& n);
  Sum binomial(const Sum& n, const Sum& k);
  Sum apply(std::string_view function, Sum argument);

  // Pays for an operation on this number.
  void charge(const Rational& number);

 private:
  void add_term(Sum& sum, Term term);
  Term multiply_terms(Term a, const Term& b);
  Sum invert(Sum sum);
  Sum invert_term(Term term);
  Sum whole_power(Sum base, std::int64_t exponent);
  Sum root(const Sum& base, std::int64_t degree);
  Sum root_of_integer(std::int64_t n, std::int64_t degree);
  Sum symbolic_power(const Sum& base, Sum exponent);
  void spend(int work);

  int budget_;
};

}  // namespace tact::answers
