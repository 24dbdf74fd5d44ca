#pragma once

// Answers that a response sets apart in LaTeX, tags or JSON. Each function gives nothing if the
// markup is absent, and an empty answer if it was cut off.

#include <cstddef>
#include <optional>
#include <string>

#include "text/scan.hpp"

namespace tact::text {

struct Boxed {
  std::string answer;
  std::size_t end = 0;
};

// The last \boxed or \fbox, with those that stand in one list with it.
std::optional<Boxed> boxed_answer(Text text);

// The content of the last <answer> element.
std::optional<Text> tagged_answer(Text text);

// The value of the last "final_answer" key, or else of the last "answer".
std::optional<std::string> json_answer(Text text);

}  // namespace tact::text
