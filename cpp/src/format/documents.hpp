#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "compare/comparison.hpp"
#include "model/model.hpp"
#include "online/online.hpp"

// What users store, as versioned JSON. Reading checks a document whole, and throws if it is
// unsound.
namespace tact {

std::string to_json(const Model& model);
std::string to_json(const Comparison& comparison);
std::string to_json(const Online& online);

Model model_from_json(std::string_view json);
Online online_from_json(std::string_view json);
std::variant<Model, Comparison> reportable_from_json(std::string_view json);

}  // namespace tact
