#include "text/unmarked.hpp"

#include <string>

#include "answers/choice.hpp"
#include "text/confidence.hpp"
#include "text/option.hpp"
#include "text/prose.hpp"
#include "text/sentence.hpp"

namespace tact::text {
namespace {

constexpr std::size_t bare_words = 6;

// "3 + 4 = 7" or "Total 3 + 4 = 7", but not the equation "2x + 3 = 7".
bool is_worked_sum(Text answer) {
  const Text left = answer.substr(0, answer.find('='));
  return left != answer && is_digit(last_char(trim_back(left, " )"))) &&
         (count_words(left) > 0 || std::none_of(left.begin(), left.end(), is_letter));
}

// A line that is nothing but an answer.
Text bare_answer(Text line) {
  if (line.size() > longest_answer || line.starts_with('#') || line.ends_with('?')) return {};
  if (const Text option = option_answer(line); !option.empty()) return option;
  const Text answer = leading_answer(line);
  if (answers::is_verdict(answer)) return is_refusal(line) ? Text() : answer;
  if (count_words(line) > bare_words || breaks_off(line) || is_refusal(unwrap(line)) ||
      opens_reasoning(trim_front(line, "*")) || (line.ends_with("..") && count_words(line) > 0)) {
    return {};
  }
  // A clause is left to the closing sentence's stricter rules, which ask that it be finished.
  const bool clause =
      mentions(line, {"is", "are", "was", "has", "have", "we", "i", "she", "he", "they", "so",
                      "then", "get", "answer"}) ||
      (line.ends_with('.') && (line.find("ed in ") != nowhere || line.find("ed on ") != nowhere));
  if (clause && count_words(line) > 1 && number_length(line) == 0) return {};
  if (sentence_length(line) + 2 < line.size()) return {};
  if (is_worked_sum(answer)) return sentence_result(answer);
  const bool whole = count_words(line) <= 2 || ends_finished(line) || unwrap(line) == answer ||
                     line.starts_with(answer);
  return whole ? answer : Text();
}

// "B", then a blank line and the reasons.
Text opening_answer(Text text) {
  const Text line = trim_back(first_line(text));
  const Text rest = trim_front(text.substr(line.size()), " \t\r\n*#");
  const Text answer = bare_answer(line);
  if (answer.empty() || !option_letter(first_line(rest.substr(0, longest_answer))).empty())
    return {};
  const bool explained = starts_with_any(rest, {"explanation", "reason", "reasoning", "because"});
  const bool plain = answer.size() == 1 ? !is_digit(answer[0]) || unwrap(line) == answer
                                        : number_length(unwrap(line)) == unwrap(line).size();
  return explained || plain || !option_letter(answer).empty() || answers::is_verdict(answer)
             ? answer
             : Text();
}

// Whether the last line is the number of a next step, where a response is often cut off.
bool ends_on_step_number(Text text) {
  const Text line = last_line(text);
  Text digits = trim(line, " \t*#");
  const bool marked = take_back(digits, {".", ")"});
  if (digits.size() > 2 || !consists_of(digits, is_digit)) return false;
  const int number = std::stoi(std::string(digits));
  if (line.starts_with('#') || (marked && number == 1)) return true;
  const std::string previous = std::to_string(number - 1);
  for (; !text.empty(); text = trim_front(text.substr(first_line(text).size()))) {
    Text start = trim_front(text, " \t*#");
    take(start, {"step "});
    if (take(start, {previous}) && take(start, {".", ")", ":"}) && !is_digit(char_at(start, 0)))
      return true;
  }
  return false;
}

// A number, a letter or a bold phrase on a line of its own, after finished reasoning.
Text closing_line_answer(Text text) {
  if (text.ends_with("\n```")) {
    const Text code = trim_back(text, "`\r\n");
    const Text before = trim_back(code.substr(0, code.size() - last_line(code).size()));
    const Text lead_in =
        trim_back(before.substr(0, before.size() - last_line(before).size()), " \r\n*:");
    const bool output = last_line(before).starts_with("```") &&
                        ends_with_any(lead_in, {"output", "output is", "output will be", "prints",
                                                "result is", "returns"});
    return output && last_line(code).size() <= longest_answer ? trim(last_line(code)) : Text();
  }
  const Text line = trim_front(last_line(text));
  const Text before = trim_back(text.substr(0, text.size() - line.size()));
  if (line.size() > longest_answer || !(ends_finished(before) || before.ends_with(':'))) return {};
  const Text value = unwrap(line);
  if (const Text letter = option_letter(line); !letter.empty()) {
    const bool listing = !option_letter(last_line(last_bytes(before, longest_answer))).empty();
    return listing || (letter != value && !line.starts_with("**")) ? Text() : option_answer(line);
  }
  if (line.starts_with("**") && line.ends_with("**")) {
    if (Text total = value; take(total, {"total: ", "total = ", "result: "}))
      return sentence_result(total);
    return is_crisp(value) || before.ends_with(':') ? bare_answer(line) : Text();
  }
  const bool number = number_length(value) == value.size();
  return number || answers::is_verdict(value) ? value : Text();
}

// Without a closing offer of help, or a further sentence on its confidence.
Text without_farewell(Text text) {
  for (int sentences = 0; sentences < 2; ++sentences) {
    const Text sentence = last_sentence(text);
    const bool remark = sentence.size() < text.size() && starts_with_any(sentence, {"i"}) &&
                        confidence_remark(sentence) == 0;
    if (!remark &&
        !starts_with_any(trim_front(sentence, " *"),
                         {"let me know", "hope this", "hope that", "i hope", "would you like",
                          "feel free", "do you want", "if you have any", "if you'd like"})) {
      break;
    }
    text = trim_back(text.substr(0, static_cast<std::size_t>(sentence.data() - text.data())));
  }
  return text;
}

bool concludes(Text sentence) {
  return starts_with_any(trim_front(sentence, " *#-"),
                         {"therefore", "thus", "so", "hence", "conclusion", "in conclusion",
                          "in total", "finally", "that means", "this means", "altogether"});
}

// "So no, she cannot" and "Thus the statement is false".
Text closing_verdict(Text sentence) {
  if (!concludes(sentence) || mentions(sentence, {"if", "whether", "which", "assumption"}))
    return {};
  const Text second = first_word(trim_front(sentence.substr(first_word(sentence).size()), " ,*"));
  const Text after = trim_front(
      sentence.substr(static_cast<std::size_t>(second.data() - sentence.data()) + second.size()),
      "*");
  if (is_any(second, {"yes", "no"}) && is_among(char_at(after, 0), ",.!")) return second;
  const Text claim = trim_back(sentence, " .!*");
  const Text last = last_word(claim);
  const bool judged = ends_with_any(trim_back(claim.substr(0, claim.size() - last.size()), " *"),
                                    {"statement is", "claim is"});
  return judged && is_any(last, {"true", "false"}) ? last : Text();
}

// With no working before it, a figure is a remark on an answer that was given in words.
bool follows_working(Text before, Text sentence) {
  if (before.empty() || concludes(sentence) || before.find('=') != nowhere ||
      sentence.find_first_of("=*$\\") != nowhere) {
    return true;
  }
  if (mentions(sentence,
               {"result", "sum", "value", "left", "in all", "the total", "get", "gives", "equals"}))
    return true;
  const bool about_a_subject = starts_with_any(sentence, {"it was", "its", "he was", "she was"});
  return !about_a_subject && std::any_of(before.begin(), before.end(), is_digit);
}

// "The capital is **Canberra**. It was founded in 1913."
Text opening_name(Text text) {
  if (text.size() > longest_answer || text.find('=') != nowhere) return {};
  const Text sentence = text.substr(0, sentence_length(first_line(text)));
  const Text rest = trim_front(text.substr(sentence.size()), " .\r\n");
  if (!starts_with_any(rest, {"it", "its", "he", "his", "she", "her"}) ||
      opens_reasoning(sentence) || is_refusal(sentence) || concludes(last_sentence(text)) ||
      mentions(rest, {"wait", "actually", "however"})) {
    return {};
  }
  const Text bold = sentence.find("**") == nowhere ? Text() : sentence_result(sentence);
  if (is_upper(char_at(bold, 0))) return bold;
  return starts_with_any(sentence, {"the"}) ? named_complement(sentence) : Text();
}

}  // namespace

Text last_sentence(Text text) {
  Text tail = last_bytes(text, longest_answer);
  if (ends_with_any(tail, {"$$", "\\]"})) {
    const std::size_t open = find_last(tail, tail.ends_with('$') ? "$$" : "\\[", tail.size() - 2);
    return open == nowhere ? Text() : tail.substr(open);
  }
  tail = last_line(tail);
  if (tail.size() == longest_answer) tail.remove_prefix(std::min(tail.find(". "), tail.size()));
  for (std::size_t length = 0; (length = sentence_length(tail)) + 3 < tail.size();) {
    tail =
        trim_front(tail.substr(std::max<std::size_t>(length, tail.starts_with('.') ? 1 : 0)), ". ");
    if (length == 0 && tail.starts_with("。")) tail.remove_prefix(Text("。").size());
  }
  return tail;
}

Text closing_sentence_answer(Text text) {
  const Text sentence = last_sentence(text);
  if (const Text verdict = closing_verdict(sentence); !verdict.empty()) return verdict;
  const bool step_number = trim(sentence, "0123456789.").empty();
  if (step_number || is_refusal(sentence) || opens_reasoning(sentence) ||
      mentions(sentence, {"if", "not", "cannot", "can't", "maybe", "perhaps", "might", "let", "try",
                          "whether", "either", "check", "hope"})) {
    return {};
  }
  if (const Text letter = chosen_option(sentence); !letter.empty()) return letter;
  const Text before = text.substr(0, text.size() - sentence.size());
  if (const Text result = sentence_result(trim_back(sentence, ".!")); !result.empty()) {
    const bool stray = is_digit(result[0]) && (!follows_working(before, sentence) ||
                                               mentions(sentence, {"option", "choice"}));
    return stray || is_refusal(first_line(text.substr(0, longest_answer))) ? Text() : result;
  }
  return before.empty() || concludes(sentence) ? named_complement(sentence) : Text();
}

Text unmarked_answer(Text text) {
  const Text tail = last_bytes(text, longest_answer / 4);
  const std::size_t remark = confidence_remark(tail);
  bool finished = false;
  if (remark != nowhere) {
    const std::size_t at = text.size() - tail.size() + remark;
    finished = at > 0;
    text = trim(finished ? text.substr(0, at) : text.substr(first_line(text).size()));
  }
  if (const std::size_t at = text.ends_with("</solution>") ? text.rfind("<solution>") : nowhere;
      at != nowhere) {
    text = text.substr(at + Text("<solution>").size());
    text = trim(text.substr(0, text.rfind('<')));
  }
  if (const Text body = without_farewell(text); body.size() < text.size()) {
    finished = true;
    text = body;
  }
  if (text.empty()) return {};
  if (maths_length(text) == text.size()) return unwrap(text);
  const bool one_line = text.find('\n') == nowhere;
  if (!one_line && ends_on_step_number(text)) return opening_answer(text);
  Text answer = one_line ? bare_answer(text) : closing_line_answer(text);
  if (answer.empty() && !one_line) answer = opening_answer(text);
  if (!answer.empty() || !(finished || ends_finished(text))) return answer;
  answer = opening_name(text);
  return answer.empty() ? closing_sentence_answer(text) : answer;
}

}  // namespace tact::text
