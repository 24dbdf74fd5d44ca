#include "answers/relation.hpp"

#include <algorithm>

#include "answers/expression.hpp"
#include "answers/quantity.hpp"

namespace tact::answers {
namespace {

std::string without_braces(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (!token.is("{") && !token.is("}")) text += token.text;
  }
  return text;
}

}  // namespace

std::string name_of(Tokens tokens) {
  if (token_at(tokens, 0).is("∠")) tokens = tokens.subspan(1);
  if (tokens.empty()) return {};
  const Tokens rest = tokens.subspan(token_at(tokens, 1).is("'") ? 2 : 1);
  const bool subscripted =
      token_at(rest, 0).is("_") && (rest.size() == 2 || is_enclosed(rest.subspan(1)));
  const bool call = is_enclosed(rest) && rest.size() == 3;
  const bool single = tokens[0].is_name() && (rest.empty() || subscripted || call);
  const bool tuple = is_enclosed(tokens) && std::ranges::all_of(inside(tokens), [](const Token& t) {
                       return t.is_name() || is_comma(t);
                     });
  std::string name = without_braces(tokens);
  if (name == "dy/dx" || name == "\\fracdydx") return "y'";
  return single || tuple ? name : std::string();
}

std::optional<Item> equation(const Parts& sides, std::string_view ending, int sign,
                             Algebra& algebra) {
  std::optional<Sum> left = expression_of(sides[0], algebra, sign);
  std::optional<Sum> right = expression_of(sides[1], algebra, sign);
  if (!left || !right) return std::nullopt;
  Sum difference = algebra.add(std::move(*left), algebra.scale(std::move(*right), -1));
  if (!has_variable(difference)) return std::nullopt;
  if (difference[0].coefficient.is_negative()) difference = algebra.scale(difference, -1);
  return Item{.value = spelling_of(difference).append(ending), .variable = true};
}

std::optional<Item> inequality(Parts sides, bool descending, Algebra& algebra) {
  std::vector<bool> strict;
  for (std::size_t i = 1; i < sides.size(); ++i) {
    const Token& relation = *(sides[i].data() - 1);
    if (!(descending ? is_greater(relation) : is_less(relation))) return std::nullopt;
    strict.insert(descending ? strict.begin() : strict.end(), relation.text.size() == 1);
  }
  if (descending) std::ranges::reverse(sides);
  std::vector<std::string> values;
  std::vector<std::size_t> unknowns;
  for (const Tokens side : sides) {
    const std::optional<Item> item = quantity_of(side, algebra, 0);
    if (!item) return std::nullopt;
    if (item->variable) unknowns.push_back(values.size());
    values.push_back(spelled_in_full(*item));
  }
  const std::size_t at = unknowns.size() == 1 ? unknowns[0] : sides.size();
  if (at > 1 || at + 2 < sides.size() || name_of(sides[at]).empty()) {
    Item chain{.value = values[0], .variable = true};
    for (std::size_t i = 1; i < values.size(); ++i) {
      chain.value.append(strict[i - 1] ? "<" : "≤").append(values[i]);
    }
    return chain;
  }
  const std::string low = at == 0 ? "(-∞" : (strict[0] ? "(" : "[") + values[0];
  const std::string high =
      at + 1 == sides.size() ? "∞)" : values.back() + (strict.back() ? ")" : "]");
  return Item{.value = low + ", " + high, .name = name_of(sides[at]), .range = true};
}

}  // namespace tact::answers
