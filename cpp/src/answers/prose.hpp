#pragma once

#include <string>
#include <string_view>

namespace tact::answers {

// These take text without markup.

// The text without regard to case or spacing; empty if it is only question marks and dots.
std::string prose_key(std::string_view text);

std::string_view without_article(std::string_view text);

// Whether case tells this text from another, as in the genotype `Aa` and the element `Co`.
bool keeps_case(std::string_view text);

// The symbol that a word in lower case names (`pi`, `infinity`); empty for any other.
std::string_view symbol_named(std::string_view word);

}  // namespace tact::answers
