#include "answers/sum.hpp"

#include <algorithm>

#include "answers/limits.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// Letters stand side by side, as in `2πr`; anything longer is set off by `*`.
void append_factor(std::string& product, const std::string& base, std::int64_t power) {
  const bool letter = base.size() == 1 || (base.size() == 2 && !is_ascii(base[0]));
  const bool after_atom = product.ends_with(')') || product.ends_with('}');
  if (!product.empty() && (!letter || after_atom)) product += '*';
  product += base;
  if (power != 1) product.append("^").append(std::to_string(power));
}

// Square roots are gathered into one, so that sqrt(2)*sqrt(3) reads sqrt(6).
void append_roots(std::string& product, const Term& term) {
  Rational square = 1;
  for (const Factor& factor : term.factors) {
    if (factor.radicand <= 0) continue;
    if (factor.degree == 2) {
      square = square * factor.radicand;
    } else {
      append_factor(product,
                    std::to_string(factor.radicand) + "^(" + std::to_string(factor.power) + "/" +
                        std::to_string(factor.degree) + ")",
                    1);
    }
  }
  if (!square.is(1))
    append_factor(product, concatenated({"sqrt(", square.numerator_digits(), ")"}), 1);
}

void append_magnitude(std::string& out, const Term& term) {
  std::string above = term.coefficient.numerator_digits();
  std::string below = term.coefficient.denominator_digits();
  if (above == "1") above.clear();
  if (below == "1") below.clear();
  int divisors = below.empty() ? 0 : 1;
  append_roots(above, term);
  for (const Factor& factor : term.factors) {
    if (factor.radicand < 0) append_factor(above, "i", 1);
    if (factor.is_root()) continue;
    append_factor(factor.power > 0 ? above : below, factor.atom, std::abs(factor.power));
    if (factor.power < 0) ++divisors;
  }
  out += above.empty() ? "1" : above;
  if (divisors == 1) out.append("/").append(below);
  if (divisors > 1) out.append("/(").append(below).append(")");
}

}  // namespace

Sum constant(const Rational& value) {
  Sum sum;
  if (!value.is(0)) sum.push_back({value, {}});
  return sum;
}

Sum atom(std::string spelling) {
  if (spelling.size() > max_atom_bytes) throw Incomputable();
  Sum sum = constant(1);
  sum[0].factors.push_back({.atom = std::move(spelling)});
  return sum;
}

Sum imaginary_unit() {
  Sum sum = constant(1);
  sum[0].factors.push_back({.atom = {}, .radicand = -1, .degree = 2});
  return sum;
}

bool is_rational(const Sum& sum) {
  return sum.empty() || (sum.size() == 1 && sum[0].factors.empty());
}

Rational rational_of(const Sum& sum) { return sum.empty() ? 0 : sum[0].coefficient; }

bool has_variable(const Sum& sum) {
  return std::ranges::any_of(sum, [](const Term& term) {
    return std::ranges::any_of(term.factors, [](const Factor& factor) {
      return !factor.is_root() && factor.atom != "π" && factor.atom != "e";
    });
  });
}

std::string spelling_of(const Sum& sum) {
  if (is_rational(sum)) return spelling_of(rational_of(sum));
  std::string out;
  for (const bool negative : {false, true}) {
    for (const Term& term : sum) {
      if (term.coefficient.is_negative() != negative) continue;
      if (negative || !out.empty()) out += negative ? '-' : '+';
      append_magnitude(out, term);
    }
  }
  return out;
}

// A decimal if it ends within 18 places, and otherwise a fraction.
std::string spelling_of(const Rational& number) {
  constexpr std::int64_t scale = 1'000'000'000'000'000'000;
  std::string out = number.is_negative() ? "-" : "";
  if (!number.is_small() || scale % number.denominator() != 0) {
    const std::string below = number.denominator_digits();
    out += number.numerator_digits();
    return below == "1" ? out : out.append("/").append(below);
  }
  const std::int64_t magnitude = std::abs(number.numerator());
  out += std::to_string(magnitude / number.denominator());
  std::int64_t rest = magnitude % number.denominator() * (scale / number.denominator());
  if (rest != 0) out += '.';
  for (std::int64_t place = scale / 10; rest != 0; place /= 10) {
    out += static_cast<char>('0' + rest / place);
    rest %= place;
  }
  return out;
}

}  // namespace tact::answers
