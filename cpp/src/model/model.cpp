#include "model/model.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace tact {

Method method_named(std::string_view name) {
  const auto* found = std::ranges::find(method_names, name);
  if (found != method_names.end()) return static_cast<Method>(found - method_names.begin());
  std::string message = "there is no rule " + in_quotes(name) + "; choose from";
  for (const std::string_view choice : method_names) (message += ' ') += choice;
  throw Error(Fault::argument, message);
}

}  // namespace tact
