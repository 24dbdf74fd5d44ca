#include "answers/key.hpp"

namespace tact::answers {

Key key_of(std::string_view answer, Matching matching) {
  constexpr std::string_view blanks = " \t\n\v\f\r";
  const auto first = answer.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  if (matching == Matching::exact) return {std::string(answer), {}};
  return {std::string(answer.substr(first, answer.find_last_not_of(blanks) + 1 - first)), {}};
}

}  // namespace tact::answers
