#pragma once

#include <array>
#include <string_view>

namespace tact::answers {

using ShortcutBuffer = std::array<char, 32>;

// The value that the grammar would give a plain number, fraction, word or linear form such as
// `2n + 1`, as a view of the answer or of the buffer. Empty for any other bytes.
std::string_view shortcut_value(std::string_view answer, ShortcutBuffer& buffer);

}  // namespace tact::answers
