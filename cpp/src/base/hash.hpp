#pragma once

#include <cstdint>
#include <string_view>

namespace tact {

// The same on every platform and in every version, since it settles ties.
std::uint64_t hash_bytes(std::string_view bytes);

}  // namespace tact
