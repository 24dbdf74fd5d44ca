#include "answers/structure.hpp"

#include <algorithm>

#include "answers/limits.hpp"
#include "answers/numerals.hpp"
#include "answers/quantity.hpp"
#include "answers/relation.hpp"
#include "answers/restatement.hpp"
#include "answers/stretches.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

bool is_list_separator(const Token& token) {
  return token.is(",") || token.is("and") || token.is("or");
}
bool is_union(const Token& token) { return token.is("∪") || token.is("U"); }

//   list      = statement {("," | "and" | "or") statement}
//   statement = object {relation object}
//   object    = piece {"∪" piece}
//   piece     = "{" list "}" | bracket object {"," object} bracket | matrix | quantity
class StructureParser {
 public:
  StructureParser(std::size_t tokens, bool ordered)
      : algebra_(work_allowed(tokens)), ordered_(ordered) {}

  std::optional<Item> list(Tokens tokens) {
    if (find_outermost(tokens, is_list_separator) == nullptr && !has_plus_or_minus(tokens)) {
      std::optional<Item> item = with_aside(tokens, algebra_);
      return item ? item : statement(tokens, 0);
    }
    Items items;
    for (const Tokens part : split(tokens, is_list_separator)) {
      // `1, 2, and 3` has two separators together.
      const Token& following =
          token_at(tokens, static_cast<std::size_t>(part.data() - tokens.data()));
      const bool serial_comma = part.empty() && !items.empty() && following.is(Token::Kind::word);
      if (!serial_comma && !append_statements(items, part)) return std::nullopt;
    }
    if (!may_be_a_list(tokens, items)) {
      return items.size() == 2 ? one_constant(split(tokens, is_or), algebra_) : std::nullopt;
    }
    const bool ranges = std::ranges::all_of(items, [](const Item& item) { return item.range; });
    if (ranges && items.size() > 1) {
      const bool either = find_outermost(tokens, is_or) != nullptr;
      return joined(std::move(items), either ? " ∪ " : " and ", ordered_);
    }
    return joined(std::move(items), ", ", ordered_);
  }

