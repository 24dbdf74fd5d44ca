#pragma once

#include <string>
#include <string_view>

namespace tact::text {

struct Extracted {
  std::string answer;  // no longer than the response; empty if it has none or was cut off
  double confidence;   // as stated, within 0 to 1, or NaN
};

Extracted extract(std::string_view response, bool wants_confidence);

}  // namespace tact::text
