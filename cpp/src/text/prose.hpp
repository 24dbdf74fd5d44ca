#pragma once

// Answers in running text. Each function that returns text gives none when it is unsure.

#include <cstddef>

#include "text/scan.hpp"

namespace tact::text {

// Running text that is longer than this is not an answer.
inline constexpr std::size_t longest_answer = 2000;

// Words of two letters or more, outside maths.
std::size_t count_words(Text text);

// A number, an option letter, yes or no, or maths: what could not be part of a remark.
bool is_crisp(Text answer);

// Whether what stands in the place of an answer declines to give one: "N/A", "I don't know".
bool declines(Text answer);

// The same for running text, in which fewer words are enough: "sorry", "unable to".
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

}  // namespace tact::text
