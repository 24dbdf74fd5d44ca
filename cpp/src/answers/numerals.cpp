#include "answers/numerals.hpp"

#include "answers/lexicon.hpp"
#include "answers/limits.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<256> number_words(
    "0 zero, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten,"
    "11 eleven, 12 twelve, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen,"
    "18 eighteen, 19 nineteen, 20 twenty, 30 thirty, 40 forty, 50 fifty, 60 sixty, 70 seventy,"
    "80 eighty, 90 ninety, 1st first, 2nd second, 3rd third, 4th fourth, 5th fifth, 6th sixth,"
    "7th seventh, 8th eighth, 9th ninth, 10th tenth, 11th eleventh, 12th twelfth,"
    "13th thirteenth, 14th fourteenth, 15th fifteenth, 16th sixteenth, 17th seventeenth,"
    "18th eighteenth, 19th nineteenth, 20th twentieth");

constexpr Lexicon<64> scale_words(
    "12 dozen, 100 hundred 百, 1000 thousand 千, 10000 万 萬, 100000 lakh lakhs, 1000000 million,"
    "10000000 crore crores, 100000000 亿 億, 1000000000 billion bn, 1000000000000 trillion");

constexpr Lexicon<32> money_scales("1000 k, 1000000 m mm mn, 1000000000 b, 1000000000000 t tn");

// The tokens in a fraction of two integers, written `\frac{1}{2}`, `\frac12` or ` 1/2`.
struct Fraction {
  std::string_view above;
  std::string_view below;
  std::size_t tokens = 0;
};

Fraction leading_fraction(Tokens tokens) {
  const auto at = [tokens](std::size_t i) -> const Token& { return token_at(tokens, i); };
  if (at(0).is_integer() && at(0).spaced && at(1).is("/") && at(2).is_integer()) {
    return {at(0).text, at(2).text, 3};
  }
  if (!at(0).is("\\frac")) return {};
  Fraction fraction{.above = {}, .below = {}, .tokens = 1};
  for (std::string_view* part : {&fraction.above, &fraction.below}) {
    const bool braced = at(fraction.tokens).is("{");
    const Token& number = at(fraction.tokens + (braced ? 1 : 0));
    if (!number.is_integer() || (braced && !at(fraction.tokens + 2).is("}"))) return {};
    *part = number.text;
    fraction.tokens += braced ? 3 : 1;
  }
  return fraction;
}

std::int64_t decimal_places(std::string_view mantissa) {
  const std::size_t point = mantissa.find('.');
  return point == std::string_view::npos ? 0
                                         : static_cast<std::int64_t>(mantissa.size() - point - 1);
}

}  // namespace

Rational value_of_literal(std::string_view text) {
  const std::string_view mantissa = leading(text, [](char c) { return to_lower(c) != 'e'; });
  std::int64_t shift = -decimal_places(mantissa);
  if (mantissa.size() < text.size()) {
    const std::string_view exponent = text.substr(mantissa.size() + 1);
    const Rational size = Rational::of_digits(exponent);
    if (Rational(max_number_bits / 4) < size) throw Incomputable();
    shift += exponent.starts_with('-') ? -size.numerator() : size.numerator();
  }
  Rational digits = Rational::of_digits(mantissa);
  return shift == 0 ? digits : digits * Rational(10).power(shift);
}

Numeral leading_numeral(Tokens tokens) {
  const std::string_view text = tokens[0].text;
  Rational value = value_of_literal(text);
  if (token_at(tokens, 1).is("\\overline")) {
    if (!is_among('.', text) || is_among('e', lowered(text))) return {};
    const std::string_view period = token_at(tokens, 2).text;
    const Rational nines = Rational(10).power(static_cast<std::int64_t>(period.size())) + -1;
    const Rational place = Rational(10).power(-decimal_places(text));
    return {value + Rational::of_digits(period) / nines * place, 3};
  }
  const Fraction fraction = leading_fraction(tokens.subspan(1));
  if (fraction.tokens == 0) return {std::move(value), 1};
  const Rational part = Rational::of_digits(fraction.above) / Rational::of_digits(fraction.below);
  if (is_among('.', text) || !(part < 1)) return {};
  return {value + part, 1 + fraction.tokens};
}

std::int64_t scale_of(std::string_view word, bool money) {
  const std::string lower = lowered(word);
  std::string_view digits = scale_words.find(lower);
  if (digits.empty() && money) digits = money_scales.find(lower);
  return Rational::of_digits(digits).numerator();
}

bool is_number_word(std::string_view word) { return number_words.contains(word); }

std::string with_leading_digits(std::string_view text) {
  const auto take_word = [](std::string_view& rest) {
    const std::string_view word = leading(rest, is_letter);
    rest.remove_prefix(word.size());
    return number_words.find(lowered(word));
  };
  std::string digits(take_word(text));
  if (digits.empty()) return {};
  if (digits.size() == 2 && digits[0] > '1' && is_among(char_at(text, 0), " -")) {
    std::string_view rest = text.substr(1);
    if (const std::string_view ones = take_word(rest); leading(ones, is_digit).size() == 1) {
      if (ones == "0") return {};
      digits.pop_back();
      digits += ones;
      text = rest;
    }
  }
  const bool before_word = char_at(text, 0) == ' ' && is_letter(char_at(text, 1));
  return text.empty() || before_word ? digits.append(text) : std::string();
}

}  // namespace tact::answers
