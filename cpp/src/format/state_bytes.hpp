#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "online/online.hpp"

// An online state as private bytes, which are far quicker to pass back and forth than JSON.
namespace tact {

std::string to_bytes(const Online& online);

// The remembered questions take nearly all of the time.
enum class Window : bool { skip, read };
Online online_from_bytes(std::string_view bytes, Window window);

}  // namespace tact
