#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tact::answers {

// Numbered as the C API's.
enum class Matching : std::uint8_t { merge = 1, ordered = 2, exact = 3 };

// What an answer means, whatever its spelling. Neither part holds a tab unless matching is exact.
struct Key {
  std::string value;  // empty if there is no answer
  std::string unit;   // a unit, a base or the `x` of `x =`; empty if the value is bare
};

// `answer` is valid UTF-8.
Key key_of(std::string_view answer, Matching matching);

}  // namespace tact::answers
