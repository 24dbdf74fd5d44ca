#pragma once

#include <optional>
#include <string_view>

#include "answers/key.hpp"

namespace tact::answers {

// Yes, no, true or false, in any case.
bool is_verdict(std::string_view word);

// Whether the text starts with the second name of a well-known species: the `coli` of `E. coli`.
bool starts_with_species(std::string_view text);

// The key of an option letter, alone or before its text: `(B)`, `Option B`, `B) Paris`.
// Takes text without markup.
std::optional<Key> choice_key(std::string_view text);

}  // namespace tact::answers
