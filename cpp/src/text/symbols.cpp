#include "text/symbols.hpp"

#include <algorithm>
#include <cstring>

#include "base/utf8.hpp"

namespace tact::text {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint64_t);
constexpr char32_t ascii_end = 0x80;

// Unicode's White_Space, and the four ASCII separators that Python's str.split also takes.
bool is_white_space(char32_t c) {
  if (c < ascii_end) return (c >= '\t' && c <= '\r') || (c >= 0x1c && c <= ' ');
  return c == 0x85 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200a) || c == 0x2028 ||
         c == 0x2029 || c == 0x202f || c == 0x205f || c == 0x3000;
}

// Whether eight bytes are ASCII, with no control character and no space before another. Reads nine.
bool is_collapsed_ascii(const char* bytes) {
  constexpr std::uint64_t ones = 0x0101010101010101ULL;
  std::uint64_t word = 0;
  std::uint64_t next = 0;
  std::memcpy(&word, bytes, word_bytes);
  std::memcpy(&next, bytes + 1, word_bytes);
  const std::uint64_t zero_at_two_spaces = (word ^ (ones * ' ')) | (next ^ (ones * ' '));
  const std::uint64_t two_spaces = (zero_at_two_spaces - ones) & ~zero_at_two_spaces;
  return ((word | (word - ones * ' ') | two_spaces) & (ones * ascii_end)) == 0;
}

}  // namespace

template <class Symbol>
Symbol Symbols<Symbol>::symbol_of(char32_t character) {
  if (sizeof(Symbol) > 1 || character < ascii_end) return static_cast<Symbol>(character);
  const auto index = static_cast<std::size_t>(
      std::find(beyond_ascii_.begin(), beyond_ascii_.end(), character) - beyond_ascii_.begin());
  if (index == ascii_end) {
    overflowed_ = true;
  } else if (index == beyond_ascii_.size()) {
    beyond_ascii_.push_back(character);
  }
  return static_cast<Symbol>(ascii_end + index);
}

template <class Symbol>
Symbol* Symbols<Symbol>::collapse(std::string_view text, Symbol* out) {
  Symbol* const start = out;
  while (!text.empty() && !overflowed_) {
    if (text.front() != ' ') {
      for (; text.size() > word_bytes && is_collapsed_ascii(text.data()); out += word_bytes) {
        std::copy_n(reinterpret_cast<const std::uint8_t*>(text.data()), word_bytes, out);
        text.remove_prefix(word_bytes);
      }
    }
    for (std::size_t taken = 0; taken < word_bytes && !text.empty(); ++taken) {
      const auto [character, bytes] = first_character(text);
      text.remove_prefix(bytes);
      if (!is_white_space(character)) {
        *out++ = symbol_of(character);
      } else if (out != start && out[-1] != ' ') {
        *out++ = ' ';
      }
    }
  }
  if (out == start) return out;
  if (out[-1] == ' ') --out;
  while (out < start + gram_length) *out++ = ' ';
  return out;
}

template <class Symbol>
bool Symbols<Symbol>::assign(std::span<const std::string_view> texts) {
  std::size_t capacity = word_bytes;
  for (const std::string_view text : texts) capacity += std::max(text.size(), gram_length);
  Symbol* const start = room(symbols_, capacity);
  Symbol* out = start;
  ends_.assign(1, 0);
  for (const std::string_view text : texts) {
    out = collapse(text, out);
    ends_.push_back(static_cast<std::size_t>(out - start));
  }
  std::fill_n(out, word_bytes, 0);
  return !overflowed_;
}

template class Symbols<std::uint8_t>;
template class Symbols<char32_t>;

}  // namespace tact::text
