#pragma once

#include <optional>
#include <string_view>

#include "answers/key.hpp"

namespace tact::answers {

// The key of an option letter, alone or before its text: `(B)`, `Option B`, `B) Paris`.
// Takes text without markup.
std::optional<Key> choice_key(std::string_view text);

}  // namespace tact::answers
