#pragma once

// Answers in running text. Each function that returns text gives none when it is unsure.

#include <cstddef>

#include "text/scan.hpp"

namespace tact::text {

// Running text that is longer than this is not an answer.
inline constexpr std::size_t longest_answer = 2000;

// Words of two letters or more, outside maths.
std::size_t count_words(Text text);

// The letter of "(B) Paris", "B. Paris", "**B**" or "option B".
Text option_letter(Text text);

// A number, an option letter, yes or no, or maths: what could not be part of a remark.
bool is_crisp(Text answer);

bool is_refusal(Text text);

// Whether the text starts as working or small talk does: "Let me", "First,", "Sure".
bool opens_reasoning(Text text);

// Whether the text stops inside brackets, or on a word or sign that nothing ends on.
bool breaks_off(Text text);

// Whether the text ends as a finished sentence or formula does.
bool ends_finished(Text text);

// The length of the first sentence of a line, without its closing mark.
std::size_t sentence_length(Text line);

// The answer that a line starts with, without the explanation or confidence that follows it.
Text leading_answer(Text line);

// The one result that a sentence states: 58 in "She is left with 58 stamps".
Text sentence_result(Text sentence);

// The letter that ends "This matches option B" or "I would choose B".
Text chosen_option(Text sentence);

// The name in "The capital of France is Paris".
Text named_complement(Text sentence);

}  // namespace tact::text
