#include "text/reply.hpp"

#include <array>

namespace tact::text {
namespace {

// One way to mark thinking, and where a response uses it.
struct Thinking {
  Text open;
  Text close;
  std::size_t first_tag = nowhere;
  std::size_t last_open = nowhere;
  std::size_t last_close = nowhere;

  void note_tag(Text text, std::size_t at) {
    const bool opens = matches(text.substr(at, open.size()), open);
    if (!opens && !matches(text.substr(at, close.size()), close)) return;
    (opens ? last_open : last_close) = at;
    first_tag = std::min(first_tag, at);
  }
};

auto thinking_in(Text text) {
  std::array<Thinking, 7> kinds{{{"<think>", "</think>"},
                                 {"<thinking>", "</thinking>"},
                                 {"<thought>", "</thought>"},
                                 {"[think]", "[/think]"},
                                 {"<seed:think>", "</seed:think>"},
                                 {"<|begin_of_thought|>", "<|end_of_thought|>"},
                                 {"<|channel|>analysis", "<|channel|>final<|message|>"}}};
  for (const char bracket : {'<', '['}) {
    for (std::size_t at = text.find(bracket); at != nowhere; at = text.find(bracket, at + 1)) {
      if (!is_among(to_lower(char_at(text, at + 1)), "ts/|")) continue;
      for (Thinking& kind : kinds) kind.note_tag(text, at);
    }
  }
  return kinds;
}

Text without_end_tokens(Text text) {
  do {
    text = trim_back(text);
  } while (text.ends_with('>') &&
           take_back(text, {"<|im_end|>", "<|eot_id|>", "<|endoftext|>", "<|end|>", "<|return|>",
                            "<|end_of_solution|>", "<end_of_turn>", "<eos>", "</s>",
                            "<｜end▁of▁sentence｜>"}));
  return text;
}

}  // namespace

Reply reply_in(Text response) {
  take(response, {"\xef\xbb\xbf"});
  const Text text = without_end_tokens(response);
  for (const Thinking& thinking : thinking_in(text)) {
    if (thinking.first_tag == nowhere) continue;
    const bool opened = thinking.last_open != nowhere;
    if (thinking.last_close == nowhere || (opened && thinking.last_open > thinking.last_close))
      return {};
    const bool one_block = thinking.last_open == thinking.first_tag;
    return {.before_thinking = one_block ? trim(text.substr(0, thinking.first_tag)) : Text(),
            .text = trim(text.substr(thinking.last_close + thinking.close.size()))};
  }
  return {.before_thinking = {}, .text = trim(text)};
}

Text with_plain_spaces(Text text, std::string& storage) {
  static constexpr std::array<Text, 3> spaces{"\u00a0", "\u2009", "\u202f"};
  for (const Text space : spaces) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find(space)) != nowhere;
         text.remove_prefix(at + space.size())) {
      plain.append(text.substr(0, at)).push_back(' ');
    }
    if (plain.empty()) continue;
    storage = std::move(plain.append(text));
    text = storage;
  }
  return text;
}

}  // namespace tact::text
