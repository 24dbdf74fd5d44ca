#include "base/words.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "base/utf8.hpp"

namespace tact {
namespace {

constexpr std::size_t ascii_block = 32;

bool starts_with_ascii_block(std::string_view text) {
  if (text.size() < ascii_block) return false;
  std::array<std::uint64_t, ascii_block / 8> words;
  std::memcpy(words.data(), text.data(), ascii_block);
  return ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U) == 0;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    while (starts_with_ascii_block(text)) text.remove_prefix(ascii_block);
    text.remove_prefix(leading(text, is_ascii).size());
    if (text.empty()) break;
    const Character character = first_character(text);
    if (character.code >= unicode_end) return false;
    text.remove_prefix(character.bytes);
  }
  return true;
}

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown;
  while (!text.empty() && shown.size() < longest) {
    const auto [code, bytes] = first_character(text);
    const bool visible =
        code < unicode_end &&
        utf8proc_category(static_cast<utf8proc_int32_t>(code)) != UTF8PROC_CATEGORY_CC;
    shown += visible ? text.substr(0, bytes) : "?";
    text.remove_prefix(bytes);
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
