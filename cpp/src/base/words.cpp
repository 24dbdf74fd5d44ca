#include "base/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace tact {
namespace {

// The length of the first character, or a negative number if it is not UTF-8.
std::ptrdiff_t first_character(std::string_view text, utf8proc_int32_t& character) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                          &character);
}

constexpr std::size_t ascii_block = 32;

bool starts_with_ascii_block(std::string_view text) {
  if (text.size() < ascii_block) return false;
  std::array<std::uint64_t, ascii_block / 8> words;
  std::memcpy(words.data(), text.data(), ascii_block);
  return ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U) == 0;
}

}  // namespace

bool is_utf8(std::string_view text) {
  utf8proc_int32_t character = 0;
  while (!text.empty()) {
    while (starts_with_ascii_block(text)) text.remove_prefix(ascii_block);
    if (text.empty()) break;
    const bool ascii = static_cast<unsigned char>(text.front()) < 0x80;
    const std::ptrdiff_t length = ascii ? 1 : first_character(text, character);
    if (length < 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown;
  while (!text.empty() && shown.size() < longest) {
    utf8proc_int32_t character = 0;
    const std::ptrdiff_t length = first_character(text, character);
    const bool visible = length > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC;
    shown += visible ? text.substr(0, length) : "?";
    text.remove_prefix(std::max<std::ptrdiff_t>(length, 1));
  }
  return text.empty() ? shown : shown + "...";
}

std::string in_quotes(std::string_view text) { return '"' + printable(text) + '"'; }

std::string fixed(double value, int decimals) {
  if (std::isnan(value)) return "-";
  std::array<char, 400> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                            std::chars_format::fixed, decimals)
                  .ptr;
  return {digits.data(), end};
}

std::string signed_fixed(double value, int decimals) {
  return std::string(value > 0 ? "+" : "") + fixed(value, decimals);
}

std::string percent(double fraction) { return fixed(100 * fraction, 1) + "%"; }

std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace tact
