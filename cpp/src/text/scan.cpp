#include "text/scan.hpp"

#include <array>
#include <utility>

namespace tact::text {
namespace {

using Delimiters = std::pair<Text, Text>;

constexpr std::size_t longest_maths = 2000;
constexpr std::size_t scan_block = 32;

// Whether a pattern's first and last bytes fit anywhere in a block. Compilers vectorise this.
bool could_start_in_block(const char* block, Text pattern) {
  constexpr char case_bit = 0x20;
  const char* const ends = block + pattern.size() - 1;
  unsigned char found = 0;
  for (std::size_t i = 0; i < scan_block; ++i) {
    const auto misfit = static_cast<unsigned char>(
        ((block[i] ^ pattern.front()) | (ends[i] ^ pattern.back())) & ~case_bit);
    found |= misfit == 0 ? 1U : 0U;
  }
  return found != 0;
}

bool strip_pair(Text& text, Text open, Text close) {
  if (text.size() < open.size() + close.size() || !text.starts_with(open)) return false;
  if (text.find(close, open.size()) != text.size() - close.size()) return false;
  text = text.substr(open.size(), text.size() - open.size() - close.size());
  return true;
}

}  // namespace

bool take_pattern(Text& text, Text pattern) {
  if (!matches(text.substr(0, pattern.size()), pattern)) return false;
  if (is_letter(pattern.back()) && is_letter(char_at(text, pattern.size()))) return false;
  text.remove_prefix(pattern.size());
  return true;
}

bool take_pattern_back(Text& text, Text pattern) {
  if (!matches(last_bytes(text, pattern.size()), pattern)) return false;
  if (is_letter(pattern[0]) && is_letter(char_at(text, text.size() - pattern.size() - 1)))
    return false;
  text.remove_suffix(pattern.size());
  return true;
}

std::size_t find_last(Text text, Text pattern, std::size_t limit) {
  if (text.size() < pattern.size()) return nowhere;
  const std::size_t starts = text.size() - pattern.size() + 1;
  for (std::size_t end = std::min(limit, starts); end > 0;) {
    const std::size_t begin = end - std::min(end, scan_block);
    if (starts < scan_block || could_start_in_block(text.data() + begin, pattern)) {
      for (std::size_t at = end; at-- > begin;) {
        if (to_lower(text[at]) == pattern[0] && matches(text.substr(at, pattern.size()), pattern)) {
          return at;
        }
      }
    }
    end = begin;
  }
  return nowhere;
}

bool mentions(Text text, Patterns patterns) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter(text[at])) continue;
    const char initial = to_lower(text[at]);
    for (const Text pattern : patterns) {
      if (pattern[0] == initial && starts_with_any(text.substr(at), {pattern})) return true;
    }
    at += first_word(text.substr(at)).size();
  }
  return false;
}

std::size_t delimited_length(Text text) {
  static constexpr std::array<Delimiters, 4> kinds{
      {{"$$", "$$"}, {"$", "$"}, {"\\(", "\\)"}, {"\\[", "\\]"}}};
  text = text.substr(0, longest_maths);
  for (const auto& [open, close] : kinds) {
    if (!text.starts_with(open)) continue;
    std::size_t end = text.find(close, open.size());
    while (end != nowhere && text[end - 1] == '\\') end = text.find(close, end + 1);
    if (end == nowhere) return 0;
    const bool price = open == "$" && is_digit(text[1]) && is_digit(char_at(text, end + 1));
    return price ? 0 : end + close.size();
  }
  return 0;
}

std::size_t number_length(Text text) {
  Text rest = text;
  take(rest, {"-", "−"});
  take(rest, {"$", "\\$", "€", "£", "¥", "₹"});
  take(rest, {"."});
  if (!is_digit(char_at(rest, 0))) return 0;
  while (is_digit(char_at(rest, 0)) ||
         (is_among(char_at(rest, 0), ",./:") && is_digit(char_at(rest, 1)))) {
    rest.remove_prefix(1);
  }
  take(rest, {"%", "\\%", "°", " million", " billion", " trillion", " thousand"});
  return text.size() - rest.size();
}

Text unwrap(Text text) {
  static constexpr std::array<Delimiters, 11> wrappers{{{"$$", "$$"},
                                                        {"$", "$"},
                                                        {"\\(", "\\)"},
                                                        {"\\[", "\\]"},
                                                        {"\"", "\""},
                                                        {"'", "'"},
                                                        {"“", "”"},
                                                        {"`", "`"},
                                                        {"*", "*"},
                                                        {"__", "__"},
                                                        {"_", "_"}}};
  constexpr int deepest = 6;
  for (int depth = 0; depth < deepest; ++depth) {
    const std::size_t length = (text = trim(text)).size();
    if (!ends_with_any(text, {"..", "\\right."})) take_back(text, {".", "。"});
    // Bold often opens before a label and closes after its value, so each end goes alone.
    const bool inner_bold = trim(text, "*").find("**") != nowhere;
    if (!inner_bold) take(text, {"**"});
    if (!inner_bold) take_back(text, {"**"});
    for (const auto& [open, close] : wrappers) {
      if (char_at(text, 0) == open[0] && strip_pair(text, open, close)) break;
    }
    if (text.size() == length) break;
  }
  return trim(text);
}

}  // namespace tact::text
