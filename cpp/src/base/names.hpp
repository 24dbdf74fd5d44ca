#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/words.hpp"

namespace tact {

// Throws, listing the choices, if `name` is none of them. `what` is the word for one.
inline std::size_t index_of_name(std::string_view name, std::span<const std::string_view> choices,
                                 std::string_view what) {
  const auto found = std::ranges::find(choices, name);
  if (found != choices.end()) return found - choices.begin();
  std::string message =
      "there is no " + std::string(what) + " " + in_quotes(name) + "; choose from";
  for (const std::string_view choice : choices) (message += ' ') += choice;
  throw Error(Fault::argument, message);
}

}  // namespace tact
