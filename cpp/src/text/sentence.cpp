#include "text/sentence.hpp"

#include "base/scratch.hpp"
#include "text/option.hpp"
#include "text/prose.hpp"

namespace tact::text {
namespace {

// Something in a sentence that has a value.
struct Quantity {
  Text value;
  Text before;
  Text after;
  bool whole;  // not a piece of a formula or of a name, as in "x + 2", "H2O" or "Apollo 11"
};

bool stands_alone(Text before, Text after) {
  const Patterns operators = {"+",       "-",      "−",    "×",     "÷",     "/",         "^",
                              "<",       ">",      "≤",    "≥",     "√",     "π",         " *",
                              "\\times", "\\cdot", "plus", "minus", "times", "divided by"};
  take(after, {"mm", "cm", "km", "kg", "mg", "ml", "ft", "lbs", "oz", "mph"});
  const bool touches = is_alphanumeric(last_char(before)) || is_among(last_char(before), "_{#") ||
                       is_alphanumeric(char_at(after, 0)) ||
                       starts_with_any(after, {"²", "³", "(", "\\", "*x"});
  after = trim_front(after, " ");
  before = trim_back(before, " ");
  const Text word = last_word(before);
  const bool named = is_upper(char_at(word, 0)) && word.size() < before.size();
  const bool rate = after.starts_with('/') && is_letter(char_at(after, 2));
  const bool described = starts_with_any(after, {"is a", "is an", "is prime", "is composite",
                                                 "is even", "is odd", "is divisible", "is indeed"});
  const bool bullet = before == "-";
  return !touches && !named && !described &&
         !is_any(word, {"step", "option", "case", "problem", "problema", "question"}) &&
         (bullet || !ends_with_any(before, operators)) &&
         (rate || starts_with_any(after, {"times"}) || !starts_with_any(after, operators));
}

// What an equation comes to, unless it has several parts.
Text right_hand_side(Text maths) {
  const std::size_t equals = maths.rfind('=');
  if (equals == nowhere) return maths;
  const bool several = maths.find(", ") < equals || maths.find("\\\\") != nowhere;
  return several || maths.find_first_of("<>") != nowhere ? maths : unwrap(maths.substr(equals + 1));
}

// Whether the figure before this text says how sure something is, as in "95% sure".
bool is_degree_of_belief(Text after) {
  return starts_with_any(
      after, {" sure", " confident", " certain", " confidence", " certainty", " assurance"});
}

// Numbers and maths, except for those in brackets, which are asides.
Scratch<Quantity, 8> quantities_in(Text sentence, std::size_t from) {
  Scratch<Quantity, 8> quantities;
  for (std::size_t at = from; at < sentence.size();) {
    const Text rest = sentence.substr(at);
    if (is_letter(rest[0]) || rest[0] == ' ') {
      ++at;
      continue;
    }
    const std::size_t maths = maths_length(rest);
    const std::size_t length = maths > 0 ? maths : number_length(rest);
    if (length == 0) {
      at += rest[0] == '(' ? std::min(rest.find(')'), rest.size()) : 1;
      continue;
    }
    const Text value =
        maths > 0 ? right_hand_side(unwrap(rest.substr(0, maths))) : rest.substr(0, length);
    const Text before = sentence.substr(0, at);
    const Text after = rest.substr(length);
    // A lone symbol, as in "the value of $x$", only names the result.
    const bool symbol = maths > 0 && value.find_first_of("0123456789\\") == nowhere;
    if (!symbol && !is_degree_of_belief(after)) {
      quantities.push_back({value, before, after, stands_alone(before, after)});
    }
    at += length;
  }
  return quantities;
}

// "After 3 days" and "for the 5 friends" repeat the question.
bool is_circumstance(const Quantity& quantity) {
  const Text before = trim_back(quantity.before, " ");
  return ends_with_any(
             before, {"in",   "after", "for",   "over", "per",  "on",    "from",  "than",   "at",
                      "by",   "among", "all",   "the",  "each", "every", "when",  "during", "first",
                      "last", "these", "those", "his",  "her",  "their", "within"}) ||
         (ends_with_any(before, {"of"}) && !ends_with_any(before, {"total of", "profit of"}));
}

// In "It was written by Austen in 1813", the name is as likely to be the answer as the year.
bool names_someone(Text text) {
  for (const Text link : {" is ", " was ", " by "}) {
    const std::size_t at = text.rfind(link);
    if (at != nowhere && is_upper(char_at(text, at + link.size()))) return true;
  }
  return false;
}

// "It has 3 sides, so it is a triangle" reasons from its number to something else.
bool is_premise(const Quantity& quantity) {
  const std::size_t comma = quantity.after.find(", ");
  return comma != nowhere &&
         starts_with_any(quantity.after.substr(comma + 2),
                         {"so", "making", "therefore", "thus", "hence", "and i"}) &&
         quantity.after.find_first_of("0123456789") == nowhere;
}

// The second figure in "3/8, or 37.5%" and "1/3, or about 0.33".
bool is_restatement(const Quantity& first, const Quantity& second) {
  const Text before = trim_back(second.before, " ");
  return ends_with_any(before, {"or about", "or approximately", "or roughly", "≈"}) ||
         (ends_with_any(before, {"or"}) &&
          first.value.ends_with('%') != second.value.ends_with('%'));
}

// Just past the last equals sign outside maths and brackets, or 0.
std::size_t past_last_equals(Text sentence) {
  std::size_t past = 0;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (sentence[at] == '=') past = at + 1;
    if (sentence[at] == '(') at = std::min(sentence.find(')', at), sentence.size() - 1);
    if (const std::size_t maths = maths_length(sentence.substr(at))) at += maths - 1;
    if (sentence[at] == 'e' && sentence.substr(at).starts_with("equals ")) past = at + 6;
  }
  return past;
}

Text only_bold_span(Text sentence) {
  const std::size_t open = sentence.find("**");
  const std::size_t close = open == nowhere ? nowhere : sentence.find("**", open + 2);
  if (close == nowhere || sentence.find("**", close + 2) != nowhere) return {};
  const Text span = unwrap(sentence.substr(open + 2, close - open - 2));
  const Text before = trim_back(sentence.substr(0, open), " ");
  const bool stated = ends_with_any(before, {"is", "are", "was", "be", "by", "is the", ":"});
  if (const Text option = option_answer(span); !option.empty()) return option;
  return !span.ends_with(':') && (stated || is_crisp(span)) ? span : Text();
}

}  // namespace

