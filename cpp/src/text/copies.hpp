#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tact::text {

// For each of one question's texts, the index of the first text in its group of copies. Two texts
// are linked when their character 5-grams, white space collapsed, have a Jaccard similarity of at
// least 0.95. A blank text is never a copy. Bytes that are not UTF-8 are compared as they are.
void find_copies(std::span<const std::string_view> texts, std::span<std::int32_t> first_copy);

}  // namespace tact::text
