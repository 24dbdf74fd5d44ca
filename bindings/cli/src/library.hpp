// Calling tact.h from C++.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "failure.hpp"
#include "tact.h"

namespace tact::cli {

inline void check(std::int32_t status, const tact_error& error) {
  const char* message = &error.message[0];
  // The arrays that we pass are sound, so a bad argument can only be the value of a flag.
  if (status == TACT_INVALID_ARGUMENT) throw UsageError(message);
  if (status != TACT_OK) throw Failure(message);
}

// Supplies the last argument, the error, and throws it.
template <typename Function, typename... Arguments>
void call(Function function, Arguments... arguments) {
  tact_error error{};
  check(function(arguments..., &error), error);
}

// The bytes from a call that ends in a buffer and an error. Tries `capacity` first.
template <typename Function, typename... Arguments>
std::string call_for_bytes(std::int64_t capacity, Function function, Arguments... arguments) {
  for (;;) {
    std::string bytes(static_cast<std::size_t>(capacity), '\0');
    tact_buffer buffer{bytes.data(), capacity, 0};
    tact_error error{};
    const std::int32_t status = function(arguments..., &buffer, &error);
    capacity = buffer.length;
    if (status == TACT_BUFFER_TOO_SMALL) continue;
    check(status, error);
    bytes.resize(static_cast<std::size_t>(buffer.length));
    return bytes;
  }
}

// The same for a cheap call that first takes bytes and their length.
template <typename Function>
std::string convert(Function function, const std::string& input) {
  return call_for_bytes(2 * std::ssize(input), function, input.data(), std::ssize(input));
}

}  // namespace tact::cli
