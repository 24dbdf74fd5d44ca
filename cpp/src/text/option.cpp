#include "text/option.hpp"

#include "answers/choice.hpp"
#include "text/prose.hpp"

namespace tact::text {
namespace {

bool is_option(char c) { return c >= 'A' && c <= 'J'; }

// Whether more options follow the first, as in "(A) and (C)", or "J. K." makes it an initial.
bool continues_options(Text rest) {
  rest = trim_front(rest, " *,&/");
  const bool joined = take(rest, {"and ", "or "});
  rest = trim_front(rest, "*(");
  return is_upper(char_at(rest, 0)) &&
         (rest.size() == 1 || is_among(rest[1], ".,)*") || (joined && rest[1] == ' '));
}

// What the brackets hold in "A (1 + r)", but not in "A (Paris)" or "A (54)".
bool is_factor(Text inside) {
  const bool sum = inside.find('+') != nowhere || inside.find(" - ") != nowhere;
  return sum && count_words(inside) == 0 && std::ranges::any_of(inside, is_letter);
}

Text name_part(Text text) {
  const auto in_name = [](char c) { return is_letter(c) || !is_ascii(c) || is_among(c, "-'"); };
  return leading(text, in_name);
}

// What may follow an initial, if nothing but an aside follows it: one word, or a few with capitals.
Text surname(Text text) {
  constexpr int most_parts = 3;
  std::size_t length = name_part(text).size();
  if (count_words(text.substr(0, length)) == 0) return {};
  for (int parts = 1; parts < most_parts && is_upper(text[0]) && char_at(text, length) == ' ' &&
                      is_upper(char_at(text, length + 1));
       ++parts) {
    length += 1 + name_part(text.substr(length + 1)).size();
  }
  const Text name = text.substr(0, length);
  const Text after = trim_front(text.substr(length), " \r");
  const bool ends = after.empty() || starts_with_any(after, {".", "*", "(", "because", ", who"});
  // "The answer is B. Done."
  const bool remark =
      opens_reasoning(name) || answers::is_verdict(name) ||
      is_any(name, {"done",   "correct", "confirmed", "verified",   "final",       "final answer",
                    "easy",   "simple",  "qed",       "definitely", "explanation", "reasoning",
                    "reason", "note",    "the",       "this",       "that",        "it",
                    "in",     "because", "since",     "however",    "therefore",   "so"});
  return ends && !remark ? name : Text();
}

}  // namespace

Text option_letter(Text text) {
  text = trim_front(text, " *");
  const bool named = take(text, {"option ", "choice ", "letter "});
  text = trim_front(text, "*");
  const bool bracketed = take(text, {"(", "["});
  const Text letter = text.substr(0, 1);
  if (letter.empty() || is_letter(char_at(text, 1))) return {};
  Text rest = text.substr(1);
  if (rest.starts_with(". ") && answers::starts_with_species(rest.substr(2))) return {};
  const bool bold = take(rest, {"**"});
  const bool closed = take(rest, {")", "]"});
  if (bracketed && !closed) return {};
  if (!is_option(letter[0]) && !(closed && letter[0] >= 'a' && letter[0] <= 'j')) return {};
  if (trim(rest, " \r.*").empty()) return letter;
  if (continues_options(rest.substr(rest.starts_with(". ") && !closed && !bold ? 1 : 0))) return {};
  if (named || closed || bold) {
    const bool operand = starts_with_any(rest, {" + ", " = ", " * ", " / "});
    return is_among(rest[0], " .,:*") && !operand ? letter : Text();
  }
  if (take(rest, {" - ", " – ", " — "})) return count_words(rest) > 0 ? letter : Text();
  if (take(rest, {" ("})) return is_factor(rest.substr(0, rest.find(')'))) ? Text() : letter;
  return starts_with_any(rest, {". ", ".** ", ": "}) ? letter : Text();
}

Text option_answer(Text text) {
  const Text letter = option_letter(text);
  text = trim_front(text, " *");
  if (letter.data() != text.data() || !text.substr(letter.size()).starts_with(". ")) return letter;
  constexpr std::size_t initial = Text("J. ").size();
  const Text name = surname(text.substr(initial));
  return name.empty() ? letter : text.substr(0, initial + name.size());
}

}  // namespace tact::text
