#include "text/prose.hpp"

#include "answers/choice.hpp"
#include "text/confidence.hpp"
#include "text/option.hpp"
#include "text/sentence.hpp"

namespace tact::text {
namespace {

constexpr std::size_t sentence_words = 3;
// Enough to tell an explanation by, which keeps a line of many clauses from costing more.
constexpr std::size_t explanation_reach = 160;

// Whether a full stop after this text marks an abbreviation or an initial.
bool ends_abbreviated(Text text) {
  const Text word = last_word(text);
  if (word.size() == 1) {
    const Text before = text.substr(0, text.size() - 1);
    const Text name = last_word(trim_back(before, " "));
    return before.empty() || trim_back(before, " ").ends_with('.') ||
           (is_upper(word[0]) && is_upper(char_at(name, 0)) &&
            !is_any(name, {"option", "choice", "vitamin", "war"}));
  }
  return is_any(word, {"mr", "mrs", "ms", "dr", "st", "mt", "vs", "prof", "approx", "sq"});
}

// Whether an aside or a reason starts here, after an answer.
bool starts_explanation(Text before, Text rest) {
  if (take(rest, {" ("})) {
    const Text aside = rest.substr(0, rest.find(')'));
    return !is_among(last_char(before), "+-*/=^,(") &&
           (count_words(aside) > 0 || aside.find('=') != nowhere || aside.starts_with("≈"));
  }
  if (take(rest, {" - ", " – ", " -- ", " — ", "—", "; "})) return count_words(rest) >= 2;
  if (take(rest, {", "}) &&
      starts_with_any(rest, {"as", "so", "but", "not", "where", "with", "it", "i.e", "given",
                             "meaning", "and it", "and this"})) {
    return true;
  }
  rest = trim_front(rest, " ");
  return starts_with_any(rest, {"because", "since", "which", "due to", "based on", "as shown",
                                "explanation:", "reasoning:", "reason:", "</"});
}

Text first_clause(Text sentence) {
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (const std::size_t maths = maths_length(sentence.substr(at))) {
      at += maths - 1;
    } else if (at > 0 && is_among(sentence[at], " ,;<\xe2") &&
               starts_explanation(sentence.substr(0, at), sentence.substr(at, explanation_reach))) {
      return sentence.substr(0, at);
    }
  }
  return sentence;
}

// Only so does "Janet makes $18 a day" differ from "Around the World in 80 Days".
bool reads_as_sentence(Text clause) {
  std::size_t lower_case_words = 0;
  for (std::size_t at = 1; at + 1 < clause.size(); ++at) {
    if (clause[at - 1] == ' ' && is_lower(clause[at]) && is_lower(clause[at + 1]))
      ++lower_case_words;
  }
  return count_words(clause) >= sentence_words && lower_case_words >= 2 &&
         (lower_case_words + 2 >= count_words(clause) || mentions(clause, {"is", "are", "was"}));
}

}  // namespace

std::size_t count_words(Text text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = first_word(text.substr(at)).size();
    if (length > 1 && !is_among(char_at(text, at - 1), "\\{") &&
        !is_among(char_at(text, at + length), "(^")) {
      ++count;
    }
    at += length > 0 ? length : std::max<std::size_t>(maths_length(text.substr(at)), 1);
  }
  return count;
}

bool is_crisp(Text answer) {
  if (answer.empty()) return false;
  const std::size_t words = count_words(answer);
  return words == 0 || (number_length(answer) > 0 && words < sentence_words) ||
         answers::is_verdict(answer) || option_answer(answer) == answer;
}

bool declines(Text answer) {
  if (answer.size() < Text("n/a").size()) return false;
  // "Please clarify", but not "Please Please Me".
  if (Text rest = answer; take(rest, {"please ", "please, "}) && is_lower(char_at(rest, 0)))
    return true;
  return is_any(answer, {"n/a", "unsure", "no answer", "no idea", "sorry"}) ||
         starts_with_any(answer, {"sorry,", "sorry but", "unable to", "not able to", "not sure"}) ||
         mentions(answer, {"i cannot", "i can't", "i can’t", "i can not", "i don't know",
                           "i don’t know", "i do not", "i don't have", "i don’t have", "i won't",
                           "i apologize", "as an ai", "lo siento"}) ||
         (mentions(answer, {"i", "we"}) &&
          mentions(answer, {"sorry", "unable to", "not able to", "not sure"}));
}

bool is_refusal(Text text) {
  // A bare "Error" is what a failed request leaves.
  return declines(text) || matches(text, "error") ||
         mentions(text, {"sorry", "unable to", "not able to", "not sure", "please"});
}