 private:
  // A set expands its own ±.
  static bool has_plus_or_minus(Tokens tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) { return token.is("±"); }) &&
           std::ranges::none_of(tokens, [](const Token& token) { return token.is("\\{"); });
  }

  // `x = 3 or x = 4` lists solutions, but `3 or 4` hedges. `2 and 1/2` and `2 hundred and 5` are
  // single numbers.
  static bool may_be_a_list(Tokens tokens, const Items& items) {
    const bool one_name =
        !items[0].name.empty() && std::ranges::all_of(items, [&](const Item& item) {
          return item.name.empty() || item.name == items[0].name;
        });
    const bool hedge = !one_name && find_outermost(tokens, is_or) != nullptr;
    const bool scaled =
        tokens.size() > 2 && tokens[2].is("and") && scale_of(tokens[1].text, false) != 0;
    const bool mixed = tokens.size() > 3 && tokens[0].is_integer() && tokens[1].is("and") &&
                       (tokens[3].is("/") || tokens[2].is("\\frac"));
    return !hedge && !scaled && !mixed;
  }

  // Two ± may or may not move together, so only one is read.
  bool append_statements(Items& items, Tokens tokens) {
    const bool pair = has_plus_or_minus(tokens);
    if (pair && std::ranges::count(tokens, std::string_view("±"), &Token::text) > 1) return false;
    for (const int sign : {1, -1}) {
      std::optional<Item> item = statement(tokens, pair ? sign : 0);
      if (!item) return false;
      items.push_back(std::move(*item));
      if (!pair) break;
    }
    return true;
  }

  std::optional<Item> statement(Tokens tokens, int sign) {
    const Token* relation = find_outermost(tokens, is_relation);
    if (relation == nullptr) return object(tokens, sign);
    Parts sides = split(tokens, is_relation);
    if (is_less(*relation) || is_greater(*relation)) {
      return sign == 0 ? inequality(std::move(sides), is_greater(*relation), algebra_)
                       : std::nullopt;
    }
    if (is_equality(*relation) && sign == 0) {
      std::string name = name_of(sides[0]);
      const std::size_t first = name.empty() ? 0 : 1;
      if (std::optional<Item> item = one_constant(std::span(sides).subspan(first), algebra_)) {
        item->name = std::move(name);
        return item;
      }
    }
    if (sides.size() != 2) return std::nullopt;
    if (is_equality(*relation)) {
      if (name_of(sides[0]).empty() && !relation->is("∈")) std::swap(sides[0], sides[1]);
      if (std::string name = name_of(sides[0]); !name.empty()) {
        std::optional<Item> item = object(sides[1], sign);
        if (item) item->name = std::move(name);
        return item;
      }
    }
    if (relation->is("∈")) return std::nullopt;
    return equation(sides, relation->is("≠") ? "≠0" : "=0", sign, algebra_);
  }

  std::optional<Item> object(Tokens tokens, int sign) {
    if (tokens.empty()) return std::nullopt;
    if (!tokens[0].is(Token::Kind::open) || find_outermost(tokens, is_union) == nullptr) {
      return piece(tokens, sign);
    }
    Items pieces;
    for (const Tokens part : split(tokens, is_union)) {
      std::optional<Item> item = is_enclosed(part) ? piece(part, sign) : std::nullopt;
      if (!item) return std::nullopt;
      pieces.push_back(std::move(*item));
    }
    return joined(std::move(pieces), " ∪ ", ordered_);
  }

  std::optional<Item> piece(Tokens tokens, int sign) {
    if (tokens.size() == 1 && tokens[0].is("∅")) return Item{.value = "∅"};
    if (!is_enclosed(tokens)) return quantity_of(tokens, algebra_, sign);
    const Token& open = tokens.front();
    const Token& close = tokens.back();
    const Tokens members = inside(tokens);
    const bool several = find_outermost(members, is_comma) != nullptr;
    if (open.is("\\begin") && close.is("\\end")) return matrix(members, sign);
    if ((open.is("\\{") && close.is("\\}")) || (open.is("{") && close.is("}") && several)) {
      if (members.empty()) return Item{.value = "∅"};
      std::optional<Item> item = list(members);
      if (item && item->set) item = bracketed(std::move(*item), "{", "}");
      if (item) item->set = true;
      return item;
    }
    const bool list_of_one = open.is("[") && close.is("]");
    if (!several && !list_of_one) return quantity_of(tokens, algebra_, sign);
    if (open.is("⟨") && close.is("⟩")) return sequence(split_at(members, ","), "(", ")", sign);
    if (!is_among(open.text[0], "([") || !is_among(close.text[0], ")]")) return std::nullopt;
    return sequence(split_at(members, ","), open.text, close.text, sign);
  }

  std::optional<Item> sequence(const Parts& parts, std::string_view open, std::string_view close,
                               int sign) {
    Items members;
    for (const Tokens part : parts) {
      std::optional<Item> item = object(part, sign);
      if (!item) return std::nullopt;
      members.push_back(std::move(*item));
    }
    return bracketed(joined(std::move(members), ", ", true), open, close);
  }

  // A column is a tuple; any other matrix is a list of rows.
  std::optional<Item> matrix(Tokens cells, int sign) {
    Parts lines = split_at(cells, "\\\\");
    if (lines.size() > 1 && lines.back().empty()) lines.pop_back();
    if (find_outermost(cells, [](const Token& token) { return token.is("&"); }) == nullptr) {
      return sequence(lines, "(", ")", sign);
    }
    Items rows;
    for (const Tokens line : lines) {
      std::optional<Item> row = sequence(split_at(line, "&"), "[", "]", sign);
      if (!row) return std::nullopt;
      rows.push_back(std::move(*row));
    }
    return bracketed(joined(std::move(rows), ", ", true), "[", "]");
  }

  Algebra algebra_;
  bool ordered_;
};

}  // namespace

std::optional<Key> structure_key(Tokens tokens, bool ordered) {
  std::optional<Item> item = StructureParser(tokens.size(), ordered).list(tokens);
  if (!item) return std::nullopt;
  if (!item->name.empty()) item->unit = concatenated({item->name, "=", item->unit});
  return Key{std::move(item->value), std::move(item->unit)};
}

}  // namespace tact::answers
