#pragma once

#include "base/work.hpp"
#include "fit/fitter.hpp"
#include "model/model.hpp"
#include "table/questions.hpp"

namespace tact {

// From a table of samples to a model, with its account of itself.
Model fit(const Questions& questions, const FitOptions& options, const Progress& progress);

}  // namespace tact
