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
  std::string unit;   // `cm`, `base 2`, `x=` or `x=cm`; empty if the value is bare
};

// The `cm` of `x=cm`; empty unless there is both a name and a unit.
constexpr std::string_view unit_after_name(std::string_view unit) {
  const std::size_t equals = unit.find('=');
  return equals == std::string_view::npos ? std::string_view() : unit.substr(equals + 1);
}

// `answer` is valid UTF-8.
Key key_of(std::string_view answer, Matching matching);

}  // namespace tact::answers
