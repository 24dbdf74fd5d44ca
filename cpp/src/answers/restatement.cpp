#include "answers/restatement.hpp"

#include <algorithm>
#include <array>

#include "answers/quantity.hpp"
#include "answers/relation.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// A sum or a product of rationals is working, and may itself be what was asked for.
bool is_working(Tokens tokens, const Item& item) {
  return item.number &&
         std::ranges::any_of(tokens.subspan(1),
                             [](const Token& token) {
                               return token.is("+") || token.is("-") || token.is("*") ||
                                      token.is("×");
                             }) &&
         std::ranges::count(tokens, std::string_view("^"), &Token::text) == 0;
}

// Joins `again` to `item` if it is another form of the same constant: 3/4, 0.75 and 75%.
bool restate(Item& item, const Item& again) {
  if (item.number && again.number && item.unit.empty() && again.unit == "%" &&
      spelling_of(*item.number * 100) == again.value) {
    return true;
  }
  if (item.unit.empty()) item.unit = again.unit;
  return item.value == again.value && (again.unit.empty() || again.unit == item.unit);
}

// The bracket that opens the aside in `3/4 (0.75)` or `3/4 (or 75%)`; null in `2 (2)`.
const Token* trailing_aside(Tokens tokens) {
  if (tokens.size() < 4 || !tokens.back().is(")")) return nullptr;
  const Token* open = find_outermost(tokens, [](const Token& t) { return t.is("(") && t.spaced; });
  if (open == nullptr || open == tokens.data() ||
      !is_enclosed({open, tokens.data() + tokens.size()}))
    return nullptr;
  const bool decimal = is_among('.', open[1].text) && open[2].is(")");
  return is_or(open[1]) || is_equality(open[1]) || decimal || tokens[tokens.size() - 2].is("%")
             ? open
             : nullptr;
}

}  // namespace

std::optional<Item> one_constant(std::span<const Tokens> forms, Algebra& algebra) {
  if (forms.size() < 2) return std::nullopt;
  std::optional<Item> item;
  for (const Tokens form : forms) {
    std::optional<Item> next = quantity_of(form, algebra, 0);
    if (!next || next->variable || is_working(form, *next)) return std::nullopt;
    if (!item) {
      item = std::move(next);
      continue;
    }
    const Token& link = *(form.data() - 1);
    if (link.is("≈") && next->number && next->value != item->value) {
      item->unit += concatenated({"≈", spelled_in_full(*next)});
    } else if ((is_relation(link) && !link.is("=") && !link.is("≈")) || !restate(*item, *next)) {
      return std::nullopt;
    }
  }
  return item;
}

std::optional<Item> with_aside(Tokens tokens, Algebra& algebra) {
  const Token* open = trailing_aside(tokens);
  if (open == nullptr) return std::nullopt;
  const Token* aside = open + (is_or(open[1]) || is_equality(open[1]) ? 2 : 1);
  return one_constant(std::array{Tokens(tokens.data(), open), Tokens(aside, &tokens.back())},
                      algebra);
}

}  // namespace tact::answers
