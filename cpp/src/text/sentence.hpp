#pragma once

// What one sentence concludes. Each function gives no text when it is unsure.

#include "text/scan.hpp"

namespace tact::text {

// The one result that a sentence states: 58 in "She is left with 58 stamps".
Text sentence_result(Text sentence);

// The letter that ends "This matches option B" or "I would choose B".
Text chosen_option(Text sentence);

// The name in "The capital of France is Paris".
Text named_complement(Text sentence);

}  // namespace tact::text
