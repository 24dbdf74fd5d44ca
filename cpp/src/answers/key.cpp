#include "answers/key.hpp"

#include <optional>

#include "answers/ascii.hpp"
#include "answers/calendar.hpp"
#include "answers/choice.hpp"
#include "answers/formula.hpp"
#include "answers/markup.hpp"
#include "answers/numerals.hpp"
#include "answers/prose.hpp"
#include "answers/unicode.hpp"

namespace tact::answers {
namespace {

// The key of a plain integer or decimal, which is a prefix of it; empty for anything else.
std::string_view plain_number(std::string_view answer) {
  constexpr std::size_t longest = 18;  // so that the grammar would spell it as a decimal too
  const std::size_t start = answer[0] == '-' ? 1 : 0;
  const std::string_view whole = leading(answer.substr(start), is_digit);
  if (whole.empty() || answer.size() > longest || (whole[0] == '0' && whole.size() > 1)) return {};
  if (const std::size_t point = start + whole.size(); point < answer.size()) {
    if (answer[point] != '.' || !consists_of(answer.substr(point + 1), is_digit)) return {};
    while (answer.back() == '0') answer.remove_suffix(1);
    if (answer.back() == '.') answer.remove_suffix(1);
  }
  return answer == "-0" ? "0" : answer;
}

// Whether a run of letters has itself, in lower case, as its key.
bool is_plain_word(std::string_view word, std::string_view lower) {
  return word.size() == 1 ||
         (!is_genotype(word) && !is_number_word(lower) && symbol_named(lower).empty());
}

Key key_by_grammar(std::string_view answer, Matching matching) {
  const std::string plain = consists_of(answer, is_ascii)
                                ? without_markup(answer)
                                : without_markup(trimmed(normalised(answer)));
  const std::string_view text = unwrapped(plain);
  if (std::optional<Key> choice = choice_key(text)) return std::move(*choice);
  if (std::optional<Key> formula = formula_key(text, matching)) {
    // A lone letter has one key, whether it is an option or a variable.
    if (formula->value.size() == 1) formula->value[0] = to_lower(formula->value[0]);
    return std::move(*formula);
  }
  const std::string_view phrase = without_article(text);
  const std::string in_digits = with_leading_digits(phrase);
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
  if (const std::string_view number = plain_number(text); !number.empty()) {
    return {std::string(number), {}};
  }
  if (consists_of(text, is_letter)) {
    std::string lower = lowered(text);
    if (is_plain_word(text, lower)) return {std::move(lower), {}};
  }
  return key_by_grammar(text, matching);
}

}  // namespace tact::answers
