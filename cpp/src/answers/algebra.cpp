#include "answers/algebra.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "answers/limits.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// Roots by radicand, then atoms by spelling.
bool base_precedes(const Factor& a, const Factor& b) {
  if (a.is_root() != b.is_root()) return a.is_root();
  return a.is_root() ? a.radicand < b.radicand : a.atom < b.atom;
}

// Higher powers first, and the constant last.
bool term_precedes(const Term& a, const Term& b) {
  const auto [x, y] = std::ranges::mismatch(a.factors, b.factors);
  if (x == a.factors.end() || y == b.factors.end()) return x != a.factors.end();
  if (base_precedes(*x, *y)) return true;
  if (base_precedes(*y, *x)) return false;
  return x->power * y->degree > y->power * x->degree;
}

bool is_count(const Sum& sum) {
  const Rational value = rational_of(sum);
  return is_rational(sum) && value.is_small_integer() && !value.is_negative();
}

// The radicand of some square root in the sum, if it holds nothing but square roots; else 0.
std::int64_t radicand_to_clear(const Sum& sum) {
  std::int64_t radicand = 0;
  for (const Term& term : sum) {
    for (const Factor& factor : term.factors) {
      if (factor.degree != 2) return 0;
      radicand = factor.radicand;
    }
  }
  return radicand;
}

Sum conjugate_in(Sum sum, std::int64_t radicand) {
  for (Term& term : sum) {
    if (std::ranges::count(term.factors, radicand, &Factor::radicand) > 0) {
      term.coefficient = -term.coefficient;
    }
  }
  return sum;
}

Sum unevaluated_power(const Sum& base, const Sum& exponent) {
  return atom(concatenated({"pow(", spelling_of(base), ",", spelling_of(exponent), ")"}));
}

}  // namespace

void Algebra::spend(int work) {
  budget_ -= work;
  if (budget_ < 0) throw Incomputable();
}

void Algebra::charge(const Rational& number) { spend(number.cost()); }

void Algebra::add_term(Sum& sum, Term term) {
  const auto place = std::ranges::lower_bound(sum, term, term_precedes);
  if (place == sum.end() || place->factors != term.factors) {
    if (sum.size() == max_terms) throw Incomputable();
    sum.insert(place, std::move(term));
    return;
  }
  place->coefficient = place->coefficient + term.coefficient;
  charge(place->coefficient);
  if (place->coefficient.is(0)) sum.erase(place);
}

Sum Algebra::add(Sum a, Sum b) {
  for (Term& term : b) add_term(a, std::move(term));
  return a;
}

Sum Algebra::scale(Sum sum, const Rational& by) {
  if (by.is(0)) return {};
  for (Term& term : sum) {
    term.coefficient = term.coefficient * by;
    charge(term.coefficient);
  }
  return sum;
}

Term Algebra::multiply_terms(Term a, const Term& b) {
  a.coefficient = a.coefficient * b.coefficient;
  charge(a.coefficient);
  spend(static_cast<int>(a.factors.size() + b.factors.size()) / 4);
  for (const Factor& factor : b.factors) {
    const auto place = std::ranges::lower_bound(a.factors, factor, base_precedes);
    if (place == a.factors.end() || base_precedes(factor, *place)) {
      a.factors.insert(place, factor);
      continue;
    }
    std::int64_t power = place->power * factor.degree + factor.power * place->degree;
    const std::int64_t degree = place->degree * factor.degree;
    if (factor.is_root() && power >= degree) {
      power -= degree;
      a.coefficient = a.coefficient * factor.radicand;
    }
    const std::int64_t common = std::gcd(power, degree);
    place->power = power / common;
    place->degree = degree / common;
    if (std::max(std::abs(place->power), place->degree) > max_exponent) throw Incomputable();
    if (power == 0) a.factors.erase(place);
  }
  return a;
}

Sum Algebra::multiply(Sum a, Sum b) {
  if (is_rational(a)) return scale(std::move(b), rational_of(a));
  if (is_rational(b)) return scale(std::move(a), rational_of(b));
  Sum product;
  for (const Term& left : a) {
    for (const Term& right : b) add_term(product, multiply_terms(left, right));
  }
  return product;
}

Sum Algebra::invert_term(Term term) {
  for (Factor& factor : term.factors) {
    factor.power = factor.is_root() ? factor.degree - factor.power : -factor.power;
    if (factor.is_root()) term.coefficient = term.coefficient * factor.radicand;
  }
  term.coefficient = term.coefficient.inverse();
  charge(term.coefficient);
  Sum sum;
  sum.push_back(std::move(term));
  return sum;
}

// Conjugates clear a divisor of square roots and of i. Any other sum divides as an atom.
Sum Algebra::invert(Sum sum) {
  Sum above = constant(1);
  while (sum.size() > 1) {
    const std::int64_t radicand = radicand_to_clear(sum);
    if (radicand == 0) {
      const Rational lead = sum[0].coefficient;
      sum = scale(atom(concatenated({"(", spelling_of(scale(sum, lead.inverse())), ")"})), lead);
    } else {
      const Sum conjugate = conjugate_in(sum, radicand);
      above = multiply(std::move(above), conjugate);
      sum = multiply(std::move(sum), conjugate);
    }
  }
  if (sum.empty()) throw Incomputable();
  return multiply(std::move(above), invert_term(std::move(sum[0])));
}

