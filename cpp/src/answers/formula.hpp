#pragma once

#include <optional>
#include <string_view>

#include "answers/key.hpp"

namespace tact::answers {

// The key of a mathematical answer; nothing if it is not one, or is past a limit.
// Takes text without markup.
std::optional<Key> formula_key(std::string_view text, Matching matching);

}  // namespace tact::answers
