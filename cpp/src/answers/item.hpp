#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "answers/rational.hpp"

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

using Items = std::vector<Item>;

// With its name, unit and braces.
std::string spelled_in_full(const Item& item);

// One item for several. A unit or a name that all share moves to the whole; so does a name given
// only to the first, as in `x = 1, 2`. Items keep their order if it may be what tells them apart:
// if their units differ, if only some have names, or if several names recur.
Item joined(Items items, std::string_view separator, bool ordered);

Item bracketed(Item item, std::string_view open, std::string_view close);

}  // namespace tact::answers
