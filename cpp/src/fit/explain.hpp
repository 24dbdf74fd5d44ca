#pragma once

#include "model/model.hpp"

namespace tact {

// Writes the model's reason and advice from its other fields.
void explain(Model& model);

}  // namespace tact
