#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Which column of a user's table plays which role. docs/c-api.md gives the rules.
namespace tact::roles {

enum Role : std::uint8_t { question, answer, text, confidence, gold, correct, group, source, copy };

// Also the name of the column that plays each by default.
inline constexpr std::array<std::string_view, 9> role_names{
    "question", "answer", "text", "confidence", "gold", "correct", "group", "source", "copy"};

enum class Purpose : std::uint8_t { majority, vote, fit, copies };

inline constexpr std::array<std::string_view, 4> purpose_names{"majority", "vote", "fit", "copies"};

using Names = std::vector<std::string>;

// With no names and nothing supplied, the user wants the role left empty.
struct Choice {
  Names names;
  bool supplied = false;  // as values, which are not among the columns
};

struct Request {
  Purpose purpose = Purpose::majority;
  std::optional<Names> columns;  // none if they are not known yet
  std::array<std::optional<Choice>, role_names.size()> chosen;
  bool stated = true;  // whether the responses may state a confidence

  // Of the model, if there is one.
  bool has_model = false;
  bool copy_weights = false;
  std::array<Names, role_names.size()> fitted;
};

struct Assignment {
  Role role = question;
  std::string name;
  std::int64_t index = -1;  // among the columns
  bool extracted = false;   // from the responses, which are what `index` then refers to
};

struct Plan {
  std::vector<Assignment> columns;  // in the order of their roles
  Names notes;
};

// Throws if a column that is required or chosen is absent, or if two have its name.
Plan choose(const Request& request);

}  // namespace tact::roles
