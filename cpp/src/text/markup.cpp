#include "text/markup.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <vector>

namespace tact::text {
namespace {

struct Box {
  std::size_t begin;
  std::size_t end;  // nowhere if it is never closed
  Text content;
};

// Reads a box's argument, which starts at `at`.
Box read_box(Text text, std::size_t begin, std::size_t at) {
  at = text.size() - trim_front(text.substr(at), " ").size();
  if (at < text.size() && text[at] != '{') {
    const Text bare = text.substr(at, number_length(text.substr(at)));
    return {begin, at + bare.size(), bare};
  }
  std::size_t depth = 0;
  for (std::size_t i = at; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '{') {
      ++depth;
    } else if (text[i] == '}' && --depth == 0) {
      return {begin, i + 1, trim(text.substr(at + 1, i - at - 1))};
    }
  }
  return {begin, nowhere, {}};
}

bool follows_confidence_label(Text before) {
  return ends_with_any(trim_back(last_bytes(before, 40), " \n:=*$\\([{}"),
                       {"confidence", "confidence is", "confidence score", "confidence level"});
}

// The last box that is neither empty, as in an echo of the prompt, nor a confidence.
std::optional<Box> last_box(Text text) {
  for (std::size_t at = nowhere; (at = find_last(text, "box", at)) != nowhere;) {
    const Text before = text.substr(0, at);
    const std::size_t begin = at - (before.ends_with("\\f") ? 2 : 1);
    Text rest = text.substr(std::min(begin, at));
    if (!take(rest, {"\\boxed", "\\fbox"})) continue;
    const Box box = read_box(text, begin, text.size() - rest.size());
    text = text.substr(0, begin);
    if (box.end == nowhere || !(box.content.empty() || follows_confidence_label(text))) return box;
  }
  return std::nullopt;
}

// Whether the text between two boxes is no more than "$, $", " and " or ", y = ".
bool joins_boxes(Text gap) {
  bool joined = gap.find('\n') == nowhere && gap.find('=') == nowhere;
  while (!(gap = trim_front(gap, " \t\r\n$*{}~")).empty()) {
    if (take(gap,
             {"\\(", "\\)", "\\[", "\\]", "\\quad", "\\qquad", "\\text", "\\,", "\\;", "\\ "})) {
      continue;
    }
    if (take(gap, {",", ";", "and", "or"})) {
      joined = true;
      continue;
    }
    const Text after_name = trim_front(gap.substr(1), " _0123456789");
    if (!is_letter(gap[0]) || !after_name.starts_with('=')) return false;
    gap = after_name.substr(1);
  }
  return joined;
}

std::optional<char32_t> take_code_unit(Text& text) {
  constexpr std::size_t length = 6;
  if (text.size() < length || !text.starts_with("\\u")) return std::nullopt;
  std::uint32_t unit = 0;
  const char* const end = text.data() + length;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return std::nullopt;
  text.remove_prefix(length);
  return unit;
}

void append_code_point(char32_t unit, Text& rest, std::string& out) {
  Text after = rest;
  if (const auto low = take_code_unit(after); low && unit >> 10U == 0x36 && *low >> 10U == 0x37) {
    unit = 0x10000 + ((unit & 0x3ffU) << 10U) + (*low & 0x3ffU);
    rest = after;
  }
  auto point = static_cast<utf8proc_int32_t>(unit);
  if (!utf8proc_codepoint_valid(point)) point = 0xfffd;
  std::array<utf8proc_uint8_t, 4> bytes{};
  out.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

// Models often leave LaTeX's backslashes undoubled, so "\frac" and "\times" stay as they are, where
// a JSON parser would refuse the text or read control characters.
std::optional<std::string> take_json_string(Text& text) {
  const char quote = text[0];
  text.remove_prefix(1);
  std::string value;
  while (!text.empty() && text[0] != quote) {
    if (text[0] != '\\') {
      value += text[0];
      text.remove_prefix(1);
    } else if (const auto unit = take_code_unit(text)) {
      append_code_point(*unit, text, value);
    } else {
      text.remove_prefix(1);
      const char escaped = char_at(text, 0);
      const bool latex = starts_with_any(text, {"text", "textbf", "times", "theta", "tan", "tau",
                                                "tfrac", "to", "right", "rho", "ne", "neq", "nu"});
      if (latex || !is_among(escaped, "\\/\"'nrt")) {
        value += '\\';
        continue;
      }
      value += escaped == 'n' ? '\n' : is_letter(escaped) ? ' ' : escaped;
      text.remove_prefix(1);
    }
  }
  if (text.empty()) return std::nullopt;
  text.remove_prefix(1);
  return value;
}

// A list of strings loses its brackets and quotes. Any other stays as it is written.
std::string json_list(Text text) {
  Text rest = trim_front(text.substr(1));
  if (rest.starts_with('"')) {
    std::string items;
    while (rest.starts_with('"')) {
      items += (items.empty() ? "" : ", ") + take_json_string(rest).value_or("");
      rest = trim_front(rest, " \t\r\n,");
    }
    return rest.starts_with(']') ? items : "";
  }
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size() && !rest.starts_with(']'); ++i) {
    if (text[i] == '[') ++depth;
    if (text[i] == ']' && --depth == 0) return std::string(text.substr(0, i + 1));
  }
  return {};
}

std::string json_value(Text text) {
  if (is_among(char_at(text, 0), "\"'")) return take_json_string(text).value_or("");
  if (text.starts_with('[')) return json_list(text);
  const std::size_t end = text.find_first_of(",}\n");
  const Text literal = trim(text.substr(0, end));
  const bool absent = end == nowhere || literal == "null" || literal == "None";
  return absent || literal.starts_with('{') ? "" : std::string(literal);
}

}  // namespace

