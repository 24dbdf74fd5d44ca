#pragma once

#include <optional>
#include <string_view>

#include "answers/key.hpp"

namespace tact::answers {

// The key of a date whose month is named (`4th of July, 1776`), or of a time such as `9:30 p.m`.
// Takes the key that the answer has as prose.
std::optional<Key> calendar_key(std::string_view prose);

}  // namespace tact::answers
