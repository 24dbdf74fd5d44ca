#pragma once

#include <string>
#include <string_view>

namespace tact::answers {

// `H_2O` or `SO_{4}^{2-}` as `H2O` or `SO4^{2-}`; empty if it is not a chemical formula with
// subscripts. Takes text without markup.
std::string with_plain_subscripts(std::string_view text);

// Whether the text is a formula that would be another one in capitals, as `Co` and `c1ccccc1`
// would.
bool is_chemistry_with_case(std::string_view text);

}  // namespace tact::answers
