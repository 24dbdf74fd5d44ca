// From whole responses to answers.
#pragma once

#include <vector>

#include "arguments.hpp"
#include "read/table.hpp"

namespace tact::cli {

struct Extracted {
  Strings answers;
  std::vector<double> confidences;
};

Extracted extract(const Arguments& arguments, const Strings& responses, bool with_confidences);

// Takes away the answers of responses that were cut off, refused or never made, and notes how many
// responses have no answer.
void drop_unfinished(const Arguments& arguments, const Column& finish_reasons, Column& answers);

}  // namespace tact::cli
