#pragma once

#include "text/scan.hpp"

namespace tact::text {

// The answer of a response that announces none.
Text unmarked_answer(Text text);

// The last sentence, with any display that ends it.
Text last_sentence(Text text);

// What the last sentence concludes, if it is plain.
Text closing_sentence_answer(Text text);

}  // namespace tact::text
