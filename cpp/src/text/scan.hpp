#pragma once

// Small steps for reading a response. Patterns are in lower case, and match either ASCII case.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "base/ascii.hpp"

namespace tact::text {

using Text = std::string_view;
using Patterns = std::initializer_list<Text>;

inline constexpr std::size_t nowhere = Text::npos;
inline constexpr Text blanks = " \t\r\n";

constexpr char last_char(Text text) { return char_at(text, text.size() - 1); }

constexpr Text last_bytes(Text text, std::size_t count) {
  return text.substr(text.size() - std::min(count, text.size()));
}

[[gnu::always_inline]] constexpr Text trim_front(Text text, Text set = blanks) {
  while (!text.empty() && is_among(text.front(), set)) text.remove_prefix(1);
  return text;
}

[[gnu::always_inline]] constexpr Text trim_back(Text text, Text set = blanks) {
  while (!text.empty() && is_among(text.back(), set)) text.remove_suffix(1);
  return text;
}

[[gnu::always_inline]] constexpr Text trim(Text text, Text set = blanks) {
  return trim_back(trim_front(text, set), set);
}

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

[[gnu::noinline]] bool take_pattern(Text& text, Text pattern);
[[gnu::noinline]] bool take_pattern_back(Text& text, Text pattern);

// The lists below are inlined and unrolled, so that a pattern which does not fit costs a comparison
// with one constant byte, and no list is ever built.

[[gnu::always_inline]] inline bool is_any(Text text, Patterns patterns) {
#pragma GCC unroll 64
  for (const Text pattern : patterns) {
    if (text.size() == pattern.size() && matches(text, pattern)) return true;
  }
  return false;
}

// Removes the first of the patterns that starts the text, unless that would split a word.
[[gnu::always_inline]] inline bool take(Text& text, Patterns patterns) {
  const char initial = to_lower(char_at(text, 0));
  const char second = to_lower(char_at(text, 1));
#pragma GCC unroll 64
  for (const Text pattern : patterns) {
    if (initial == pattern.front() && (pattern.size() == 1 || second == pattern[1]) &&
        take_pattern(text, pattern))
      return true;
  }
  return false;
}

// The same at the end of the text.
[[gnu::always_inline]] inline bool take_back(Text& text, Patterns patterns) {
  const char last = to_lower(last_char(text));
#pragma GCC unroll 64
  for (const Text pattern : patterns) {
    if (last == pattern.back() && take_pattern_back(text, pattern)) return true;
  }
  return false;
}

[[gnu::always_inline]] inline bool starts_with_any(Text text, Patterns patterns) {
  return take(text, patterns);
}
[[gnu::always_inline]] inline bool ends_with_any(Text text, Patterns patterns) {
  return take_back(text, patterns);
}

// Where the pattern last starts, at a position below `limit`.
std::size_t find_last(Text text, Text pattern, std::size_t limit = nowhere);

// Whether any of the patterns stands in the text as whole words.
bool mentions(Text text, Patterns patterns);

// As maths_length, whose test of the first byte spares most calls of this.
std::size_t delimited_length(Text text);

// The length of the $...$, $$...$$, \(...\) or \[...\] that starts the text, or 0. Prices are not.
inline std::size_t maths_length(Text text) {
  return is_among(char_at(text, 0), "$\\") ? delimited_length(text) : 0;
}

// The length of the plain number that starts the text (-3, $4,310.50, 3/4, 12%, 10:30), or 0.
std::size_t number_length(Text text);

// Without the white space, emphasis, quotes, maths delimiters and full stop around it.
Text unwrap(Text text);

}  // namespace tact::text
