#pragma once

#include <optional>
#include <string>

#include "answers/algebra.hpp"
#include "answers/lexer.hpp"

namespace tact::answers {

// One member of a list.
struct Item {
  std::string value{};
  std::string unit{};
  std::string name{};                // the `x` of `x = 5`
  std::optional<Rational> number{};  // the value, if it is rational
  bool variable = false;             // whether the value has one
  bool set = false;                  // whether the value is the members of a set, without braces
  bool range = false;                // whether the value is an interval written as an inequality
};

// An expression with any currency, scale, unit or base: `-$2.5 million`, `3\pi cm^2`, `101_2`.
std::optional<Item> quantity_of(Tokens tokens, Algebra& algebra, int plus_or_minus);

}  // namespace tact::answers
