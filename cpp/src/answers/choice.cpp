#include "answers/choice.hpp"

#include "answers/lexicon.hpp"
#include "answers/markup.hpp"
#include "answers/prose.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<16> conjunctions("and or nor vs is");
constexpr Lexicon<8> verdicts("yes no true false");
constexpr Lexicon<64> species(
    "coli elegans faecalis faecium histolytica difficile botulinum tetani perfringens albicans "
    "jejuni diphtheriae trachomatis subtilis cereus anthracis pertussis burgdorferi fragilis "
    "thaliana aegypti afarensis melanogaster rerio pylori influenzae sapiens erectus habilis");
constexpr Lexicon<32> reason_openers("because since it he she they there this that the");

struct Label {
  char letter = '\0';
  char closer = '\0';  // one of `)].:`, or NUL
  std::string_view rest;
};

// A lone letter with any brackets and punctuation; no letter if the text begins otherwise.
Label leading_label(std::string_view text) {
  const char open = is_among(char_at(text, 0), "([") ? text[0] : '\0';
  if (open != '\0') text = trimmed(text.substr(1));
  if (text.starts_with(upright_mark)) text.remove_prefix(1);
  if (leading(text, is_alphanumeric).size() != 1 || !is_letter(text[0])) return {};
  Label label{.letter = text[0], .rest = text.substr(1)};
  if (open != '\0') label.rest = trimmed(label.rest);
  if (is_among(char_at(label.rest, 0), ")].:")) {
    label.closer = label.rest[0];
    label.rest.remove_prefix(1);
  }
  if (open != '\0' && label.closer != (open == '(' ? ')' : ']')) return {};
  if (label.closer == ')' && is_among(char_at(label.rest, 0), ".:")) label.rest.remove_prefix(1);
  return label;
}

bool is_option_letter(char letter) { return to_lower(letter) >= 'a' && to_lower(letter) <= 'j'; }

bool ends_label(std::string_view rest) {
  return rest.empty() || is_among(rest[0], " ,;") || rest[0] == upright_mark;
}

// As in `(A) or (C)`, `(a) 5 (b) 6`, `(i) 5 (ii) 6` and `C. S. Lewis`.
bool names_another_option(std::string_view text, char closer) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i > 0 && text[i - 1] != ' ' && text[i - 1] != upright_mark) continue;
    std::string_view numeral = text.substr(i);
    take_prefix(numeral, "(");
    if (take_prefix(numeral, "ii)")) return true;
    const Label label = leading_label(text.substr(i));
    if (label.closer != closer || !ends_label(label.rest)) continue;
    if (closer == '.' ? is_upper(label.letter) : is_option_letter(label.letter)) return true;
  }
  return false;
}

// `A, C`, `(A) and (C)` or `A, B, and D`, as letters in the order given.
std::optional<Key> several_options(std::string_view text) {
  Key key;
  do {
    const Label label = leading_label(text);
    if (!is_upper(label.letter) || !is_option_letter(label.letter)) return std::nullopt;
    if (!key.value.empty()) key.value += ',';
    key.value += to_lower(label.letter);
    text = label.rest;
    if (text.empty()) return key;
  } while (take_prefix(text, ", and ") || take_prefix(text, " and ") || take_prefix(text, " & ") ||
           take_prefix(text, ", ") || take_prefix(text, ","));
  return std::nullopt;
}

// `No, it is not`, but not `yes, but not always` or `true, false`.
std::optional<Key> explained_verdict(std::string_view text) {
  const std::string_view word = leading(text, is_letter);
  text.remove_prefix(word.size());
  if (!take_prefix(text, ", ") || !reason_openers.contains(lowered(leading(text, is_letter)))) {
    return std::nullopt;
  }
  return is_verdict(word) ? std::optional(Key{lowered(word), {}}) : std::nullopt;
}

}  // namespace

bool is_verdict(std::string_view word) {
  return word.size() <= 5 && verdicts.contains(lowered(word));
}

bool starts_with_species(std::string_view text) {
  return species.contains(leading(text, is_letter));
}

std::optional<Key> choice_key(std::string_view text) {
  const bool announced = take_prefix(text, "option ") || take_prefix(text, "choice ");
  const Label label = leading_label(text);
  if (label.letter == '\0') return explained_verdict(text);
  Key key{std::string(1, to_lower(label.letter)), {}};
  if (label.rest.empty()) return key;
  if (!is_option_letter(label.letter)) return std::nullopt;
  if (std::optional<Key> several = several_options(text)) return several;

  std::string_view rest = label.rest;
  char closer = label.closer;
  if (closer == '\0') {
    // `B - Paris` and `B (Paris)`, but not `B - A`.
    const bool dash = take_prefix(rest, " - ");
    const bool aside = !dash && rest.ends_with(')') && take_prefix(rest, " (");
    if (aside) rest.remove_suffix(1);
    const bool words = leading(rest, is_letter).size() > 3 && !is_among('(', rest);
    if (!is_upper(label.letter) || !(dash || aside) || !(words || announced)) return std::nullopt;
    closer = '.';
  } else if (rest[0] != ' ' && rest[0] != upright_mark) {
    // `(B)12` and `(B)Paris`, but not `(a)(b)` or `(E)-2-butene`.
    const bool plain = is_digit(rest[0]) || leading(rest, is_letter).size() > 3;
    if (closer != ')' || !plain) return std::nullopt;
  }
  rest = unwrapped(rest);
  const std::string_view word = leading(rest, is_letter);
  if (rest.empty() || is_among(rest[0], "+*/=^,&") || conjunctions.contains(lowered(word)) ||
      names_another_option(rest, closer)) {
    return std::nullopt;
  }
  // `A. Lincoln` may be a name, and `A: 5` a reply. With its text as the unit, each stays apart
  // from its like and yet joins a bare `A`.
  if ((closer == '.' || closer == ':') && !announced) {
    if (starts_with_species(rest)) return std::nullopt;
    key.unit = prose_key(without_article(rest));
  }
  return key;
}

}  // namespace tact::answers
