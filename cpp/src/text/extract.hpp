#pragma once

#include <string>
#include <string_view>

namespace tact::text {

// A response's final answer, never longer than the response. Empty if it has none or was cut off.
std::string extract_answer(std::string_view response);

// The confidence that a response states, within 0 to 1, or NaN.
double extract_confidence(std::string_view response);

}  // namespace tact::text
