#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Character classes that, unlike <cctype>'s, do not depend on the locale.
namespace tact {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

// NUL outside the text, even at the position before 0, which spares a scanner its bounds checks.
constexpr char char_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

// Inlined and unrolled, a constant set becomes a test of one bit.
[[gnu::always_inline]] constexpr bool is_among(char c, std::string_view set) {
#pragma GCC unroll 32
  for (const char member : set) {
    if (member == c) return true;
  }
  return false;
}

// The longest prefix whose characters all pass the test.
template <typename Test>
constexpr std::string_view leading(std::string_view text, Test test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  return text.substr(0, length);
}

template <typename Test>
constexpr bool consists_of(std::string_view text, Test test) {
  return !text.empty() && leading(text, test).size() == text.size();
}

constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(leading(text, is_space).size());
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string concatenated(std::initializer_list<std::string_view> parts) {
  std::string result;
  for (const std::string_view part : parts) result += part;
  return result;
}

inline std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

// Removes `prefix`, which is in lower case, if the text begins with it in either case.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (to_lower(text[i]) != prefix[i]) return false;
  }
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace tact
