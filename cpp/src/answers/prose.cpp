#include "answers/prose.hpp"

#include "answers/chemistry.hpp"
#include "answers/lexicon.hpp"
#include "answers/markup.hpp"
#include "answers/unicode.hpp"
#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace tact::answers {
namespace {

// Before these words, `A` is a letter or `a` changes the meaning.
constexpr Lexicon<128> words_after_letter(
    "and or nor but not only alone is was has to then than vs versus if in with major minor sharp "
    "flat natural positive negative plus minus times over mod xor few little");

constexpr Lexicon<16> symbol_names("π pi, ∞ infinity inf");

bool is_blank_or_doubt(char c) { return c == ' ' || c == '?' || c == '.'; }

// Letters in pairs: `Aa`, `AAbb`.
bool is_genotype(std::string_view word) {
  if (word.empty() || word.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < word.size(); i += 2) {
    const char letter = to_lower(word[i]);
    // II and XX are more often numerals or chromosomes.
    if (letter != to_lower(word[i + 1]) || !is_lower(letter) || is_among(letter, "ix"))
      return false;
  }
  return true;
}

// Whether the text has a command, a power or a function of one letter, as `O(n)` has.
bool has_formula(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' || text[i] == '^') return true;
    if (text[i] == '(' && is_letter(char_at(text, i - 1)) && !is_letter(char_at(text, i - 2)) &&
        is_ascii(char_at(text, i - 2)) && char_at(text, i - 2) != '\'')
      return true;
  }
  return false;
}

// Whether the text starts with a dot between initials, as in `U.S.A` and `J. K. Rowling`.
bool parts_initials(std::string_view before, std::string_view text) {
  if (text[0] != '.' || !is_letter(char_at(before, before.size() - 1)) ||
      is_alphanumeric(char_at(before, before.size() - 2))) {
    return false;
  }
  const bool spaced = char_at(text, 1) == ' ';
  text.remove_prefix(spaced ? 2 : 1);
  return is_letter(char_at(text, 0)) &&
         (text.size() == 1 || text[1] == '.' || (text[1] == ' ' && !spaced));
}

// Whether the text starts with a mark that is only spacing: `St. Louis`, `King, Jr`, `Spider-Man`.
bool parts_words(std::string_view before, std::string_view text) {
  const auto after_letters = [before](std::size_t count) {
    return before.size() >= count && consists_of(before.substr(before.size() - count), is_letter);
  };
  if (text[0] == '.') return after_letters(1) && char_at(text, 1) == ' ';
  if (text[0] == ',')
    return after_letters(3) && is_alphanumeric(char_at(trimmed(text.substr(1)), 0));
  return text[0] == '-' && after_letters(3) && leading(text.substr(1, 3), is_letter).size() == 3;
}

// Keeps a space only where it separates: between words, between equal marks (`- -`), and in
// `1, 000` or `1 .5`.
std::string respaced(std::string_view text) {
  const std::string_view whole = text;
  std::string out;
  out.reserve(text.size());
  bool after_word = false;
  bool gap = false;
  while (!text.empty()) {
    const Character character = first_character(text);
    const char c = text[0];
    const char last = char_at(out, out.size() - 1);
    const std::string_view before = whole.substr(0, whole.size() - text.size());
    if (parts_initials(before, text)) {
      if (text[1] == ' ') text.remove_prefix(1);
    } else if (c == ' ' || parts_words(before, text)) {
      gap = true;
    } else if (c == '&' && after_word && gap && char_at(text, 1) == ' ') {
      out += " and";
    } else if (c == '{' && is_among(last, "^_") && is_alphanumeric(char_at(text, 1)) &&
               char_at(text, 2) == '}' && !is_digit(char_at(text, 3))) {
      out += text[1];
      text.remove_prefix(2);
      after_word = true;
      gap = false;
    } else if (c != upright_mark) {
      const bool word = is_word_character(character.code);
      const bool splits_number =
          (is_digit(c) && is_among(last, ".,") && is_digit(char_at(out, out.size() - 2))) ||
          (c == '.' && after_word);
      if (gap && ((word && after_word) || c == last || splits_number)) out += ' ';
      out.append(text.substr(0, character.bytes));
      after_word = word;
      gap = false;
    }
    text.remove_prefix(character.bytes);
  }
  return out;
}

}  // namespace

std::string prose_key(std::string_view text) {
  if (consists_of(text, is_blank_or_doubt)) return {};
  const std::string_view exclaimed = text.substr(0, text.find_last_not_of('!') + 1);
  if (exclaimed.size() > 1 && is_letter(exclaimed.back()) && is_letter(*(exclaimed.end() - 2))) {
    text = exclaimed;
  }
  std::string key = respaced(text);
  if (key.starts_with('[') || key.starts_with('{')) std::ranges::replace(key, '"', '\'');
  // In a formula that the grammar could not read, R is still not r.
  if (has_formula(text) || keeps_case(key)) return key;
  key = case_folded(key);
  if (const std::string_view symbol = symbol_named(key); !symbol.empty()) key = symbol;
  return key;
}

std::string_view without_article(std::string_view text) {
  std::string_view rest = text;
  const bool indefinite = take_prefix(rest, "a ");
  if (!indefinite && !take_prefix(rest, "an ") && !take_prefix(rest, "the ")) return text;
  rest = unwrapped(rest);
  const std::string_view word =
      leading(rest, [](char c) { return is_alphanumeric(c) || !is_ascii(c); });
  if (!indefinite) return word.size() > 1 || rest.size() > 2 ? rest : text;
  const bool letter = word.size() < 2 || !is_word_character(first_character(word).code) ||
                      is_digit(word[0]) || words_after_letter.contains(lowered(word));
  return letter ? text : rest;
}

bool keeps_case(std::string_view text) { return is_genotype(text) || is_chemistry_with_case(text); }

std::string_view symbol_named(std::string_view word) { return symbol_names.find(word); }

}  // namespace tact::answers
