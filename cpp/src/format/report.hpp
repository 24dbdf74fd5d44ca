#pragma once

#include <string>

#include "compare/comparison.hpp"
#include "model/model.hpp"

namespace tact {

// Plain text for people, wrapped to 80 columns.
std::string report(const Model& model);
std::string report(const Comparison& comparison);

}  // namespace tact