Sum Algebra::divide(Sum a, Sum b) {
  if (is_rational(b)) return scale(std::move(a), rational_of(b).inverse());
  return multiply(std::move(a), invert(std::move(b)));
}

Sum Algebra::whole_power(Sum base, std::int64_t exponent) {
  if (exponent == 1) return base;
  if (exponent == 0 && base.empty()) throw Incomputable();
  Sum result = constant(1);
  for (std::int64_t rest = std::abs(exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = multiply(std::move(result), base);
    if (rest > 1) base = multiply(base, base);
  }
  return exponent < 0 ? invert(std::move(result)) : result;
}

// Trial division stops at 1000. A larger cofactor stays whole, which can only miss a merge.
Sum Algebra::root_of_integer(std::int64_t n, std::int64_t degree) {
  Sum result = constant(1);
  Term& term = result[0];
  const auto take = [&](std::int64_t prime, std::int64_t count) {
    if (count >= degree)
      term.coefficient = term.coefficient * Rational(prime).power(count / degree);
    const std::int64_t power = count % degree;
    const std::int64_t common = std::gcd(power, degree);
    if (power > 0) term.factors.push_back({{}, prime, power / common, degree / common});
  };
  std::int64_t divisor = 2;
  for (; divisor < 1000 && divisor * divisor <= n; divisor += divisor == 2 ? 1 : 2) {
    std::int64_t count = 0;
    for (; n % divisor == 0; n /= divisor) ++count;
    if (count > 0) take(divisor, count);
  }
  spend(static_cast<int>(divisor / 50));
  if (n > 1) {
    const std::int64_t side = std::llround(std::sqrt(static_cast<double>(n)));
    const bool square = n % side == 0 && n / side == side;
    take(square ? side : n, square ? 2 : 1);
  }
  return result;
}

Sum Algebra::root(const Sum& base, std::int64_t degree) {
  if (base.empty()) return {};
  const Rational value = rational_of(base);
  if (!is_rational(base) || !value.is_small() ||
      (value.is_negative() && degree > 2 && degree % 2 == 0)) {
    if (degree == 2) return atom(concatenated({"sqrt(", spelling_of(base), ")"}));
    return unevaluated_power(base, constant(Rational(degree).inverse()));
  }
  Sum result = root_of_integer(std::abs(value.numerator()), degree);
  if (value.denominator() != 1) {
    result = divide(std::move(result), root_of_integer(value.denominator(), degree));
  }
  if (!value.is_negative()) return result;
  return multiply(std::move(result), degree == 2 ? imaginary_unit() : constant(-1));
}

// b^(n+1) is b * b^n, and b^-n is 1 / b^n.
Sum Algebra::symbolic_power(const Sum& base, Sum exponent) {
  Sum whole = constant(1);
  const Rational last = exponent.back().coefficient;
  if (base.size() == 1 && exponent.back().factors.empty() && last.is_small_integer() &&
      std::abs(last.numerator()) <= 16) {
    whole = whole_power(base, last.numerator());
    exponent.pop_back();
  }
  if (base.empty() || !exponent[0].coefficient.is_negative()) {
    return multiply(std::move(whole), unevaluated_power(base, exponent));
  }
  return divide(std::move(whole), unevaluated_power(base, scale(std::move(exponent), -1)));
}

Sum Algebra::power(Sum base, Sum exponent) {
  if (!is_rational(exponent)) return symbolic_power(base, std::move(exponent));
  const Rational value = rational_of(exponent);
  const std::int64_t size = std::abs(value.numerator());
  const bool too_large =
      !value.is_small() || std::max(size, value.denominator()) > max_exponent ||
      (base.size() > 1 && size > 16) ||
      (base.size() == 1 && (base[0].coefficient.bits() - 1) * size >= max_number_bits);
  if (too_large) return unevaluated_power(base, exponent);
  if (value.denominator() != 1) base = root(base, value.denominator());
  return whole_power(std::move(base), value.numerator());
}

Sum Algebra::factorial(const Sum& n) {
  constexpr std::int64_t largest = 100;
  if (!is_count(n) || rational_of(n).numerator() > largest) return apply("factorial", n);
  Sum result = constant(1);
  for (std::int64_t k = rational_of(n).numerator(); k > 1; --k)
    result = scale(std::move(result), k);
  return result;
}

Sum Algebra::binomial(const Sum& n, const Sum& k) {
  constexpr std::int64_t most_factors = 50;
  if (is_count(n) && is_count(k)) {
    const std::int64_t total = rational_of(n).numerator();
    const std::int64_t chosen = rational_of(k).numerator();
    const std::int64_t factors = std::min(chosen, total - chosen);
    if (factors >= 0 && factors <= most_factors) {
      Sum result = constant(1);
      for (std::int64_t i = 0; i < factors; ++i) {
        result = scale(std::move(result), Rational(total - i) / (i + 1));
      }
      return result;
    }
  }
  return atom(concatenated({"binom(", spelling_of(n), ",", spelling_of(k), ")"}));
}

Sum Algebra::apply(std::string_view function, Sum argument) {
  if (function == "sqrt") return root(argument, 2);
  if (function == "cbrt") return root(argument, 3);
  if (function == "exp") return power(atom("e"), std::move(argument));
  if (function == "abs") {
    if (!argument.empty() && argument[0].coefficient.is_negative()) {
      argument = scale(std::move(argument), -1);
    }
    if (is_rational(argument)) return argument;
  }
  return atom(concatenated({function, "(", spelling_of(argument), ")"}));
}

}  // namespace tact::answers
