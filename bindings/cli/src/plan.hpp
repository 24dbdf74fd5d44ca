// Asking the library which column plays which role.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "model.hpp"

namespace tact::cli {

// What samples are read for, which decides the columns that are worth reading.
enum class Purpose : std::uint8_t { kAnswers, kMajority, kVote, kFit };

struct Assignment {
  std::string role;
  std::string name;
  bool extracted = false;  // from the whole responses
};

struct Plan {
  std::vector<Assignment> columns;
  std::vector<std::string> notes;
};

// The confidences that flags name, as columns or as measures.
std::vector<std::string> named_confidences(const Arguments& arguments);

// With no names of columns, the plan has all that may be worth reading.
Plan plan_columns(const Arguments& arguments, Purpose purpose, const Model& model,
                  const std::optional<std::vector<std::string>>& names = {}, bool stated = true);

}  // namespace tact::cli
