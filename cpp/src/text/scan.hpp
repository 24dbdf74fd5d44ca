#pragma once

// Small steps for reading a response. Patterns are in lower case, and match either ASCII case.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace tact::text {

using Text = std::string_view;
using Patterns = std::initializer_list<Text>;

inline constexpr std::size_t nowhere = Text::npos;
inline constexpr Text blanks = " \t\r\n";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool is_among(char c, Text set) {
  return std::any_of(set.begin(), set.end(), [c](char member) { return member == c; });
}

// NUL outside the text, which includes the position before 0.
constexpr char char_at(Text text, std::size_t at) { return at < text.size() ? text[at] : '\0'; }
constexpr char last_char(Text text) { return char_at(text, text.size() - 1); }

constexpr Text last_bytes(Text text, std::size_t count) {
  return text.substr(text.size() - std::min(count, text.size()));
}

constexpr Text trim_front(Text text, Text set = blanks) {
  while (!text.empty() && is_among(text.front(), set)) text.remove_prefix(1);
  return text;
}

constexpr Text trim_back(Text text, Text set = blanks) {
  while (!text.empty() && is_among(text.back(), set)) text.remove_suffix(1);
  return text;
}

constexpr Text trim(Text text, Text set = blanks) { return trim_back(trim_front(text, set), set); }

constexpr Text first_line(Text text) { return text.substr(0, text.find('\n')); }
constexpr Text last_line(Text text) { return text.substr(text.rfind('\n') + 1); }

constexpr Text first_word(Text text) {
  std::size_t length = 0;
  while (is_letter(char_at(text, length))) ++length;
  return text.substr(0, length);
}

constexpr Text last_word(Text text) {
  std::size_t start = text.size();
  while (is_letter(char_at(text, start - 1))) --start;
  return text.substr(start);
}

constexpr bool matches(Text text, Text pattern) {
  return std::equal(text.begin(), text.end(), pattern.begin(), pattern.end(),
                    [](char c, char wanted) { return to_lower(c) == wanted; });
}

constexpr bool is_any(Text text, Patterns patterns) {
  return std::any_of(patterns.begin(), patterns.end(), [&](Text p) { return matches(text, p); });
}

// Removes the first of the patterns that starts the text, unless that would split a word.
constexpr bool take(Text& text, Patterns patterns) {
  for (const Text pattern : patterns) {
    if (!matches(text.substr(0, pattern.size()), pattern)) continue;
    if (is_letter(pattern.back()) && is_letter(char_at(text, pattern.size()))) continue;
    text.remove_prefix(pattern.size());
    return true;
  }
  return false;
}

// The same at the end of the text.
constexpr bool take_back(Text& text, Patterns patterns) {
  for (const Text pattern : patterns) {
    if (!matches(last_bytes(text, pattern.size()), pattern)) continue;
    if (is_letter(pattern[0]) && is_letter(char_at(text, text.size() - pattern.size() - 1)))
      continue;
    text.remove_suffix(pattern.size());
    return true;
  }
  return false;
}

constexpr bool starts_with_any(Text text, Patterns patterns) { return take(text, patterns); }
constexpr bool ends_with_any(Text text, Patterns patterns) { return take_back(text, patterns); }

// Where the pattern last starts, at a position below `limit`.
std::size_t find_last(Text text, Text pattern, std::size_t limit = nowhere);

// Whether any of the patterns stands in the text as whole words.
bool mentions(Text text, Patterns patterns);

// The length of the $...$, $$...$$, \(...\) or \[...\] that starts the text, or 0. Prices are not.
std::size_t maths_length(Text text);

// The length of the plain number that starts the text (-3, $4,310.50, 3/4, 12%, 10:30), or 0.
std::size_t number_length(Text text);

// Without the white space, emphasis, quotes, maths delimiters and full stop around it.
Text unwrap(Text text);

// The part of a response that is addressed to the reader: not its thinking, or its end token.
struct Reply {
  Text before_thinking;
  Text text;
};

Reply reply_in(Text response);

}  // namespace tact::text
