#pragma once

#include <string>
#include <string_view>

namespace tact::answers {

// NFC, with one form for each digit, dash, quote and space, and with no variants of width or font.
// Raised, lowered and fractional characters become LaTeX, since NFKC would turn 10² into 102.
std::string normalised(std::string_view text);

std::string case_folded(std::string_view text);

// A letter, mark or digit in any script.
bool is_word_character(char32_t code);

}  // namespace tact::answers
