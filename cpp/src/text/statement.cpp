#include "text/statement.hpp"

#include <array>

#include "text/option.hpp"
#include "text/prose.hpp"

namespace tact::text {
namespace {

// Reading only the last few keeps a response that repeats itself for ever from costing more.
constexpr int statements_read = 32;
constexpr std::size_t marker_reach = 80;
constexpr std::size_t firm_words = 6;

struct Marker {
  Text rest;
  bool labelled;
  bool paired = false;       // "Answer and confidence: B, 85%"
  bool conditional = false;  // "If order matters, the answer is 24"
};

// "If the answer is 12" and "my confidence in this answer is 90%" announce nothing.
bool is_aside(Text before) {
  do {
    before = trim_back(before, " *");
  } while (
      take_back(before, {"the", "my", "this", "that", "our", "your", "an", "final", "correct"}));
  return ends_with_any(
      before, {"if",       "whether",   "maybe",    "perhaps", "suppose",       "assume",
               "assuming", "what",      "why",      "unless",  "confidence in", "confidence of",
               "of",       "for",       "check",    "verify",  "checking",      "verifying",
               "wrong",    "incorrect", "previous", "initial", "probability",   "common"});
}

// Takes " is", " would be" or " to the question is".
bool take_copula(Text& rest) {
  if (starts_with_any(rest, {"to", "for"})) {
    const Text line = first_line(rest.substr(0, marker_reach));
    const std::size_t verb = line.find(" is");
    if (verb == nowhere || verb > sentence_length(line)) return false;
    rest.remove_prefix(verb + 1);
  }
  take(rest, {"here ", "therefore ", "then "});
  return take(rest, {"is", "are", "would be", "should be", "must be", "will be", "seems to be",
                     "appears to be", "remains", "是", "为", "は", "es", "est", "ist", "é", "è"});
}

std::optional<Marker> marker_at(Text text, std::size_t at, Text noun) {
  const Text before = last_bytes(text.substr(0, at), marker_reach);
  Text rest = text.substr(at + noun.size());
  take(rest, {"s"});
  if (is_letter(last_char(before)) || (is_letter(noun[0]) && is_letter(char_at(rest, 0))))
    return {};
  Text lead = trim_back(before, " _");
  const bool final = take_back(lead, {"final", "最终"});
  const Text indent = trim_back(lead, " #*_");
  const bool heading = indent.empty() || indent.ends_with('\n');
  const bool chosen = ends_with_any(lead, {"correct", "best", "right", "my"});
  if (is_any(noun, {"option", "choice", "guess"}) && !final && !chosen &&
      !(heading && noun == "guess")) {
    return std::nullopt;
  }
  if (is_aside(before)) return std::nullopt;

  const bool paired = take(rest, {" and confidence"});
  take(rest, {" choice", " option", " letter"});
  rest = trim_front(rest, " *_}");
  if (const std::size_t close = rest.substr(0, marker_reach).find("):");
      rest.starts_with('(') && close != nowhere && close == rest.find(')')) {
    rest.remove_prefix(close + 1);
  }
  if (take(rest, {":", "：", "= "}) ||
      (heading && (rest.empty() || starts_with_any(rest, {"\n", "\r", "- ", "– ", "— "})))) {
    take(rest, {"- ", "– ", "— "});
    return Marker{rest, true, paired};
  }
  const bool hypothetical =
      starts_with_any(rest, {"would be"}) && mentions(last_line(before), {"if"});
  if (hypothetical || !take_copula(rest)) return std::nullopt;
  do {
    rest = trim_front(rest, " ,");
  } while (take(rest, {"therefore", "thus", "indeed", "clearly", "simply", "actually", "still",
                       "definitely", "most likely", "likely", "probably", "just", "exactly"}));
  const bool colon = starts_with_any(trim_front(rest, "*"), {":", "："});
  const Text sentence = trim_front(last_line(before.substr(before.rfind('.') + 1)), " *(");
  return Marker{rest, final || colon, false, starts_with_any(sentence, {"if"})};
}

// "The answer is correct" says something about the answer, and does not give it.
bool is_remark(Text line) {
  return starts_with_any(
      line,
      {"not",     "correct",   "right",     "wrong",    "incorrect", "consistent", "reasonable",
       "valid",   "verified",  "confirmed", "that",     "in",        "to",         "based",
       "given",   "supported", "expected",  "required", "supposed",  "obtained",   "found",
       "derived", "the same",  "one of",    "among",    "clear",     "obvious",    "either",
       "between", "different", "expressed", "rounded",  "also"});
}

// The line or display that holds the answer, from the text after its marker.
Text answer_line(Text rest) {
  for (int lead_ins = 0; lead_ins < 2; ++lead_ins) {
    const Text padded = rest;
    rest = trim_front(rest, " \t\r\n:");
    take(rest, {"："});
    if (starts_with_any(rest, {"** ", "**\n", "**\r", "**:", "} "})) {
      rest = trim_front(rest, " \t\r\n*:}");
    }
    if (starts_with_any(rest, {"```"})) rest = trim_front(rest.substr(first_line(rest).size()));
    if (padded.substr(0, padded.size() - rest.size()).find('\n') != nowhere)
      take(rest, {"- ", "* ", "> "});
    if (starts_with_any(rest, {"$$", "\\["})) return rest.substr(0, maths_length(rest));
    const Text line = trim_back(first_line(rest.substr(0, longest_answer + 1)));
    if (!trim_back(line, "*").ends_with(':') || !option_letter(line).empty()) return line;
    rest.remove_prefix(line.size());
  }
  return rest.substr(rest.size());
}

std::optional<Statement> read_statement(Text text, const Marker& marker) {
  Text line = answer_line(marker.rest);
  const auto end = static_cast<std::size_t>(line.data() - text.data()) + line.size();
  const Statement none{.answer = {}, .end = end, .labelled = marker.labelled, .firm = true};
  if (line.empty()) return none;
  if (line.size() >= longest_answer || (!marker.labelled && is_remark(line))) return std::nullopt;
  if (marker.paired) line = line.substr(0, line.rfind(','));
  if (!marker.labelled && line.ends_with('?')) return std::nullopt;
  const bool hedged = take(line, {"approximately ", "about ", "roughly ", "around "});
  if (hedged && number_length(trim_front(line, "*")) == 0 && maths_length(line) == 0) {
    line = answer_line(marker.rest);
  }

  Text answer = leading_answer(line);
  const bool in_maths = line.find_first_of("$\\") != nowhere;
  if (!in_maths && (!marker.labelled || count_words(answer) > 0)) answer = trim_back(answer, "!");
  const bool runs_to_end = answer.data() + answer.size() == text.data() + text.size();
  // "The answer is unknown" gives up, but "Answer: Unknown" may be one of the choices.
  const bool declined =
      declines(answer) || (!marker.labelled && (answer == "unknown" || answer == "unclear"));
  if (answer.empty() || declined || (runs_to_end && breaks_off(answer))) return none;
  // A template that the response echoes: "Answer: <your answer>".
  if (is_among(answer[0], "<[") && mentions(answer, {"answer", "letter", "number"}))
    return std::nullopt;
  if (count_words(answer) >= 3 && opens_reasoning(answer)) return std::nullopt;
  const bool short_label = marker.labelled && count_words(answer) <= firm_words;
  const Text lead_in = line.substr(0, static_cast<std::size_t>(answer.data() - line.data()));
  const bool direct = !hedged && !marker.conditional && count_words(lead_in) <= 1;
  return Statement{answer, end, marker.labelled, short_label || (direct && is_crisp(answer))};
}

// GSM8K's "#### 7", which is told from a Markdown heading by being a number, or alone and last.
std::optional<Statement> hashes_statement(Text text) {
  const std::size_t at = text.find('#') == nowhere ? nowhere : find_last(text, "####");
  if (at == nowhere) return std::nullopt;
  const Text rest = trim_front(text.substr(at + 4), " ");
  const Text line = trim_back(first_line(rest));
  if (line.empty() || line.size() > longest_answer) return std::nullopt;
  const Text answer = leading_answer(line);
  const bool numbered = is_digit(line[0]) && sentence_length(line) < line.size();
  const bool heading = text.find("##") < at || line.size() < rest.size() || line.ends_with(':') ||
                       mentions(line, {"step", "answer", "solution", "conclusion", "verification",
                                       "check", "explanation", "summary"});
  const bool plain = count_words(line) == 0 && is_crisp(answer);
  if (numbered || !(plain || !heading)) return std::nullopt;
  return Statement{answer, text.size() - rest.size() + line.size(), true, is_crisp(answer)};
}

// "B is the correct answer", "Option B is correct".
std::optional<Statement> inverted_statement(Text text) {
  for (const Text claim : {" is the correct", " is correct", " is the best", " is the answer"}) {
    const std::size_t at = find_last(text, claim);
    if (at == nowhere || ends_with_any(text.substr(0, at), {"i"})) continue;
    const Text before = trim_back(text.substr(0, at), "*)");
    const Text word = last_word(before);
    if (word.size() == 1 && is_upper(word[0]) && !is_aside(before.substr(0, before.size() - 1))) {
      return Statement{word, at, false, true};
    }
  }
  return std::nullopt;
}

std::optional<Statement> last_with_noun(Text text, Text noun) {
  std::optional<Statement> latest;
  int read = 0;
  for (std::size_t at = nowhere;
       read < statements_read && (at = find_last(text, noun, at)) != nowhere;) {
    const auto marker = marker_at(text, at, noun);
    if (!marker) continue;
    ++read;
    const auto statement = read_statement(text, *marker);
    if (statement && statement->firm) {
      // A later phrase that names something still corrects an earlier phrase.
      const bool corrected = latest && !statement->labelled && count_words(latest->answer) <= 3 &&
                             is_upper(latest->answer[0]);
      return corrected ? latest : statement;
    }
    if (!latest) latest = statement;
  }
  return latest;
}

}  // namespace

std::optional<Statement> last_statement(Text text) {
  // Words after hashes may yet be a heading, so any other statement comes first.
  const std::optional<Statement> hashes = hashes_statement(text);
  std::optional<Statement> best = hashes && hashes->firm ? hashes : std::nullopt;
  static constexpr std::array<Text, 5> nouns{"answer", "option", "choice", "guess", "答案"};
  for (const Text noun : nouns) {
    const std::size_t from = best && best->firm ? best->end : 0;
    if (best && best->labelled && best->firm && noun != "answer") break;
    if (auto later = last_with_noun(text.substr(from), noun); later && (!best || later->firm)) {
      later->end += from;
      best = later;
    }
  }
  if (!best) best = inverted_statement(text);
  return best ? best : hashes;
}

std::optional<Statement> foreign_statement(Text text) {
  const std::size_t skipped = text.size() - std::min(text.size(), marker_reach);
  text.remove_prefix(skipped);
  for (const Text noun : {"respuesta", "resposta", "risposta", "réponse", "antwort", "Ответ",
                          "ответ", "答え", "정답"}) {
    std::optional<Statement> statement = last_with_noun(text, noun);
    if (!statement) continue;
    take_back(statement->answer, {"です", "입니다"});
    statement->end += skipped;
    return statement;
  }
  return std::nullopt;
}

}  // namespace tact::text
