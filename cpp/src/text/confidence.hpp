#pragma once

#include <cstddef>

#include "text/scan.hpp"

namespace tact::text {

// Where the text's last remark on its own confidence starts, in numbers or in words, or nowhere.
std::size_t confidence_remark(Text text);

}  // namespace tact::text
