#include "text/extract.hpp"

#include <limits>
#include <optional>

#include "text/confidence.hpp"
#include "text/markup.hpp"
#include "text/prose.hpp"
#include "text/reply.hpp"
#include "text/statement.hpp"
#include "text/unmarked.hpp"

namespace tact::text {
namespace {

// Whether the response took up the question again after an answer, and was cut off in doing so.
bool is_reopened(Text after, bool labelled) {
  after = trim(after);
  if (after.empty() || ends_finished(after)) return false;
  const Text tail = last_bytes(after, longest_answer / 4);
  if (confidence_remark(tail) != nowhere) return false;
  return (!labelled && breaks_off(after)) ||
         mentions(after,
                  {"wait", "hmm", "actually", "alternatively", "let me check", "let me verify",
                   "let me re", "let me double", "let me try", "let me reconsider"});
}

// "40 sheep" restates 40, and "400" does not.
bool restates(Text later, Text earlier) {
  return later.starts_with(earlier) && char_at(later, earlier.size()) == ' ';
}

// A box or a statement, whichever has the last word. Nothing if there is neither.
std::optional<std::string> announced_answer(Text text) {
  std::optional<Boxed> boxed = boxed_answer(text);
  if (boxed && boxed->answer.empty()) return "";
  if (boxed) text.remove_prefix(boxed->end);
  auto statement = last_statement(text);
  if (!statement && !boxed) statement = foreign_statement(text);
  const bool replaces_box = boxed && statement && statement->firm && !statement->answer.empty() &&
                            !restates(statement->answer, boxed->answer) &&
                            (is_crisp(statement->answer) || !is_crisp(boxed->answer));
  if (boxed && !replaces_box) return is_reopened(text, true) ? "" : std::move(boxed->answer);
  if (!statement) return std::nullopt;
  if (statement->answer.empty()) return "";
  const auto end =
      static_cast<std::size_t>(statement->answer.data() - text.data()) + statement->answer.size();
  const Text after = text.substr(end);
  if (is_reopened(after, statement->labelled)) return "";
  // "The answer is 10. No, I miscounted. It is actually 11."
  const bool corrected =
      !statement->labelled && ends_finished(after) &&
      mentions(last_sentence(after), {"is actually", "it's actually", "it should be"});
  const Text correction =
      corrected && is_crisp(statement->answer) ? closing_sentence_answer(text) : Text();
  return std::string(correction.empty() ? statement->answer : correction);
}

// The answer in a tag or a JSON value, which may itself be a box or a sentence.
std::string field_answer(Text field) {
  field = trim(field);
  if (auto announced = announced_answer(field)) return std::move(*announced);
  if (field.size() > longest_answer) return {};
  if (field.find('\n') != nowhere) {
    const Text answer = unmarked_answer(field);
    if (!answer.empty()) return std::string(answer);
  }
  const Text answer = leading_answer(field);
  return declines(answer) ? "" : std::string(answer);
}

std::string reply_answer(Text text) {
  if (text.empty()) return {};
  if (const auto tagged = tagged_answer(text)) return field_answer(*tagged);
  if (const auto value = json_answer(text)) return field_answer(*value);
  if (auto announced = announced_answer(text)) return std::move(*announced);
  const bool other_json = starts_with_any(text, {"{\"", "{\n", "{ \"", "```json"});
  return other_json ? "" : std::string(unmarked_answer(text));
}

}  // namespace

Extracted extract(std::string_view response, bool wants_confidence) {
  const Reply reply = reply_in(response);
  std::string answer;
  std::optional<double> confidence;
  for (const Text part : {reply.text, reply.before_thinking}) {
    if (part.empty()) continue;
    std::string storage;
    const Text text = trim(with_plain_spaces(part, storage));
    if (answer.empty()) answer = reply_answer(text);
    if (wants_confidence && !confidence) confidence = stated_confidence(text);
  }
  if (trim(answer, " .?*-_").empty()) answer.clear();
  return {std::move(answer), confidence.value_or(std::numeric_limits<double>::quiet_NaN())};
}

}  // namespace tact::text
