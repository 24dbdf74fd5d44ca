#pragma once

#include <string>

#include "text/scan.hpp"

namespace tact::text {

// The part of a response that is addressed to the reader: not its thinking, or its end token.
struct Reply {
  Text before_thinking;
  Text text;
};

Reply reply_in(Text response);

// The text with a plain space for each no-break or thin one. `storage` holds it if there are any.
Text with_plain_spaces(Text text, std::string& storage);

}  // namespace tact::text
