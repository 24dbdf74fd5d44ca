#pragma once

#include <string>
#include <string_view>

namespace tact::answers {

// Stands before a word that LaTeX set as text, which tells the metre in `\frac12\text{ m}` from a
// variable. No UTF-8 holds this byte.
constexpr char upright_mark = '\xFF';

// Drops the LaTeX and Markdown that only affect looks, and writes named symbols as characters.
// Runs of white space become one space. Commands with a meaning, such as \frac, remain.
std::string without_markup(std::string_view text);

// Drops what surrounds a whole answer: quotes, a label such as `Answer:`, and a full stop.
std::string_view unwrapped(std::string_view text);

// The Greek letter with this name; empty if there is none.
std::string_view greek_letter(std::string_view name);

}  // namespace tact::answers
