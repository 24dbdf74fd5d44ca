#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace tact {

// Numbered as the C API's statuses.
enum class Fault : std::uint8_t { argument = 1, data = 2, model = 4, limit = 5, cancelled = 6 };

// A failure that the caller can act on. The message names the cause, for a person to read.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}
  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

}  // namespace tact