Text sentence_result(Text sentence) {
  if (const Text bold = only_bold_span(sentence); !bold.empty()) return bold;
  const std::size_t from = past_last_equals(sentence);
  auto quantities = quantities_in(sentence, from);
  if (quantities.empty()) return {};
  if (from > 0) {
    // "x = 2 or x = 3" has two results, and "= 3x + 2" has no plain one.
    const Text left = trim_back(sentence.substr(0, from), " =");
    const Text name = last_word(left);
    const Text lead = trim_back(left.substr(0, left.size() - name.size()), " ");
    const bool listed =
        name.size() == 1 && lead.find('=') != nowhere && ends_with_any(lead, {"or", "and", ","});
    if (listed || !trim(quantities[0].before.substr(from), " *").empty()) return {};
  }
  const Quantity* result = nullptr;
  for (const Quantity& quantity : quantities) {
    const bool closes_alone = quantities.size() == 1 && count_words(quantity.after) <= 1 &&
                              !names_someone(quantity.before);
    if (is_circumstance(quantity) && !closes_alone) continue;
    if (result != nullptr && is_restatement(*result, quantity)) continue;
    if (!quantity.whole || is_premise(quantity) ||
        (result != nullptr && result->value != quantity.value))
      return {};
    result = &quantity;
  }
  return result == nullptr ? Text() : result->value;
}

Text chosen_option(Text sentence) {
  Text cue = trim_back(sentence, " .!*)");
  const Text letter = last_word(cue);
  if (letter.size() != 1 || option_letter(letter).empty()) return {};
  cue = trim_back(cue.substr(0, cue.size() - 1), " *(");
  const bool named = take_back(cue, {"option", "choice"});
  cue = trim_back(cue, " *");
  const bool chosen = ends_with_any(cue, {"choose", "select", "pick", "go with"}) ||
                      (named && ends_with_any(cue, {"matches", "matching", "corresponds to",
                                                    "corresponding to", "closest to", "is"}));
  return chosen ? letter : Text();
}

Text named_complement(Text sentence) {
  constexpr std::size_t longest_name = 4;
  std::size_t verb = sentence.rfind(" is ");
  if (verb == nowhere) verb = sentence.rfind(" was ");
  if (verb == nowhere) return {};
  const Text name = unwrap(sentence.substr(sentence.find(' ', verb + 1)));
  if (const Text option = option_answer(name); !option.empty()) return option;
  const bool proper = is_upper(char_at(name, 0)) && is_upper(char_at(name, name.rfind(' ') + 1));
  return proper && count_words(name) <= longest_name ? name : Text();
}

}  // namespace tact::text
