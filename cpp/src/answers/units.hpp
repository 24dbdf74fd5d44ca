#pragma once

#include <string>

#include "answers/lexer.hpp"

namespace tact::answers {

// The sign of the currency that this token names; empty if it names none.
std::string_view currency_of(const Token& token);

// Where the unit in `5 km/h` or `12\pi square feet` may start; tokens.size() if nowhere.
std::size_t unit_start(Tokens tokens);

// One spelling for the unit that the tokens make up; empty if they are not a unit.
std::string unit_of(Tokens tokens);

}  // namespace tact::answers
