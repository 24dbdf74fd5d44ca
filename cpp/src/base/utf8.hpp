#pragma once

#include <utf8proc.h>

#include <cstddef>
#include <string_view>

#include "base/ascii.hpp"

namespace tact {

inline constexpr char32_t unicode_end = 0x110000;

struct Character {
  char32_t code;
  std::size_t bytes;
};

// `text` is not empty. A byte that is not UTF-8 is a character of its own, numbered past Unicode.
inline Character first_character(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  if (is_ascii(text[0])) return {bytes[0], 1};
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(bytes, std::ssize(text), &code);
  if (length < 1) return {unicode_end + bytes[0], 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

}  // namespace tact
