#pragma once

#include <algorithm>
#include <vector>

#include "answers/lexer.hpp"

// Ways to take a run of tokens apart at its outermost level.
namespace tact::answers {

using Parts = std::vector<Tokens>;

// The stretches between separators that are outside all brackets.
template <typename Test>
Parts split(Tokens tokens, Test is_separator) {
  Parts parts;
  std::size_t start = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].depth != tokens[0].depth || !is_separator(tokens[i])) continue;
    parts.push_back(tokens.subspan(start, i - start));
    start = i + 1;
  }
  parts.push_back(tokens.subspan(start));
  return parts;
}

inline Parts split_at(Tokens tokens, std::string_view separator) {
  return split(tokens, [separator](const Token& token) { return token.is(separator); });
}

template <typename Test>
const Token* find_outermost(Tokens tokens, Test test) {
  for (const Token& token : tokens) {
    if (token.depth == tokens[0].depth && test(token)) return &token;
  }
  return nullptr;
}

// Whether the first token is a bracket that the last one closes.
inline bool is_enclosed(Tokens tokens) {
  return tokens.size() >= 2 && tokens[0].is(Token::Kind::open) &&
         std::ranges::count(tokens, tokens[0].depth, &Token::depth) == 2;
}

inline Tokens inside(Tokens tokens) { return tokens.subspan(1, tokens.size() - 2); }

}  // namespace tact::answers
