#pragma once

// The options of a multiple-choice question. Each function gives no text if there is no option.

#include "text/scan.hpp"

namespace tact::text {

// The letter of "(B) Paris", "B. Paris", "**B**" or "option B".
Text option_letter(Text text);

// The same, but "J. Smith" stays whole, since its letter may be an initial. Its key still joins
// "J".
Text option_answer(Text text);

}  // namespace tact::text
