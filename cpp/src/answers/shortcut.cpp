#include "answers/shortcut.hpp"

#include <charconv>
#include <cstdint>
#include <numeric>

#include "answers/numerals.hpp"
#include "answers/prose.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// Any decimal this short has at most 18 places, so the grammar too spells it as a decimal.
constexpr std::size_t longest_shortcut = 18;

// Empty if there is none, or if it has a leading zero.
std::string_view take_integer(std::string_view& text) {
  const std::string_view digits = leading(text, is_digit);
  if (digits.size() > 1 && digits[0] == '0') return {};
  text.remove_prefix(digits.size());
  return digits;
}

std::string_view short_decimal(std::string_view answer) {
  std::string_view rest = answer;
  take_prefix(rest, "-");
  if (take_integer(rest).empty()) return {};
  if (!rest.empty()) {
    if (rest[0] != '.' || !consists_of(rest.substr(1), is_digit)) return {};
    while (answer.back() == '0') answer.remove_suffix(1);
    if (answer.back() == '.') answer.remove_suffix(1);
  }
  return answer == "-0" ? "0" : answer;
}

// 0 if it has more than five digits, whose decimal could have more than 18 places.
std::uint32_t take_small_integer(std::string_view& text) {
  const std::string_view digits = take_integer(text);
  std::uint32_t value = 0;
  for (const char digit : digits) value = value * 10 + static_cast<std::uint32_t>(digit - '0');
  return digits.size() > 5 ? 0 : value;
}

// `3/4` or `-\frac{3}{4}`.
std::string_view short_fraction(std::string_view text, ShortcutBuffer& buffer) {
  char* out = buffer.data();
  if (take_prefix(text, "-")) *out++ = '-';
  const bool latex = text.starts_with("\\frac{") || text.starts_with("\\dfrac{");
  if (latex) text.remove_prefix(text.find('{') + 1);
  const std::uint32_t above = take_small_integer(text);
  if (above == 0 || !take_prefix(text, latex ? "}{" : "/")) return {};
  const std::uint32_t below = take_small_integer(text);
  if (below == 0 || text != (latex ? "}" : "")) return {};

  const auto write = [&](std::uint32_t n) { out = std::to_chars(out, out + 5, n).ptr; };
  const std::uint32_t common = std::gcd(above, below);
  if (1'000'000'000'000'000'000U % (below / common) != 0) {
    write(above / common);
    *out++ = '/';
    write(below / common);
    return {buffer.data(), out};
  }
  write(above / below);
  if (above % below != 0) *out++ = '.';
  for (std::uint32_t rest = above % below; rest != 0; rest = rest * 10 % below) {
    *out++ = static_cast<char>('0' + rest * 10 / below);
  }
  return {buffer.data(), out};
}

// `x+1` or `2n - 3`, but not `2e+3`.
std::string_view short_linear_form(std::string_view answer, ShortcutBuffer& buffer) {
  std::string_view rest = answer;
  const std::string_view coefficient = take_integer(rest);
  const char letter = char_at(rest, 0);
  if (coefficient == "0" || coefficient == "1" || !is_lower(letter) || letter == 'e') return {};
  rest = trimmed(rest.substr(1));
  if (!rest.starts_with('+') && !rest.starts_with('-')) return {};
  rest = trimmed(rest.substr(1));
  if (!consists_of(rest, is_digit) || rest[0] == '0') return {};
  return {buffer.data(),
          std::remove_copy_if(answer.begin(), answer.end(), buffer.data(), is_space)};
}

std::string_view short_word(std::string_view word, ShortcutBuffer& buffer) {
  const std::string_view lower(buffer.data(),
                               std::ranges::transform(word, buffer.data(), to_lower).out);
  const bool plain = word.size() == 1 ||
                     (!keeps_case(word) && !is_number_word(lower) && symbol_named(lower).empty());
  return plain ? lower : std::string_view();
}

}  // namespace

std::string_view shortcut_value(std::string_view answer, ShortcutBuffer& buffer) {
  if (answer.size() > longest_shortcut) return {};
  if (consists_of(answer, is_letter)) return short_word(answer, buffer);
  std::string_view value = short_decimal(answer);
  if (value.empty()) value = short_fraction(answer, buffer);
  return value.empty() ? short_linear_form(answer, buffer) : value;
}

}  // namespace tact::answers