bool opens_reasoning(Text text) {
  return starts_with_any(
      text,
      {"let me",    "let us",   "let's",         "let’s",          "let x",     "let $",
       "first,",    "first we", "first i",       "first try",      "step",      "we need",
       "we must",   "we start", "we first",      "we can",         "i need",    "i will",
       "i'll",      "to find",  "to solve",      "to determine",   "to answer", "to calculate",
       "okay",      "ok,",      "hmm",           "wait",           "alright",   "sure",
       "certainly", "here is",  "here's",        "now,",           "now we",    "next,",
       "next we",   "suppose",  "consider",      "thinking",       "maybe",     "thank you",
       "thanks",    "hello",    "good question", "great question", "it depends"});
}

bool breaks_off(Text text) {
  text = trim_back(last_line(last_bytes(text, longest_answer)));
  std::ptrdiff_t open = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (ends_with_any(text.substr(at, 2), {"\\{", "\\}"})) {
      ++at;
    } else {
      open += (is_among(text[at], "([{") ? 1 : 0) - (is_among(text[at], ")]}") ? 1 : 0);
    }
  }
  const bool unclosed_maths = text.starts_with("$\\") && maths_length(text) == 0;
  if (open > 0 || unclosed_maths) return true;
  if (is_among(last_char(text), "+-")) return is_among(char_at(text, text.size() - 2), " =");
  const Text word = last_word(text);
  if (!word.empty() && word.size() < text.size() && is_lower(word[0]) &&
      is_any(word, {"and",    "or",    "the",     "an",    "of",   "to",   "is",   "are",
                    "be",     "by",    "for",     "with",  "that", "then", "so",   "but",
                    "we",     "if",    "as",      "at",    "from", "get",  "have", "has",
                    "equals", "gives", "because", "which", "frac", "sqrt", "times"})) {
    return true;
  }
  return ends_with_any(text, {",", ":", ";", "=", "/", "^", "\\", "×", " *"});
}

bool ends_finished(Text text) {
  text = trim_back(text, " \r\n*\")");
  return ends_with_any(text, {".", "!", "。", "$$", "\\]", ".$", ".\\"}) && !text.ends_with("..");
}

std::size_t sentence_length(Text line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_among(line[at], "$\\.\xe3")) continue;
    if (const std::size_t maths = maths_length(line.substr(at))) {
      at += maths - 1;
    } else if (line[at] == '.') {
      const bool spaced = trim_front(line.substr(at + 1), "*\"").starts_with(' ');
      if (spaced && char_at(line, at - 1) != '.' && !ends_abbreviated(line.substr(0, at))) {
        return char_at(line, at + 1) == '"' ? at + 2 : at;
      }
    } else if (line.substr(at).starts_with("。")) {
      return at;
    }
  }
  return line.size();
}

Text leading_answer(Text line) {
  // A line may remark on its confidence twice.
  if (const std::size_t remark = confidence_remark(line); remark != nowhere) {
    line = line.substr(0, std::min(remark, confidence_remark(line.substr(0, remark))));
  }
  line = trim(line);
  if (const Text option = option_answer(line); !option.empty()) return option;
  if (const Text word = first_word(trim_front(line, "*")); answers::is_verdict(word)) {
    const Text rest = trim_front(trim_front(line, "*").substr(word.size()), "*");
    if (starts_with_any(rest, {", ", "!"}) &&
        !starts_with_any(rest.substr(1), {" yes", " no,", " true", " false"})) {
      return word;
    }
  }
  Text clause = trim_back(first_clause(line.substr(0, sentence_length(line))), " ,;");
  if (clause.starts_with("**")) {
    const std::size_t close = clause.find("**", 2);
    if (close != nowhere && clause.find("**", close + 2) == nowhere) {
      const Text bold = clause.substr(2, close - 2);
      const Text rest = trim_front(clause.substr(close + 2), ": ");
      const bool label = bold.ends_with(':') && !rest.empty();
      if (!label) return unwrap(bold);
      clause = rest;
    }
  }
  const Text answer = unwrap(clause);
  if (const Text option = option_answer(answer); !option.empty()) return option;
  // "$\frac{1}{2}$ cup"
  if (const std::size_t maths = maths_length(answer);
      maths > 0 && is_lower(char_at(answer, maths + 1)) && count_words(answer) > 0 &&
      answer.find_first_of("$\\0123456789", maths) == nowhere) {
    return unwrap(answer.substr(0, maths));
  }
  if (!reads_as_sentence(answer)) return answer;
  if (const Text result = sentence_result(answer); !result.empty()) return result;
  const Text name = named_complement(answer);
  return name.empty() ? answer : name;
}

}  // namespace tact::text
