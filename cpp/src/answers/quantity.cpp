#include "answers/quantity.hpp"

#include "answers/expression.hpp"
#include "answers/numerals.hpp"
#include "answers/units.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// Scores, ranges, dates and dimensions look like arithmetic: 3-1, 1.5 - 2, 3/4/2020, 2×3, 0.1(6).
bool only_looks_like_arithmetic(Tokens tokens) {
  int hyphens = 0;
  int slashes = 0;
  int crosses = 0;
  int brackets = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is("-")) {
      hyphens += i > 0 && tokens[i - 1].is(Token::Kind::number) ? 1 : 0;
    } else if (token.is("/")) {
      ++slashes;
    } else if (token.is("×")) {
      ++crosses;
    } else if (token.is("(") || token.is(")")) {
      ++brackets;
    } else if (!token.is(Token::Kind::number) && !(i == 0 && token.is("+"))) {
      return false;
    }
  }
  if (tokens.size() == 4 && tokens[0].is(Token::Kind::number) && tokens[1].is("(")) return true;
  if (crosses > 0) return hyphens + slashes + brackets == 0;
  return brackets == 0 ? hyphens > 0 || slashes > 1 : hyphens > 0 && slashes == 0 && brackets == 2;
}

// `101_2`, `101_{2}` or `101 base 2`.
std::optional<Item> numeral_with_base(Tokens tokens) {
  if (tokens.size() < 3 || !tokens[0].is_integer()) return std::nullopt;
  if (!tokens[1].is("_") && !tokens[1].is("base")) return std::nullopt;
  const bool braced = tokens.size() == 5 && tokens[2].is("{") && tokens[4].is("}");
  const Token& base = tokens[braced ? 3 : 2];
  if (!base.is_integer() || (!braced && tokens.size() != 3)) return std::nullopt;
  return Item{.value = std::string(tokens[0].text), .unit = concatenated({"base ", base.text})};
}

bool is_infinity(Tokens tokens) {
  return tokens.back().is("∞") &&
         (tokens.size() == 1 || (tokens.size() == 2 && (tokens[0].is("+") || tokens[0].is("-"))));
}

// Takes the `million` out of `2 million people`, and returns its factor.
Rational take_scale(std::vector<Token>& tokens, bool money) {
  const std::size_t word = tokens[0].is("-") ? 2 : 1;
  Rational scale = 1;
  while (token_at(tokens, word).is(Token::Kind::word) && tokens[word - 1].is(Token::Kind::number)) {
    const std::int64_t factor = scale_of(tokens[word].text, money);
    if (factor == 0) break;
    scale = scale * factor;
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(word));
  }
  return scale;
}

std::optional<Item> measured(Tokens tokens, const Rational& scale, Algebra& algebra,
                             int plus_or_minus) {
  Item item;
  if (const std::size_t start = unit_start(tokens); start < tokens.size()) {
    item.unit = unit_of(tokens.subspan(start));
    if (!item.unit.empty()) tokens = tokens.first(start);
  }
  if (only_looks_like_arithmetic(tokens)) return std::nullopt;
  std::optional<Sum> sum = expression_of(tokens, algebra, plus_or_minus);
  if (!sum) return std::nullopt;
  if (!scale.is(1)) {
    if (tokens.size() != (tokens[0].is("-") ? 2U : 1U)) return std::nullopt;
    sum = algebra.scale(std::move(*sum), scale);
  }
  item.value = spelling_of(*sum);
  // An ordinal before a noun names a thing, and counts nothing: `5th Avenue`.
  if (item.unit.starts_with("th ")) return Item{.value = item.value + item.unit};
  item.variable = has_variable(*sum);
  if (is_rational(*sum)) item.number = rational_of(*sum);
  return item;
}

}  // namespace

std::optional<Item> quantity_of(Tokens tokens, Algebra& algebra, int plus_or_minus) {
  if (tokens.empty()) return std::nullopt;
  if (is_infinity(tokens)) return Item{.value = tokens[0].is("-") ? "-∞" : "∞"};
  if (std::optional<Item> numeral = numeral_with_base(tokens)) return numeral;

  const std::size_t first = tokens[0].is("-") ? 1 : 0;
  const Token& lead = token_at(tokens, first);
  const Token& next = token_at(tokens, first + 1);
  const std::string_view currency = lead.is(Token::Kind::number) ? "" : currency_of(lead);
  if (currency.empty() && !(next.is(Token::Kind::word) && scale_of(next.text, false) != 0)) {
    return measured(tokens, 1, algebra, plus_or_minus);
  }
  if (next.is(Token::Kind::end)) return std::nullopt;

  std::vector<Token> rest(tokens.begin(), tokens.end());
  if (!currency.empty()) rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first));
  const Rational scale = take_scale(rest, !currency.empty());
  std::optional<Item> item = measured(rest, scale, algebra, plus_or_minus);
  if (!item || currency.empty()) return item;
  if (!item->number) return std::nullopt;
  if (!item->unit.starts_with(currency)) {
    const bool noun = !item->unit.empty() && item->unit[0] != '/';
    item->unit = concatenated({currency, noun ? " " : "", item->unit});
  }
  return item;
}

}  // namespace tact::answers
