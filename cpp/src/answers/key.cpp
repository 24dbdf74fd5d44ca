#include "answers/key.hpp"

#include <optional>

#include "answers/calendar.hpp"
#include "answers/chemistry.hpp"
#include "answers/choice.hpp"
#include "answers/formula.hpp"
#include "answers/markup.hpp"
#include "answers/numerals.hpp"
#include "answers/prose.hpp"
#include "answers/shortcut.hpp"
#include "answers/unicode.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

Key key_by_grammar(std::string_view answer, Matching matching) {
  const std::string plain = consists_of(answer, is_ascii)
                                ? without_markup(answer)
                                : without_markup(trimmed(normalised(answer)));
  const std::string_view text = unwrapped(plain);
  if (std::optional<Key> choice = choice_key(text)) return std::move(*choice);
  if (const std::string compound = with_plain_subscripts(text); !compound.empty()) {
    return {prose_key(compound), {}};
  }
  if (std::optional<Key> formula = formula_key(text, matching)) {
    // A lone letter has one key, whether it is an option or a variable.
    if (formula->value.size() == 1) formula->value[0] = to_lower(formula->value[0]);
    return std::move(*formula);
  }
  const std::string_view phrase = without_article(text);
  // `A third` is a fraction, unlike `the third`.
  const bool indefinite = phrase.size() < text.size() && to_lower(text[0]) == 'a';
  const std::string in_digits = indefinite ? std::string() : with_leading_digits(phrase);
  const std::string_view counted = in_digits.empty() ? phrase : in_digits;
  if (counted.data() != text.data() && is_digit(char_at(counted, 0))) {
    if (std::optional<Key> count = formula_key(counted, matching)) return std::move(*count);
  }
  std::string prose = prose_key(phrase);
  if (std::optional<Key> date = calendar_key(prose)) return std::move(*date);
  return {std::move(prose), {}};
}

}  // namespace

Key key_of(std::string_view answer, Matching matching) {
  const std::string_view text = trimmed(answer);
  if (text.empty()) return {};
  if (matching == Matching::exact) return {std::string(answer), {}};
  ShortcutBuffer buffer;
  if (const std::string_view value = shortcut_value(text, buffer); !value.empty()) {
    return {std::string(value), {}};
  }
  return key_by_grammar(text, matching);
}

}  // namespace tact::answers
