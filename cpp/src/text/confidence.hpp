#pragma once

#include <cstddef>
#include <optional>

#include "text/scan.hpp"

namespace tact::text {

// The last confidence that the text states, within 0 to 1. NaN if its scale cannot be told.
std::optional<double> stated_confidence(Text text);

// Where the text's last remark on its own confidence starts, in numbers or in words, or nowhere.
std::size_t confidence_remark(Text text);

}  // namespace tact::text
