#include "answers/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace tact::answers {
namespace {

using CodePoint = utf8proc_int32_t;
using CodePoints = std::vector<CodePoint>;

void append_ascii(CodePoints& out, std::string_view text) {
  out.insert(out.end(), text.begin(), text.end());
}

void append_decomposed(CodePoints& out, CodePoint code, int options) {
  std::array<CodePoint, 32> parts;  // NOLINT(*-member-init): the longest decomposition has 18
  const auto count = utf8proc_decompose_char(
      code, parts.data(), parts.size(),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | options), nullptr);
  for (const CodePoint part : std::span(parts).first(std::max<utf8proc_ssize_t>(count, 0))) {
    if (part == U'⁄' && (options & UTF8PROC_COMPAT) != 0) {
      append_ascii(out, "}{");
    } else {
      out.push_back(part == U'−' ? '-' : part);
    }
  }
}

// Unicode keeps every script's digits together, in order from zero.
CodePoint ascii_digit(CodePoint code) {
  CodePoint zero = code;
  while (utf8proc_category(zero - 1) == UTF8PROC_CATEGORY_ND) --zero;
  return '0' + (code - zero) % 10;
}

// Null if the character has no plainer equivalent.
const char* plain_equivalent(CodePoint code) {
  const auto among = [code](std::u32string_view set) {
    return set.find(static_cast<char32_t>(code)) != std::u32string_view::npos;
  };
  if (among(U"\u00AD\u200B\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF")) return "";
  if (among(U"\u0085\u2028\u2029")) return " ";
  if (among(U"‐‑‒–—−")) return "-";
  if (among(U"‘’′")) return "'";
  if (among(U"“”„«»")) return "\"";
  if (among(U"⁄∕")) return "/";
  if (among(U"。٫")) return ".";
  if (among(U"、،٬")) return ",";
  if (code == U'…') return "...";
  if (code == U'٪') return "%";
  return nullptr;
}

// Marks are put in order here because utf8proc takes quadratic time over a long run of them.
std::string composed(CodePoints codes) {
  const auto rank = [](CodePoint code) {
    return code < 0x300 ? 0 : utf8proc_get_property(code)->combining_class;
  };
  for (auto first = codes.begin(); first != codes.end();) {
    const auto last = std::find_if(first, codes.end(), [&](CodePoint c) { return rank(c) == 0; });
    if (last - first > 1) {
      std::stable_sort(first, last, [&](CodePoint a, CodePoint b) { return rank(a) < rank(b); });
    }
    first = last == codes.end() ? last : last + 1;
  }
  const auto count = static_cast<utf8proc_ssize_t>(codes.size());
  codes.push_back(0);  // utf8proc writes UTF-8 in place, with a terminator
  const auto bytes = utf8proc_reencode(
      codes.data(), count, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  return {reinterpret_cast<const char*>(codes.data()),  // NOLINT(*-reinterpret-cast)
          static_cast<std::size_t>(std::max<utf8proc_ssize_t>(bytes, 0))};
}

// `previous` is the decomposition type of the character before. Returns this one's.
int append_normalised(CodePoints& out, CodePoint code, int previous) {
  const utf8proc_property_t& property = *utf8proc_get_property(code);
  const int type = property.decomp_type;
  if (const char* plain = plain_equivalent(code)) {
    append_ascii(out, plain);
  } else if (property.category == UTF8PROC_CATEGORY_ZS) {
    out.push_back(' ');
  } else if (property.category == UTF8PROC_CATEGORY_ND) {
    out.push_back(ascii_digit(code));
  } else if (code == U'º' || code == U'˚') {
    out.push_back(U'°');
  } else if (type == UTF8PROC_DECOMP_TYPE_SUPER || type == UTF8PROC_DECOMP_TYPE_SUB) {
    if (type == previous) {
      out.pop_back();
    } else {
      append_ascii(out, type == UTF8PROC_DECOMP_TYPE_SUPER ? "^{" : "_{");
    }
    append_decomposed(out, code, UTF8PROC_COMPAT);
    out.push_back('}');
    return type;
  } else if (type == UTF8PROC_DECOMP_TYPE_FRACTION) {
    append_ascii(out, "\\frac{");
    append_decomposed(out, code, UTF8PROC_COMPAT);
    out.push_back('}');
  } else {
    // Circled digits would run together, and ℝ is not R.
    const bool distinct = type == UTF8PROC_DECOMP_TYPE_CIRCLE ||
                          std::u32string_view(U"ℂℕℚℝℤℏ").find(static_cast<char32_t>(code)) !=
                              std::u32string_view::npos;
    append_decomposed(out, code, distinct ? 0 : UTF8PROC_COMPAT);
  }
  return 0;
}

template <typename Append>
std::string transformed(std::string_view text, Append append) {
  CodePoints codes;
  codes.reserve(text.size() + 8);
  while (!text.empty()) {
    const Character character = first_character(text);
    append(codes, static_cast<CodePoint>(character.code));
    text.remove_prefix(character.bytes);
  }
  return composed(std::move(codes));
}

}  // namespace

std::string normalised(std::string_view text) {
  int previous = 0;
  return transformed(text, [&previous](CodePoints& out, CodePoint code) {
    if (code < 0x80) out.push_back(code);
    previous = code < 0x80 ? 0 : append_normalised(out, code, previous);
  });
}

std::string case_folded(std::string_view text) {
  if (consists_of(text, is_ascii)) return lowered(text);
  return transformed(text, [](CodePoints& out, CodePoint code) {
    append_decomposed(out, code, UTF8PROC_CASEFOLD);
  });
}

bool is_word_character(char32_t code) {
  if (code < 0x80) return is_alphanumeric(static_cast<char>(code));
  const utf8proc_category_t category = utf8proc_category(static_cast<CodePoint>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

}  // namespace tact::answers
