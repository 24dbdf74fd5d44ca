#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tact::answers {

struct Token {
  enum class Kind : std::uint8_t { end, number, word, greek, function, open, close, mark };

  std::string_view text;  // one spelling for each function and mark
  Kind kind = Kind::end;
  bool spaced = false;     // follows a space
  bool upright = false;    // follows upright_mark
  std::uint8_t depth = 0;  // of the brackets around it; a bracket is outside itself

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is(std::string_view other) const { return text == other; }
  [[nodiscard]] bool is_integer() const;
  [[nodiscard]] bool is_name() const { return is(Kind::word) || is(Kind::greek); }
};

using Tokens = std::span<const Token>;

inline constexpr Token end_token;

inline const Token& token_at(Tokens tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at] : end_token;
}

// A parser's place in its tokens.
class TokenCursor {
 protected:
  explicit TokenCursor(Tokens tokens) : tokens_(tokens) {}

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return token_at(tokens_, at_ + ahead);
  }

  bool accept(std::string_view text) {
    if (!peek().is(text)) return false;
    ++at_;
    return true;
  }

  Tokens tokens_;
  std::size_t at_ = 0;
};

// Takes text without markup. Empty if the text has something that no formula has, such as a leading
// zero, an unknown command or an unmatched bracket. Any closing bracket matches any opening one.
std::vector<Token> tokens_of(std::string_view text);

}  // namespace tact::answers