std::optional<Boxed> boxed_answer(Text text) {
  if (text.find('\\') == nowhere) return std::nullopt;
  std::optional<Box> box = last_box(text);
  if (!box) return std::nullopt;
  Boxed boxed{.answer = {}, .end = box->end};
  if (box->end == nowhere) return boxed;

  std::vector<Text> items{box->content};
  for (;;) {
    text = text.substr(0, box->begin);
    if (!ends_with_any(trim_back(text, " \t\r\n$*\\([~"),
                       {",", ";", "and", "or", "}", ")", "=", "quad", "qquad"})) {
      break;
    }
    box = last_box(text);
    if (!box || box->end == nowhere || !joins_boxes(text.substr(box->end))) break;
    if (box->content != items.back()) items.push_back(box->content);
  }
  for (std::size_t i = items.size(); i-- > 0;)
    boxed.answer.append(items[i]).append(i > 0 ? ", " : "");
  return boxed;
}

std::optional<Text> tagged_answer(Text text) {
  if (text.find('<') == nowhere) return std::nullopt;
  for (const Text tag : {"<final_answer", "<answer", "<|begin_of_box|"}) {
    std::size_t at = find_last(text, tag);
    // Past the likes of <answer_confidence>.
    while (at != nowhere && !is_among(char_at(text, at + tag.size()), "> "))
      at = find_last(text, tag, at);
    if (at == nowhere) continue;
    const std::size_t opened = text.find('>', at);
    const Text rest = opened == nowhere ? Text() : text.substr(opened + 1);
    const std::size_t end = std::min(rest.find("</"), rest.find("<|end_of_box|>"));
    if (end == nowhere) return Text();
    const std::size_t closed = find_last(rest, "</answer>");
    return trim(rest.substr(0, closed == nowhere ? end : closed));
  }
  return std::nullopt;
}

std::optional<std::string> json_answer(Text text) {
  if (text.find('{') == nowhere) return std::nullopt;
  std::optional<Text> value;
  for (std::size_t at = nowhere; (at = find_last(text, "answer", at)) != nowhere;) {
    Text rest = text.substr(at + Text("answer").size());
    take(rest, {"_letter", "_choice"});
    if (!take(rest, {"\"", "'"})) continue;
    rest = trim_front(rest);
    if (!rest.starts_with(':')) continue;
    Text before = text.substr(0, at);
    const bool final = take_back(before, {"final_", "final ", "final"});
    take_back(before, {"correct_", "best_"});
    if (!is_among(last_char(before), "\"'")) continue;
    if (final || !value) value = trim_front(rest.substr(1));
    if (final) break;
  }
  return value ? std::optional(json_value(*value)) : std::nullopt;
}

}  // namespace tact::text
