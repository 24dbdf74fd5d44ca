#include "answers/formula.hpp"

#include "answers/lexer.hpp"
#include "answers/lexicon.hpp"
#include "answers/limits.hpp"
#include "answers/structure.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<32> approximations("≈ = about approximately approx roughly around exactly");

// Letters with only hyphens, slashes, commas and brackets are words: `no`, `N/A`, `A-C-B`, `b, a`.
// But the cases of the letters in `R - r` tell variables apart.
bool looks_mathematical(Tokens tokens) {
  if (tokens[0].is("-")) return true;
  bool upper = false;
  bool lower = false;
  bool operation = false;
  bool word = false;
  bool greek = false;
  for (const Token& token : tokens) {
    if (token.is(Token::Kind::word)) {
      (is_upper(token.text[0]) ? upper : lower) = true;
      word = word || token.text.size() > 1;
    } else if (token.is("-") || token.is("/")) {
      operation = true;
    } else if (token.is(Token::Kind::greek)) {
      if (token.is("π") || tokens.size() == 1) return true;
      greek = true;
    } else if (token.text.size() > 1 || !is_among(token.text[0], ",()[]{}")) {
      return true;
    }
  }
  return !word && (greek ? upper || lower || operation : upper && lower && operation);
}

// `1,5` and `x = 1,5` may be decimals, and `3,1,2` an ordering.
bool is_digits_and_commas(std::string_view text) {
  text = trimmed(text.substr(text.find('=') + 1));
  take_prefix(text, "-");
  return consists_of(text, [](char c) { return is_digit(c) || c == ','; });
}

}  // namespace

std::optional<Key> formula_key(std::string_view text, Matching matching) {
  // The name of a Greek letter, alone, is a word, and so is `Yes!`.
  const std::string_view word = leading(text, is_letter);
  const bool exclaimed = word.size() > 2 && text.substr(word.size()) == "!";
  if (text.size() > max_parsed_bytes || word.size() == text.size() || exclaimed)
    return std::nullopt;
  const std::vector<Token> all = tokens_of(text);
  Tokens tokens = all;
  if (tokens.size() > 1 && !tokens[1].is_name() &&
      approximations.contains(lowered(tokens[0].text))) {
    tokens = tokens.subspan(1);
  }
  if (tokens.empty() || !looks_mathematical(tokens)) return std::nullopt;
  try {
    return structure_key(tokens, matching == Matching::ordered || is_digits_and_commas(text));
  } catch (const Incomputable&) {
    return std::nullopt;
  }
}

}  // namespace tact::answers
