#pragma once

#include <cstddef>
#include <optional>

#include "text/scan.hpp"

namespace tact::text {

// An answer that a response announces: "Final answer: 4", "the answer is 4", "#### 4".
struct Statement {
  Text answer;      // empty if the response was cut off in it, or declines there
  std::size_t end;  // of the line that holds it
  bool labelled;    // by "Answer:" or as final, not by a phrase that reasoning also uses
  bool firm;        // it is short and plain, so it replaces whatever was said earlier
};

// The last firm statement, or else the last of any kind.
std::optional<Statement> last_statement(Text text);

// "Respuesta: 7" or "Ответ: 7" at the end of the text.
std::optional<Statement> foreign_statement(Text text);

}  // namespace tact::text
